"""The default method. A text is screened, measured against the rubric, and corrected by whatever labels there are."""

import numpy as np
from scipy.special import expit

from scoring.assessment import FOUND, Verdict
from scoring.detector.features import Measured, Measurer
from scoring.detector.learning import Correction, Features, run_table
from scoring.detector.reading import Passage, Sentence, read
from scoring.detector.screening import Screen
from scoring.methods import Labels, Spans
from scoring.problem import Problem
from scoring.sentences import Span

MOST_LABELS = 2_000
MOST_OUTCOMES = 500
"""Every student who answers labels `correct`, and each fit reads every text that it uses."""

CLASS_SAMPLE = 200
"""Texts enough to show what is usual in a class."""

Lesson = tuple[str, dict[str, int]]
"""A text, and the labels that it has."""

TOWARD_SHARE = 0.7


class Detector:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.screen = Screen(problem)
        self.measurer = Measurer(problem)

    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        self.keys_ = list(labels)
        self.corrections_: dict[str, Correction] = {}
        self.cut_offs_ = dict.fromkeys(labels, 0.5)
        answers = self._read(_chosen(texts, labels))
        taught = [key for key in labels if any(key in known for _, known in answers)]
        if not taught:
            return
        lessons = answers + self._read(self._worked_examples(texts, spans, taught))
        self.measurer.learn_class_words([Passage(sentences) for sentences, _ in lessons[:CLASS_SAMPLE]])
        measured = [self.measurer.measure(Passage(sentences)) for sentences, _ in lessons]
        runs = run_table([each.hashes for each in measured])
        for key in taught:  # `correct` is last, so it can use what the others have learnt.
            at = self.keys_.index(key)
            self.corrections_[key] = Correction(
                [self._features(each, key) for each in measured],
                runs,
                np.array([each.priors[at] for each in measured]),
                np.array([known.get(key, np.nan) for _, known in lessons]),
            )
            if key != "correct":
                # Agreement beyond chance is greatest with a cut-off near the class's share, not at a half.
                share = np.mean([self._probability(each, key) for each in measured[: len(answers)]])
                self.cut_offs_[key] = min(FOUND, (1 - TOWARD_SHARE) / 2 + TOWARD_SHARE * float(share))

    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        return [self._verdicts(text) for text in texts]

    def _verdicts(self, text: str) -> dict[str, Verdict]:
        sentences = self._own_statements(text)
        if not sentences:
            return dict.fromkeys(self.keys_, Verdict(0.0, False))
        places = list(sentences)
        measured = self.measurer.measure(Passage(list(sentences.values())))
        verdicts = {}
        for key in self.keys_:
            probability = self._probability(measured, key)
            evidence = (0, 0) if key == "correct" else places[self._best_sentence(measured, key)]
            verdicts[key] = Verdict(probability, probability >= self.cut_offs_[key], *evidence)
        return verdicts

    def _probability(self, measured: Measured, key: str) -> float:
        odds = measured.priors[self.keys_.index(key)]
        if correction := self.corrections_.get(key):
            odds += correction(self._features(measured, key), measured.hashes)
        return float(expit(odds))

    def _features(self, measured: Measured, key: str) -> Features:
        features = measured.features[self.keys_.index(key)]
        if key != "correct":
            return features
        return {**features, "ideas": np.array([self._probability(measured, idea.id) for idea in self.problem.ideas])}

    def _best_sentence(self, measured: Measured, key: str) -> int:
        at = self.keys_.index(key)
        return int(measured.by_sentence[:, at].argmax())

    def _own_statements(self, text: str) -> dict[Span, Sentence]:
        return self.screen.own_statements(text, read(text, self.problem.language))

    def _read(self, lessons: list[Lesson]) -> list[tuple[list[Sentence], dict[str, int]]]:
        return [(list(own.values()), known) for text, known in lessons if (own := self._own_statements(text))]

    def _worked_examples(self, texts: list[str], spans: Spans, taught: list[str]) -> list[Lesson]:
        """The rubric and marked passages as labelled texts, or labels on long answers would count against short ones."""
        lessons = [(reference, {"correct": 1}) for reference in self.problem.references if "correct" in taught]
        for idea in self.problem.ideas:
            if idea.id in taught:
                marks = zip(texts, spans.get(idea.id, ()), strict=False)
                marked = [" ".join(text[start:end] for start, end in places) for text, places in marks if places]
                lessons += [(text, {idea.id: 1}) for text in [*idea.examples, *marked[-CLASS_SAMPLE:]]]
                lessons += [(text, {idea.id: 0}) for text in idea.non_examples]
        return lessons


def _chosen(texts: list[str], labels: Labels) -> list[Lesson]:
    """The latest labels of each key, and then unlabelled texts from all over the class until there are enough."""
    known: dict[int, dict[str, int]] = {}
    for key, column in labels.items():
        given = [(at, label) for at, label in enumerate(column) if label is not None]
        for at, label in given[-(MOST_OUTCOMES if key == "correct" else MOST_LABELS) :]:
            known.setdefault(at, {})[key] = label
    if not known:
        return []
    others = [at for at in range(len(texts)) if at not in known]
    others = others[:: max(1, len(others) // CLASS_SAMPLE)][:CLASS_SAMPLE]
    return [(texts[at], known.get(at, {})) for at in [*known, *others]]
