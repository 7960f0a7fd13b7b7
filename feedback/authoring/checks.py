"""Warnings about a problem's wording, found by trying the detector on the problem's own sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from scoring import Scorer
from scoring.assessment import FOUND
from scoring.encoder import encoder_for
from scoring.own_words import words
from scoring.problem import Concept, Problem

ALIKE = 0.8
"""From this mean cosine similarity, two sets of examples say much the same. No library pair reaches 0.7."""


@dataclass(frozen=True)
class Finding:
    """`text` is the hint or example concerned, or the other concept's name."""

    kind: Literal["gives_away", "alike", "missed_example", "counted_non_example"]
    concept: str
    text: str


def check(scorer: Scorer) -> list[Finding]:
    problem = scorer.problem
    return [*_hints_that_give_away(problem), *_alike(problem), *_misjudged_examples(scorer)]


def _hints_that_give_away(problem: Problem) -> Iterator[Finding]:
    """A hint that would itself earn its concept, or a first hint that names it. The last of several may come close."""
    # The detector knows that hints earn nothing, so it is asked with the hints taken out.
    unhinted = tuple(concept.model_copy(update={"hints": ()}) for concept in problem.concepts)
    scorer = Scorer(problem.model_copy(update={"concepts": unhinted}))
    for concept in problem.concepts:
        early = concept.hints[:-1] or concept.hints
        for rung, (hint, verdicts) in enumerate(zip(early, scorer.judge(early), strict=True)):
            if verdicts[concept.id].probability >= FOUND or (rung == 0 and _names(hint, concept, problem)):
                yield Finding("gives_away", concept.label, hint)


def _names(hint: str, concept: Concept, problem: Problem) -> bool:
    """Whether the hint has every longer word of the concept's name, and some are news to a reader of the problem."""
    name = {word for word in words(concept.name) if len(word) > 3}
    return name <= set(words(hint)) and not name <= set(words(f"{problem.statement} {problem.prompt}"))


def _alike(problem: Problem) -> Iterator[Finding]:
    encode = encoder_for(problem.language).encode
    for group in (problem.concepts, problem.misconceptions):
        vectors = {idea.id: encode(idea.examples or [idea.description]) for idea in group}
        for one, other in combinations(group, 2):
            similarity = vectors[one.id] @ vectors[other.id].T
            if max(similarity.max(axis=0).mean(), similarity.max(axis=1).mean()) >= ALIKE:
                yield Finding("alike", one.label, other.label)


def _misjudged_examples(scorer: Scorer) -> Iterator[Finding]:
    for idea in scorer.problem.ideas:
        for example, verdicts in zip(idea.examples, scorer.judge(idea.examples), strict=True):
            if verdicts[idea.id].probability < FOUND:
                yield Finding("missed_example", idea.label, example)
        for example, verdicts in zip(idea.non_examples, scorer.judge(idea.non_examples), strict=True):
            if verdicts[idea.id].probability >= FOUND:
                yield Finding("counted_non_example", idea.label, example)
