"""The labelling queue. With `second`, it gives strategies that somebody else has labelled."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from feedback.access import Can, Visit, page
from feedback.labelling import turns
from feedback.labelling.drawing import Queue
from feedback.labelling.forms import LabelForm
from feedback.learning.examples import ref_of
from feedback.models import Turn
from feedback.models.labels import RANDOM
from feedback.pages import show


@page(Can.LABEL)
def queue(request: HttpRequest, visit: Visit, second: bool) -> HttpResponse:
    return _next_turn(request, visit, second, template="queue")


@page(Can.LABEL, "POST")
def save(request: HttpRequest, visit: Visit, second: bool, turn_id: int) -> HttpResponse:
    turn = turns.turns_of(visit).filter(pk=turn_id).first()
    if turn is None:
        return _next_turn(request, visit, second, _("That answer was no longer open, so nothing was added for it."))
    if request.POST.get("version") != str(visit.activity.version_id):
        return _next_turn(request, visit, second, _("The problem has just been edited. Please label this one again."))
    form = LabelForm(request.POST, turn, visit.activity.problem, _keys_to_ask(Queue(visit), turn))
    if not form.is_valid():
        return _next_turn(request, visit, second, _("Answer each question before you save."), form=form)
    turns.record(visit, turn, *form.labels())
    return _next_turn(request, visit, second)


@page(Can.LABEL, "POST")
def undo(request: HttpRequest, visit: Visit, second: bool, label_id: int) -> HttpResponse:
    turns.undo(visit, get_object_or_404(turns.own_labels(visit, second=second), pk=label_id, undoes=None))
    return _next_turn(request, visit, second)


def _keys_to_ask(queue: Queue, turn: Turn) -> list[str]:
    missing = queue.not_yet_blind(ref_of(turn.draft_id, turn.imported_id)) if turn.origin in RANDOM else []
    return missing or queue.ideas


def _next_turn(
    request: HttpRequest,
    visit: Visit,
    second: bool,
    warning: str = "",
    *,
    form: LabelForm | None = None,
    template: str = "turn",
) -> HttpResponse:
    """`form` is one that has to be mended first."""
    queue, labels = Queue(visit), turns.own_labels(visit, second=second)
    previous, undone = labels.standing().first(), None
    if form is None and (turn := turns.take_turn(queue, previous, second=second)):
        newest = labels.select_related("undoes").first()
        if newest and (newest.draft_id, newest.imported_id) == (turn.draft_id, turn.imported_id):
            undone = newest.undoes
        form = LabelForm(None, turn, visit.activity.problem, _keys_to_ask(queue, turn), undone)
    return show(
        request,
        visit,
        f"feedback/labelling/{template}.html",
        422 if form and form.is_bound else 200,
        queue=queue,
        form=form,
        second=second,
        mode="second-opinion" if second else "labelling",
        previous=previous,
        undone=undone,
        own_count=labels.standing().count(),
        warning=warning,
        problem=visit.activity.problem,
    )
