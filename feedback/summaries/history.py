"""One student's drafts as staff read them: with the evidence, the hints shown, and what changed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from feedback.evidence import Note, Passage, passages
from feedback.models import Draft
from feedback.models.work import unpack
from scoring.assessment import FOUND
from scoring.hints import Hint
from scoring.problem import Concept

LONGEST_COMPARISON = 600
"""In words. Comparing takes time in the square of this, so a longer rewrite is compared by sentences or shown whole."""


@dataclass(frozen=True)
class Change:
    kind: Literal["same", "removed", "added"]
    text: str


@dataclass(frozen=True)
class Reading:
    draft: Draft
    passages: list[Passage]
    missing: list[Concept]
    untold: list[Concept]
    """Counted as found, though the student was not told so: praise needs more certainty, or the detector has learnt."""
    overpraised: list[Concept]
    hints: list[tuple[Concept, Hint]]
    changes: list[Change]


def read(draft: Draft, before: Draft | None) -> Reading:
    problem, verdicts, shown = draft.problem, unpack(draft.verdicts).verdicts, draft.shown_assessment.verdicts
    ideas = {idea.id: idea for idea in problem.ideas}
    present = [idea for idea in problem.ideas if idea.id in verdicts and verdicts[idea.id].present]
    evidence = [
        (verdicts[idea.id], Note(idea.label, "good" if idea in problem.concepts else "bad")) for idea in present
    ]
    told = [concept for concept in problem.concepts if concept.id in shown and shown[concept.id].probability >= FOUND]
    return Reading(
        draft,
        passages(draft.text, evidence),
        missing=[
            each for each in problem.concepts if each.id in verdicts and not each.optional and each not in present
        ],
        untold=[each for each in present if each in problem.concepts and each.id in shown and each not in told],
        overpraised=[each for each in told if each.id in verdicts and each not in present],
        hints=[(ideas[hint.concept], hint) for hint in draft.shown_hints],
        changes=list(changes(before.text, draft.text)) if before else [],
    )


def changes(before: str, after: str) -> Iterator[Change]:
    for piece in (r"\w+|\s+|.", r"[^.!?\n]+[.!?\n]*|.", r".+"):
        old, new = re.findall(piece, before, re.DOTALL), re.findall(piece, after, re.DOTALL)
        if max(len(old), len(new)) <= LONGEST_COMPARISON:
            break
    matcher = SequenceMatcher(str.isspace, old, new)
    for action, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if action in ("replace", "delete"):
            yield Change("removed", "".join(old[old_start:old_end]))
        if action != "delete":
            yield Change("same" if action == "equal" else "added", "".join(new[new_start:new_end]))
