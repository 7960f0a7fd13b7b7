"""Detects each concept by the sentence that is nearest to its examples, corrected by labels."""

import numpy as np

from scoring.assessment import Verdict
from scoring.encoder import encoder_for
from scoring.methods import Labels, Spans
from scoring.problem import Problem
from scoring.sentences import Span, split


class Detector:
    def __init__(self, problem: Problem) -> None:
        self.language = problem.language
        encode = encoder_for(self.language).encode
        self.examples = {idea.id: encode(idea.examples or [idea.description]) for idea in problem.ideas}
        self.non_examples = {idea.id: encode([*idea.non_examples, problem.statement]) for idea in problem.ideas}
        self.examples["correct"] = encode(problem.references or [problem.statement])
        self.non_examples["correct"] = encode([problem.statement])

    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        self.weights_ = {}
        for key, column in labels.items():
            known = [
                (self._read(text)[1], label) for text, label in zip(texts, column, strict=True) if label is not None
            ]
            pooled = np.array([vectors.mean(axis=0) for vectors, _ in known]).reshape(-1, self.examples[key].shape[1])
            errors = np.array([label - self._prior(key, vectors).max() for vectors, label in known])
            self.weights_[key] = np.linalg.solve(pooled.T @ pooled + np.eye(pooled.shape[1]), pooled.T @ errors)

    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        return [{key: self._verdict(key, *read) for key in self.weights_} for read in map(self._read, texts)]

    def _read(self, text: str) -> tuple[list[Span], np.ndarray]:
        spans = split(text, self.language) or [(0, 0)]
        return spans, encoder_for(self.language).encode([text[start:end] for start, end in spans])

    def _prior(self, key: str, vectors: np.ndarray) -> np.ndarray:
        near, far = ((vectors @ rubric[key].T).max(axis=1) for rubric in (self.examples, self.non_examples))
        return 1 / (1 + np.exp(3 - 12 * (near - 0.6 * far)))

    def _verdict(self, key: str, spans: list[Span], vectors: np.ndarray) -> Verdict:
        chances = self._prior(key, vectors)
        probability = float(np.clip(chances.max() + vectors.mean(axis=0) @ self.weights_[key], 0, 1))
        return Verdict(probability, probability >= 0.5, *spans[int(chances.argmax())])
