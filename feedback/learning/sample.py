"""The random sample. Every student draws one lot, and is labelled in the order of the lots, whatever they wrote."""

from collections.abc import Container, Iterable, Mapping
from hashlib import blake2b
from itertools import takewhile
from typing import Literal, NamedTuple

from django.db.models import QuerySet

from feedback.learning.examples import Example, Ref, merged, ref_of
from feedback.models import Label, Term, Work
from feedback.models.labels import RANDOM

Stage = Literal["first", "latest"]

FULL_SAMPLE = 30
SMALL_SAMPLE = 10


class Entrant(NamedTuple):
    lot: bytes
    work_id: int
    first: int
    latest: int

    def draft(self, stage: Stage) -> int:
        return self.first if stage == "first" else self.latest


def lot_of(name: str) -> bytes:
    return blake2b(name.encode(), digest_size=8).digest()


def entrants(works: QuerySet[Work]) -> list[Entrant]:
    """Those who have a draft, in the order of their lots. A latecomer with a low lot is simply next."""
    rows = works.filter(first_draft__isnull=False).values_list("pk", "first_draft_id", "latest_draft_id")
    return sorted(Entrant(lot_of(f"work {pk}"), pk, first, latest) for pk, first, latest in rows)


def random_labels(term: Term) -> QuerySet[Label]:
    labels = Label.objects.filter(activity_id=term.activity_id, origin__in=RANDOM, inherited=False)
    return labels.standing().filter(draft__work__term=term)


def sample_of(
    term: Term, stage: Stage, population: Container[int], outdated: Mapping[str, int]
) -> Iterable[tuple[Ref, Example]]:
    """The labelled drafts that are a random sample of `population`, which holds ids of that stage's drafts.

    A first draft is often also the latest, and its label then serves both samples. But it counts only as far down
    the lots as that stage has been drawn, or those who never revised would stand for everybody.
    """
    labels = random_labels(term)
    examples = merged(labels, outdated)
    if not examples:
        return []
    drawn = labels.filter(origin=stage).values_list("draft__work_id", flat=True)
    reached = max((lot_of(f"work {pk}") for pk in drawn), default=b"")
    line = [(each.lot, ref_of(pk)) for each in entrants(term.works.all()) if (pk := each.draft(stage)) in population]
    unbroken = list(takewhile(lambda place: place[1] in examples, line))
    if unbroken and len(unbroken) >= min(SMALL_SAMPLE, len(line)):
        reached = max(reached, unbroken[-1][0])
    return [(ref, examples[ref]) for lot, ref in line if lot <= reached and ref in examples]
