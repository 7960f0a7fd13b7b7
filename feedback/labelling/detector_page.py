"""How well the detector does, its versions, and what the instructor lets it do."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _

from feedback.access import Can, Visit, page, refusal
from feedback.labelling.cards import cards
from feedback.labelling.drawing import Queue
from feedback.learning import changes
from feedback.learning.accuracy import correctness_in, may_ask_to_reread
from feedback.learning.sample import FULL_SAMPLE
from feedback.models import Activity, Learning
from feedback.pages import go_to, show

VERSIONS_LISTED = 15


@page(Can.LABEL)
def detector(request: HttpRequest, visit: Visit) -> HttpResponse:
    """With `seen`, only the part that changes, and only once training has changed it."""
    learning = Learning.of(visit.activity)
    state = f"{learning.generation}-{learning.failed:d}"
    if request.GET.get("seen") == state:
        return HttpResponse(status=204)
    queue = Queue(visit)
    versions = list(visit.activity.scorer_versions.order_by("-number"))
    always = (learning.in_use, learning.pinned, *versions[-1:])
    return show(
        request,
        visit,
        f"feedback/labelling/{'standing' if 'seen' in request.GET else 'detector'}.html",
        learning=learning,
        state=state,
        cards=cards(visit.term, learning),
        sample_is_early=queue.sampled >= FULL_SAMPLE and len(queue.latecomers) > FULL_SAMPLE / 2,
        versions=[version for place, version in enumerate(versions) if place < VERSIONS_LISTED or version in always],
        correctness=correctness_in(learning.tallies),
        may_ask=may_ask_to_reread(learning.tallies),
    )


@page(Can.RUN, "POST")
def freeze(request: HttpRequest, visit: Visit) -> HttpResponse:
    changes.freeze(visit.activity)
    return go_to(reverse("detector"), _("The detector is frozen."))


@page(Can.RUN, "POST")
def unfreeze(request: HttpRequest, visit: Visit) -> HttpResponse:
    changes.unfreeze(visit.activity)
    return go_to(reverse("detector"), _("The detector is learning again."))


@page(Can.RUN, "POST")
def use_version(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    changes.freeze(visit.activity, get_object_or_404(visit.activity.scorer_versions, number=number))
    return go_to(reverse("detector"), _("The detector is frozen at version %(number)d.") % {"number": number})


@page(Can.RUN, "POST")
@transaction.atomic
def ask_to_reread(request: HttpRequest, visit: Visit) -> HttpResponse:
    # With the row locked, training cannot find the prediction too weak between this check and the switch.
    activity = Activity.objects.select_for_update(no_key=True).get(pk=visit.activity.pk)
    activity.asks_to_reread = "on" in request.POST
    if activity.asks_to_reread and not may_ask_to_reread(Learning.of(activity).tallies):
        return refusal(_("The prediction is not yet accurate enough for that."), 409)
    activity.save(update_fields=["asks_to_reread"])
    return go_to(reverse("detector"), _("Saved."))
