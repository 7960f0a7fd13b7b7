"""Which one hint a student gets, as a pure function of the problem, the verdicts and what they have seen."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from scoring.assessment import FOUND, UNSURE, Assessment
from scoring.problem import Concept, Problem

NEW_WORDS = 3
"""An edit is real from this many different words that the student had not written before."""

PASTED_RUN = 4
"""This many words in a row from a hint or the problem were pasted, and are not the student's own."""

Kind = Literal["misconception", "missing", "unsure"]


@dataclass(frozen=True)
class Hint:
    """`rung` counts from 0. `text` is empty where the instructor wrote no hints, and the page then nudges."""

    concept: str
    kind: Kind
    rung: int
    text: str


@dataclass(frozen=True)
class Seen:
    """A hint that was shown, with the draft that it answered."""

    hint: Hint
    draft_text: str


def choose_hint(
    problem: Problem, assessment: Assessment, text: str, seen: Sequence[Seen], disputed: Collection[str]
) -> Hint | None:
    """The hint for the draft `text`, given the hints `seen` so far, oldest first. None when none is left to give."""
    for idea, kind in _outstanding(problem, assessment):
        if idea.id in disputed:
            continue
        ladder = idea.hints or ("",)
        rung = _rung_earned(problem, idea.id, len(ladder) - 1, text, seen)
        if rung < len(ladder):
            return Hint(idea.id, kind, rung, ladder[rung])
    return None


def first_hint(problem: Problem, assessment: Assessment) -> Hint | None:
    """The hint for a student who has seen none."""
    return choose_hint(problem, assessment, "", (), ())


def all_found(problem: Problem, assessment: Assessment) -> bool:
    """Whether the strategy shows every concept that is needed, and no misconception."""
    return bool(problem.concepts) and not any(_outstanding(problem, assessment))


def _outstanding(problem: Problem, assessment: Assessment) -> Iterator[tuple[Concept, Kind]]:
    for misconception in problem.misconceptions:
        if not misconception.optional and assessment.verdicts[misconception.id].probability >= FOUND:
            yield misconception, "misconception"
    for concept in problem.concepts:
        probability = assessment.verdicts[concept.id].probability
        if not concept.optional and probability < FOUND:
            yield concept, "unsure" if probability >= UNSURE else "missing"


def _rung_earned(problem: Problem, concept: str, last_rung: int, text: str, seen: Sequence[Seen]) -> int:
    """The highest rung shown, or the one above it if the student has made a real edit since it first appeared."""
    shown = [at for at, earlier in enumerate(seen) if earlier.hint.concept == concept]
    if not shown:
        return 0
    reached = max(shown, key=lambda at: seen[at].hint.rung)
    drafts = [earlier.draft_text for earlier in seen]
    # Without spaces, so that splitting or joining words makes no new ones.
    written = "".join(_words(" ".join(drafts[: reached + 1])))
    given = {problem.statement, problem.prompt, *(earlier.hint.text for earlier in seen)}
    edited = any(_is_real_edit(later, written, given) for later in dict.fromkeys([text, *drafts[reached + 1 :]]))
    # A new version of the problem may have a shorter ladder than the one that the student climbed.
    return min(seen[reached].hint.rung, last_rung) + edited


def _is_real_edit(text: str, written: str, given: Collection[str]) -> bool:
    words = _words(text)
    given_runs = {run for source in given for run in _runs(_words(source), PASTED_RUN)}
    pasted = {
        word
        for length in range(1, PASTED_RUN + 1)
        for run in given_runs.intersection(_runs(words, length))
        for word in run
    }
    return sum(word not in written for word in set(words) - pasted) >= NEW_WORDS


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def _runs(words: list[str], length: int) -> Iterator[tuple[str, ...]]:
    """Every `length` words in a row. A shorter text is one run."""
    return (tuple(words[at : at + length]) for at in range(max(1, len(words) - length + 1)))
