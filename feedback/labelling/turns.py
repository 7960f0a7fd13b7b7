"""A rater's turn: being given a strategy, labelling it, and taking that back."""

from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from feedback.access import Visit
from feedback.labelling.drawing import HELD_FOR, Queue, imports_seen_by, labels_seen_by
from feedback.learning.examples import Values, ids_of
from feedback.learning.schedule import train_after_label
from feedback.models import Label, Turn
from feedback.models.labels import LabelQuerySet, Origin
from lti.models import Member


def turns_of(visit: Visit) -> QuerySet[Turn]:
    """At most one. It lapses if the rater is moved out of its student's section."""
    readable = Q(draft__work__in=visit.works()) | Q(imported__in=imports_seen_by(visit))
    return visit.term.turns.filter(readable, rater=visit.member).select_related("draft", "imported")


def own_labels(visit: Visit, *, second: bool) -> LabelQuerySet:
    """This rater's, newest first, with their undoings."""
    labels = labels_seen_by(visit).filter(rater=visit.member).order_by("-pk")
    return labels.filter(origin=Origin.SECOND) if second else labels.exclude(origin=Origin.SECOND)


def take_turn(queue: Queue, previous: Label | None, *, second: bool) -> Turn | None:
    visit = queue.visit
    turn = turns_of(visit).filter(created_at__gt=timezone.now() - HELD_FOR).first()
    if turn and (turn.origin == Origin.SECOND) == second:
        return turn
    drawn = queue.next_for_second_opinion() if second else queue.next(previous.origin if previous else None)
    if drawn is None:
        return None
    ref, origin = drawn
    draft_id, imported_id = (next(iter(ids_of([ref], kind)), None) for kind in "di")
    return _give(visit, draft_id, imported_id, origin)


@transaction.atomic
def record(visit: Visit, turn: Turn, values: Values, spans: dict[str, list[tuple[int, int]]]) -> None:
    """Sending the same form twice records one label."""
    if Turn.objects.filter(pk=turn.pk).delete()[0]:
        _append(visit, turn, values=values, spans=spans)


@transaction.atomic
def undo(visit: Visit, label: Label) -> None:
    """Withdraw the label, and put its strategy back on the rater's screen."""
    _give(visit, label.draft_id, label.imported_id, label.origin)
    if not Label.objects.filter(undoes=label).exists():
        _append(visit, label, undoes=label)


def _append(visit: Visit, about: Turn | Label, **fields: object) -> None:
    visit.activity.labels.create(
        draft_id=about.draft_id, imported_id=about.imported_id, origin=about.origin, rater=visit.member, **fields
    )
    if about.origin != Origin.SECOND:
        train_after_label(visit.activity.pk)


@transaction.atomic
def _give(visit: Visit, draft_id: int | None, imported_id: int | None, origin: str) -> Turn:
    # The rater's other tab waits here. Giving the same strategy again keeps the turn, so that tab's form still works.
    Member.objects.select_for_update(no_key=True).get(pk=visit.member.pk)
    about: dict[str, Any] = {"draft_id": draft_id, "imported_id": imported_id, "origin": origin}
    visit.term.turns.filter(rater=visit.member).exclude(**about).delete()
    return visit.term.turns.update_or_create(rater=visit.member, **about, defaults={"created_at": timezone.now()})[0]
