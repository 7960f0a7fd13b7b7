"""`svm`: TF-IDF and a support vector machine, as Schönle and colleagues use for short answers."""

import numpy as np
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import LinearSVC

from scoring.assessment import Verdict
from scoring.methods import Labels, Spans
from scoring.methods.common.per_concept import PerConcept
from scoring.methods.options.resampling import Rebalanced
from scoring.methods.options.wording import Reworded


class Svm(Reworded, PerConcept):
    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        texts, labels = self.prepare(texts, labels)
        super().fit([self._read(text) for text in texts], labels, spans)

    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        return super().judge([self._read(text) for text in texts])

    def steps(self, key: str, labels: list[int]) -> Pipeline:
        tfidf = TfidfVectorizer(sublinear_tf=True, token_pattern=r"\w+" if self.linpair == "none" else r"\S+")
        return make_pipeline(tfidf, Rebalanced(LinearSVC(random_state=0), self.resampling))

    def chances(self, fitted: Pipeline, texts: list[str]) -> np.ndarray:
        """An SVM has no probabilities. This keeps its decision and its order, and is not calibrated."""
        return expit(2 * fitted.decision_function(texts))

    def _read(self, text: str) -> str:
        return self.pruned(text) if self.linpair == "none" else " ".join(token.name for token in self.word_pieces(text))
