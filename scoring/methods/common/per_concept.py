"""The shape of the classical methods: one scikit-learn pipeline for each concept."""

import warnings
from abc import abstractmethod
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.pipeline import Pipeline

from scoring.assessment import Verdict
from scoring.methods import Labels, Spans
from scoring.methods.common.published import Published, labelled, rarer_count, verdict
from scoring.methods.options.resampling import Resampling

FEWEST_OF_A_CLASS = 2
"""An inner fold, or SMOTE's nearest neighbour, needs a second answer."""


class PerConcept(Published):
    resampling: Resampling = "none"

    _fitted: dict[str, Pipeline | Verdict] = {}

    @abstractmethod
    def steps(self, key: str, labels: list[int]) -> Pipeline:
        """An unfitted pipeline from texts to one key's verdicts."""

    def chances(self, fitted: Pipeline, texts: list[str]) -> np.ndarray:
        return fitted.predict_proba(texts)[:, 1]

    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        for key, column in labels.items():
            self.learn(key, *labelled(texts, column))

    def learn(self, key: str, texts: list[str], labels: list[int]) -> None:
        if rarer_count(labels) < FEWEST_OF_A_CLASS:
            self._fitted[key] = self.commoner_class(key, labels)
            return
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", ConvergenceWarning)
                warnings.filterwarnings("ignore", ".*zero standard deviation|divide by zero|invalid value")
                self._fitted[key] = self.steps(key, labels).fit(texts, np.array(labels))
        except ValueError as error:
            # scikit-learn has no error of its own for texts that leave it no features.
            if not any(sign in str(error) for sign in ("vocabulary", "no terms remain", "zero variance")):
                raise
            self._fitted[key] = self.commoner_class(key, labels, "answers with no words to tell them apart")

    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        columns = {key: self.verdicts(key, texts) for key in self._fitted}
        return [{key: column[at] for key, column in columns.items()} for at in range(len(texts))]

    def verdicts(self, key: str, texts: list[str]) -> list[Verdict]:
        fitted: Any = self._fitted[key]
        if isinstance(fitted, Verdict):
            return [fitted] * len(texts)
        return [verdict(chance) for chance in self.chances(fitted, texts)]
