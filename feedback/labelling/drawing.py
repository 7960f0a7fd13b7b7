"""Which strategy a rater is given next."""

from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from functools import cached_property
from itertools import islice

from django.db.models import Q, QuerySet
from django.utils import timezone

from feedback.access import Visit
from feedback.learning.examples import Example, Ref, ids_of, merged, ref_of
from feedback.learning.rescoring import unlabelled_imports
from feedback.learning.sample import FULL_SAMPLE, Entrant, Stage, entrants, lot_of
from feedback.models import Dispute, Draft, ImportedAnswer, Label, Learning
from feedback.models.labels import LabelQuerySet, Origin

HELD_FOR = timedelta(minutes=10)
POOL = 200

Draw = tuple[Ref, Origin]


def labels_seen_by(visit: Visit) -> LabelQuerySet:
    """Labels from the queue whose strategies this person may read. Those of a course copy's source are not."""
    readable = Q(draft__work__in=visit.works()) | Q(imported__in=imports_seen_by(visit))
    return Label.objects.filter(readable, activity=visit.activity, inherited=False).exclude(origin=Origin.IMPORTED)


def imports_seen_by(visit: Visit) -> QuerySet[ImportedAnswer]:
    """Imported answers belong to no section, so somebody who is kept to sections sees none."""
    imported = visit.activity.imported_answers.all()
    return imported if visit.launch.only_sections is None else imported.none()


class Queue:
    """The state of labelling as one rater sees it."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.ideas = [idea.id for idea in visit.activity.problem.ideas]
        self.labelled = merged(labels_seen_by(visit).standing(), Learning.of(visit.activity).outdated)

    @cached_property
    def entrants(self) -> list[Entrant]:
        return entrants(self.visit.works())

    @cached_property
    def imported(self) -> list[Ref]:
        ids = imports_seen_by(self.visit).values_list("pk", flat=True)
        return sorted((ref_of(None, pk) for pk in ids), key=lot_of)

    def not_yet_blind(self, ref: Ref) -> list[str]:
        """The ideas that it has not been asked about as a random draw: all of them, or those added since."""
        blind = self.labelled[ref].blind if ref in self.labelled else {}
        return [key for key in self.ideas if key not in blind]

    @cached_property
    def sampled(self) -> int:
        """How many of the random draws that come first have been labelled."""
        return sum(not self.not_yet_blind(ref) for ref in self._opening)

    @property
    def sample_size(self) -> int:
        return min(FULL_SAMPLE, len(self._opening))

    @property
    def latecomers(self) -> list[Ref]:
        """First drafts that would have been drawn had they been there in time."""
        return [ref for ref in self._drafts("first")[:FULL_SAMPLE] if self.not_yet_blind(ref)]

    def next(self, previous: str | None) -> Draw | None:
        """Random first drafts up to 30. Then the kinds take turns, starting after the rater's `previous` one."""
        if self.sampled < FULL_SAMPLE and (drawn := self._first_free(self._at_random(self._opening, Origin.FIRST))):
            return drawn
        kinds: dict[str, Callable[[], Iterable[Draw]]] = {
            Origin.LATEST: lambda: self._at_random(self._drafts("latest") + self._stand_ins, Origin.LATEST),
            Origin.DISPUTED: self._disputed,
            Origin.CHOSEN: self._least_sure,
            Origin.FIRST: lambda: self._at_random(self.latecomers, Origin.FIRST),
        }
        order = list(kinds)
        if previous == Origin.PART:
            previous = Origin.LATEST if len(self.labelled) > FULL_SAMPLE else Origin.FIRST
        start = order.index(previous) + 1 if previous in order else 0
        return self._first_free(draw for kind in order[start:] + order[:start] for draw in kinds[kind]())

    def next_for_second_opinion(self) -> Draw | None:
        wanting = (
            ref
            for ref, example in self.labelled.items()
            if example.labels and not example.second and self.visit.member.pk not in example.raters
        )
        return self._first_free((ref, Origin.SECOND) for ref in wanting)

    @cached_property
    def _opening(self) -> list[Ref]:
        return self._drafts("first") + (self.imported if len(self.entrants) < FULL_SAMPLE else [])

    @property
    def _stand_ins(self) -> list[Ref]:
        """Random draws go on among the imported answers while the class has written too little."""
        return self._opening[len(self.entrants) :]

    def _drafts(self, stage: Stage) -> list[Ref]:
        return [ref_of(entrant.draft(stage)) for entrant in self.entrants]

    def _at_random(self, line: list[Ref], origin: Origin) -> Iterator[Draw]:
        """One that was labelled beside the verdicts is asked again: leaving it out would leave out the hard cases."""
        is_whole_class = self.visit.launch.only_sections is None
        for ref in line:
            if self.not_yet_blind(ref):
                yield ref, origin if is_whole_class and ref.startswith("d") else Origin.PART

    def _disputed(self) -> Iterator[Draw]:
        disputes = Dispute.objects.filter(draft__work__in=self.visit.works(), concept__in=self.ideas).order_by("pk")
        for draft_id, concept in disputes.values_list("draft_id", "concept"):
            example = self.labelled.get(ref_of(draft_id), Example(draft_id))
            if concept not in example.labels and Origin.DISPUTED not in example.origins:
                yield ref_of(draft_id), Origin.DISPUTED

    def _least_sure(self) -> Iterator[Draw]:
        """From the far end of the lots, so that what random draws will reach is still unseen when they do."""
        drafts = (ref_of(pk) for entrant in reversed(self.entrants) for pk in {entrant.first, entrant.latest})
        unlabelled = (ref for ref in drafts if ref not in self.labelled)
        pool = ids_of(islice(unlabelled, min(POOL, len(self.entrants) // 2 + 1)), "d")
        scored = [(ref_of(pk), each) for pk, each in Draft.objects.filter(pk__in=pool).values_list("pk", "verdicts")]
        imported = unlabelled_imports(imports_seen_by(self.visit)).values_list("pk", "verdicts")
        scored += [(ref_of(None, pk), verdicts) for pk, verdicts in imported]

        def doubt(verdicts: dict[str, list]) -> float:
            return sum(verdicts[key][0] * (1 - verdicts[key][0]) for key in self.ideas if key in verdicts)

        for ref, _ in sorted(scored, key=lambda pair: (-doubt(pair[1]), pair[0])):
            yield ref, Origin.CHOSEN

    def _first_free(self, draws: Iterable[Draw]) -> Draw | None:
        return next((draw for draw in draws if draw[0] not in self._held), None)

    @cached_property
    def _held(self) -> set[Ref]:
        others = self.visit.term.turns.exclude(rater=self.visit.member)
        held = others.filter(created_at__gt=timezone.now() - HELD_FOR).values_list("draft_id", "imported_id")
        return {ref_of(*ids) for ids in held}
