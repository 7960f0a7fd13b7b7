"""Which one hint a student gets, as a pure function of the problem, the verdicts and what they have seen."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from scoring.assessment import FOUND, UNSURE, Assessment
from scoring.own_words import PASTED_RUN, runs, words
from scoring.problem import Concept, Problem

NEW_WORDS = 3
"""An edit is real from this many different words that the student had not written before."""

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
    return any(not concept.optional for concept in problem.concepts) and not any(_outstanding(problem, assessment))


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
    given = {problem.statement, problem.prompt, *(earlier.hint.text for earlier in seen)}
    edited = _has_real_edit([text, *drafts[reached + 1 :]], drafts[: reached + 1], given)
    # A new version of the problem may have a shorter ladder than the one that the student climbed.
    return min(seen[reached].hint.rung, last_rung) + edited


def _has_real_edit(later: Sequence[str], earlier: Sequence[str], given: Collection[str]) -> bool:
    written = words(" ".join(earlier))
    # Without spaces, so that splitting or joining words makes no new ones.
    squashed = "".join(written)
    sources = [words(source) for source in given]
    given_runs = {run for source in sources for run in runs(source)}
    known = set(written).union(*(source for source in sources if len(source) < PASTED_RUN))
    for draft in map(words, later):
        unpasted = set(draft).difference(known, *given_runs.intersection(runs(draft)))
        if sum(word not in squashed for word in unpasted) >= NEW_WORDS:
            return True
    return False
