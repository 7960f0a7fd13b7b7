"""Making up for a rare class."""

from typing import Any, Literal, Self

import numpy as np
from imblearn.over_sampling import SMOTE, RandomOverSampler
from imblearn.under_sampling import RandomUnderSampler
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.utils.class_weight import compute_sample_weight
from sklearn.utils.validation import has_fit_parameter

Resampling = Literal["none", "weights", "over", "under", "smote"]


class Rebalanced(ClassifierMixin, BaseEstimator):
    """Resamples as part of a classifier's own `fit`, so that no copy of an answer crosses even an inner fold."""

    def __init__(self, classifier: Any, resampling: Resampling) -> None:
        self.classifier = classifier
        self.resampling = resampling

    def fit(self, features: Any, labels: np.ndarray) -> Self:
        weights = {}
        if self.resampling == "weights" and has_fit_parameter(self.classifier, "sample_weight"):
            weights["sample_weight"] = compute_sample_weight("balanced", labels)
        elif self.resampling in ("over", "under", "smote"):
            features, labels = self._sampler(np.bincount(labels).min()).fit_resample(features.astype(float), labels)
        self.classifier_ = clone(self.classifier).fit(features, labels, **weights)
        self.classes_ = self.classifier_.classes_
        return self

    def _sampler(self, rarer: int) -> Any:
        if self.resampling == "under":
            return RandomUnderSampler(random_state=0)
        if self.resampling == "smote" and rarer > 1:
            return SMOTE(k_neighbors=min(5, rarer - 1), random_state=0)
        return RandomOverSampler(random_state=0)

    def predict(self, features: Any) -> np.ndarray:
        return self.classifier_.predict(features)

    def predict_proba(self, features: Any) -> np.ndarray:
        return self.classifier_.predict_proba(features)

    def decision_function(self, features: Any) -> np.ndarray:
        return self.classifier_.decision_function(features)
