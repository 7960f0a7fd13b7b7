"""Students' own sentences, shown without names."""

import heapq
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from feedback.access import Can, Visit
from feedback.models import Draft, Pick
from feedback.summaries.masking import Mask
from feedback.summaries.tally import END, PRESENT, PROBABILITY, START, Tally
from scoring.assessment import FOUND, UNSURE

READABLE = range(25, 250)
"""In characters. A shorter sentence says little on its own, and a longer one does not fit a slide."""
SPARES = 4
"""Many students write the very same sentence, so this many are read for each one wanted."""


class Place(NamedTuple):
    draft_id: int
    start: int
    end: int

    @property
    def reference(self) -> str:
        """Stands for the sentence in an address, which proxies log and browsers remember."""
        return f"{self.draft_id}-{self.start}-{self.end}"


@dataclass(frozen=True)
class Quote:
    place: Place
    text: str
    is_picked: bool


def places_of(tally: Tally, key: str, *, present: bool, most: int) -> list[Place]:
    """Sentences that show an idea, or that come nearest to it in drafts that lack it, from `most` students or more.

    Clear cases come first, the nearest to the idea among them. Then the earliest do, so that what the instructor is
    reading mostly stays put as drafts arrive.
    """
    ranked = []
    for writer in tally.writers:
        for draft_id, verdict in ((writer.first_id, writer.first.get(key)), (writer.latest_id, writer.latest.get(key))):
            if verdict and verdict[PRESENT] == present and verdict[START] < verdict[END]:
                is_clear = verdict[PROBABILITY] >= FOUND if present else verdict[PROBABILITY] < UNSURE
                is_readable = verdict[END] - verdict[START] in READABLE
                nearness = int(verdict[PROBABILITY] * 10)
                ranked.append((not is_clear, not is_readable, -nearness, draft_id, verdict[START], verdict[END]))
                break
    return [Place(*each[-3:]) for each in heapq.nsmallest(most * SPARES, ranked)]


class Quoter:
    """Reads the sentences of a whole page in one query, and only from drafts that the visitor may see."""

    def __init__(self, visit: Visit, places: Iterable[Place] = ()) -> None:
        self.visit = visit
        picks = Pick.objects.filter(picker=visit.member, draft__work__term=visit.term).order_by("pk")
        self._picks = [Place(*row) for row in picks.values_list("draft_id", "start", "end")]
        self._quoted: set[Place] = set()
        ids = {place.draft_id for place in [*places, *self._picks]}
        self._texts = dict(Draft.objects.filter(pk__in=ids, work__in=visit.works()).values_list("pk", "text"))

    @cached_property
    def _mask(self) -> Mask:
        return Mask(self.visit.course.members.values_list("name", flat=True), self.visit.activity.problem)

    @property
    def picked(self) -> list[Quote]:
        return [self._quote(place) for place in self._picks if place.draft_id in self._texts]

    def quotes(self, places: Iterable[Place], most: int) -> list[Quote]:
        """The first `most` that differ, and are new to the page if possible. A deleted student's are not there."""
        distinct: dict[str, Quote] = {}
        for place in sorted(places, key=self._quoted.__contains__):
            if place.draft_id in self._texts and len(distinct) < most:
                quote = self._quote(place)
                distinct.setdefault(quote.text.casefold().strip(". "), quote)
        self._quoted.update(quote.place for quote in distinct.values())
        return list(distinct.values())

    def _quote(self, place: Place) -> Quote:
        return Quote(place, self._mask(self._texts[place.draft_id][place.start : place.end]), place in self._picks)


def sentences_at(visit: Visit, references: str) -> list[str]:
    """The masked sentences that a list of `Place.reference` names, less those that the visitor may not read."""
    places = [Place(*map(int, each)) for each in re.findall(r"(\d{1,18})-(\d{1,9})-(\d{1,9})", references[:500])]
    if not (places and visit.current and visit.may(Can.SEE_CLASS)):
        return []
    return [quote.text for quote in Quoter(visit, places).quotes(places, len(places))]
