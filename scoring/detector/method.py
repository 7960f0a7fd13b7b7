"""The default method. A text is screened, measured against the rubric, and corrected by whatever labels there are."""

from collections import Counter

import numpy as np
from scipy.special import expit

from scoring.assessment import FOUND, Verdict
from scoring.detector.features import Measured, Measurer
from scoring.detector.learning import Correction, Features, run_table
from scoring.detector.one_thread import one_thread
from scoring.detector.prior import SHORT_OF_FOUND
from scoring.detector.reading import Passage, Sentence, places, read_sentences
from scoring.detector.spelling import Speller
from scoring.methods import Labels, Spans
from scoring.problem import Problem
from scoring.sentences import Span

MOST_LABELS = 2_000
MOST_OUTCOMES = 500
"""Every student who answers labels `correct`, and each fit reads every text that it uses."""

CLASS_SAMPLE = 200
"""Texts enough to show what is usual in a class."""

TOWARD_SHARE = 0.7
"""How far the cut-off moves from a half toward the class's share."""

MOST_DILUTION = 0.5
"""The log-odds that the rest of an answer can take from its best sentence, so that writing more costs little."""

Lesson = tuple[str, dict[str, int]]
"""A text, and the labels that it has."""


class Detector:
    @one_thread()
    def __init__(self, problem: Problem, **options: object) -> None:
        if options:
            raise ValueError(f"The default method takes no options, and was given: {', '.join(options)}.")
        self.problem = problem
        examples = [text for idea in problem.ideas for text in (idea.description, *idea.examples, *idea.non_examples)]
        hints = [hint for idea in problem.ideas for hint in idea.hints]
        self.speller = Speller([*examples, *problem.references, problem.statement, *hints], problem.language)
        self.measurer = Measurer(problem)

    @one_thread()
    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        self.keys_ = list(labels)
        self.trust_ = dict.fromkeys(labels, 1.0)
        self.cut_offs_ = dict.fromkeys(labels, 0.5)
        self.corrections_: dict[str, Correction] = {}
        answers = self._read(_chosen(texts, labels))
        counts = Counter(key for _, known in answers for key in known)
        if not counts:
            return
        taught = [key for key in labels if key in counts]
        lessons = answers + self._read(self._worked_examples(texts, spans, taught))
        self.measurer.learn_class_words([Passage(sentences) for sentences, _ in lessons[:CLASS_SAMPLE]])
        measured = [self.measurer.measure(Passage(sentences), each_sentence=False) for sentences, _ in lessons]
        runs = run_table([each.runs for each in measured])
        chances = np.array([expit(each.priors[0]) for each in measured])
        for key in taught:  # `correct` is last, so it can use what the others have learnt.
            at = self.keys_.index(key)
            self.trust_[key] = self.measurer.prior.trust(at, counts[key])
            self.corrections_[key] = Correction(
                [_features(each, at, key, so_far) for each, so_far in zip(measured, chances, strict=True)],
                runs,
                self.trust_[key] * np.array([each.priors[0, at] for each in measured]),
                np.array([known.get(key, np.nan) for _, known in lessons]),
            )
            if key != "correct":
                chances[:, at] = expit([self._odds(each, at, key, chances[0])[0] for each in measured])
                # Agreement beyond chance is greatest with a cut-off near the class's share, not at a half.
                share = float(chances[: len(answers), at].mean())
                self.cut_offs_[key] = min(FOUND, 0.5 + TOWARD_SHARE * (share - 0.5))

    @one_thread()
    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        return [self._verdicts(text) for text in texts]

    def _verdicts(self, text: str) -> dict[str, Verdict]:
        sentences = self._own_statements(text)
        if not sentences:
            return dict.fromkeys(self.keys_, Verdict(0.0, False))
        spans = list(sentences)
        measured = self.measurer.measure(Passage(list(sentences.values())))
        verdicts, chances = {}, expit(measured.priors[0])
        for at, key in enumerate(self.keys_):
            odds = self._odds(measured, at, key, chances)
            chances[at] = probability = float(expit(odds[0]))
            evidence = (0, 0) if key == "correct" else spans[odds[1:].argmax()]
            verdicts[key] = Verdict(probability, probability >= self.cut_offs_[key], *evidence)
        return verdicts

    def _odds(self, measured: Measured, at: int, key: str, chances: np.ndarray) -> np.ndarray:
        odds = self.trust_[key] * measured.priors[:, at]
        if correction := self.corrections_.get(key):
            odds += correction(_features(measured, at, key, chances), measured.runs)
            if key != "correct":
                odds[0] = max(odds[0], odds[1:].max(initial=-np.inf) - MOST_DILUTION)
        if measured.only_enumerates and at < len(self.problem.concepts):
            odds[0] = min(odds[0], SHORT_OF_FOUND)  # Labels teach a concept's words, and two terms have those too.
        return odds

    def _own_statements(self, text: str) -> dict[Span, Sentence]:
        spans = places(text, self.problem.language)
        sentences = read_sentences(
            [self.speller.mended(text[start:end]) for start, end in spans], self.problem.language
        )
        return self.measurer.screen.own_statements(text, dict(zip(spans, sentences, strict=True)))

    def _read(self, lessons: list[Lesson]) -> list[tuple[list[Sentence], dict[str, int]]]:
        return [(list(own.values()), known) for text, known in lessons if (own := self._own_statements(text))]

    def _worked_examples(self, texts: list[str], spans: Spans, taught: list[str]) -> list[Lesson]:
        """The rubric and marked passages as labelled texts, so that labels on long answers spare short ones."""
        lessons = [(reference, {"correct": 1}) for reference in self.problem.references if "correct" in taught]
        for idea in self.problem.ideas:
            if idea.id in taught:
                marks = zip(texts, spans.get(idea.id, ()), strict=False)
                marked = [" ".join(text[start:end] for start, end in mark) for text, mark in marks if mark]
                lessons += [(text, {idea.id: 1}) for text in [*idea.examples, *marked[-CLASS_SAMPLE:]]]
                lessons += [(text, {idea.id: 0}) for text in idea.non_examples]
        return lessons


def _features(measured: Measured, at: int, key: str, chances: np.ndarray) -> Features:
    """Correctness is learnt from the ideas' final probabilities, and the ideas from each other's priors."""
    if key != "correct":
        return measured.features[at]
    return {**measured.features[at], "ideas": np.tile(chances, (len(measured.priors), 1))}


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
