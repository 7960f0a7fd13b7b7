"""A class's first and latest drafts, counted.

A draft counts for an idea only if it has a verdict on it. One that is waiting, has failed, or was scored before the
idea was added to the problem says nothing either way.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Case, F, Q, QuerySet, TextField, When
from django.db.models.functions import Cast
from pydantic_core import from_json

from feedback.learning.sample import Stage
from feedback.models import Draft, Work
from feedback.models.work import StoredVerdicts
from scoring.agreement import Estimate, proportion
from scoring.problem import Concept, Problem

PROBABILITY, PRESENT, START, END = range(4)
"""The places in a stored verdict. Unpacking a whole class's verdicts would double the time that a page takes."""


class Count(NamedTuple):
    """`some` of `total`."""

    some: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[bool | None]) -> "Count":
        """Outcomes that are not known are left out."""
        known = [outcome for outcome in outcomes if outcome is not None]
        return cls(sum(known), len(known))

    @property
    def share(self) -> float | None:
        return self.some / self.total if self.total else None

    @property
    def estimate(self) -> Estimate | None:
        """With the margin of chance alone. It knows nothing of the detector's errors."""
        return proportion(self.some, self.total)


class Writer(NamedTuple):
    """A student who has a draft."""

    first_id: int
    first: StoredVerdicts
    latest_id: int
    latest: StoredVerdicts
    latest_status: str
    drafts: int
    correct: bool | None
    in_hinted_half: bool
    first_got_reply: bool


def has(verdicts: StoredVerdicts, key: str) -> bool | None:
    verdict = verdicts.get(key)
    return verdict[PRESENT] if verdict else None


def count(drafts: Iterable[StoredVerdicts], key: str) -> Count:
    found = [verdicts[key][PRESENT] for verdicts in drafts if key in verdicts]
    return Count(sum(found), len(found))


def key_concepts(problem: Problem) -> list[Concept]:
    return [concept for concept in problem.concepts if not concept.optional]


@dataclass(frozen=True)
class Tally:
    writers: list[Writer]

    @classmethod
    def of(cls, works: QuerySet[Work]) -> "Tally":
        # Reading the verdicts is most of a summary's work, so each is sent once, and as text for a faster parser.
        rows = works.filter(first_draft__isnull=False, latest_draft__isnull=False).values_list(
            "first_draft_id",
            Cast("first_draft__verdicts", TextField()),
            "latest_draft_id",
            Case(When(~Q(latest_draft=F("first_draft")), Cast("latest_draft__verdicts", TextField()))),
            "latest_draft__status",
            "draft_count",
            "answer__correct",
            "in_hinted_half",
            "first_draft__gets_reply",
        )
        writers = []
        for first_id, first, latest_id, latest, *rest in sorted(rows):
            verdicts = from_json(first)
            writers.append(Writer(first_id, verdicts, latest_id, from_json(latest) if latest else verdicts, *rest))
        return cls(writers)

    def drafts_at(self, stage: Stage) -> dict[int, StoredVerdicts]:
        """Each student's verdicts, by the draft's id."""
        if stage == "first":
            return {writer.first_id: writer.first for writer in self.writers}
        return {writer.latest_id: writer.latest for writer in self.writers}

    @cached_property
    def drafts(self) -> int:
        return sum(writer.drafts for writer in self.writers)

    @cached_property
    def revised(self) -> Count:
        return Count.of(writer.drafts > 1 for writer in self.writers)

    @cached_property
    def right(self) -> Count:
        return Count.of(writer.correct for writer in self.writers)

    @cached_property
    def waiting(self) -> int:
        return self._latest_that_are(Draft.Status.PENDING)

    @cached_property
    def failed(self) -> int:
        return self._latest_that_are(Draft.Status.FAILED)

    def _latest_that_are(self, status: str) -> int:
        return [writer.latest_status for writer in self.writers].count(status)
