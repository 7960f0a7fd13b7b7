"""The page that lists the class, and its buttons for grades."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from feedback.access import Can, Visit, page
from feedback.learning.accuracy import REREAD_KAPPA, correctness_accuracy
from feedback.pages import show
from feedback.summaries import roll
from feedback.summaries.live import changed, searched
from lti import grades
from lti.models import GradeDelivery

PAGE_SIZE = 50
COLUMNS = {
    "name": _("Student"),
    "section": _("Section"),
    "drafts": _("Drafts"),
    "found": _("Key concepts"),
    "answer": _("Answer"),
    "grade": _("Grade"),
}


@page(Can.SEE_CLASS)
def students(request: HttpRequest, visit: Visit) -> HttpResponse:
    roll.refresh_roster(visit)
    asked = request.GET
    everyone = roll.entries_of(visit)
    matching = roll.search(everyone, searched(request), asked.get("section", ""))
    groups = {name: list(filter(belongs, matching)) for name, (_label, belongs) in roll.FILTERS.items()}
    group = asked.get("show", "") if asked.get("show") in groups else ""
    order = asked.get("sort", "") if asked.get("sort") in COLUMNS else "name"
    descending = "down" in asked
    entries = Paginator(roll.in_order(groups[group], order, descending=descending), PAGE_SIZE).get_page(
        asked.get("page")
    )
    deliveries = roll.deliveries(visit).filter(member_id__in=[entry.pk for entry in entries])
    delivery_of = {delivery.member_id: delivery for delivery in deliveries}
    sections = sorted({section for entry in everyone for section in entry.sections})
    is_graded = visit.activity.grading != visit.activity.Grading.NONE
    accuracy = correctness_accuracy(visit.term)
    unused = {"section": not sections, "grade": not is_graded}
    return show(
        request,
        visit,
        "feedback/summaries/students.html",
        is_empty=not everyone,
        entries=entries,
        rows=[(entry, delivery_of.get(entry.pk)) for entry in entries],
        groups=[(name, label, len(groups[name])) for name, (label, _belongs) in roll.FILTERS.items()],
        group=group,
        columns={name: label for name, label in COLUMNS.items() if not unused.get(name)},
        order=order,
        descending=descending,
        sections=sections,
        has_outlook=accuracy or any(entry.may_struggle for entry in everyone),
        accuracy=accuracy,
        is_dependable=accuracy and accuracy.reaches(REREAD_KAPPA),
        refused=_stuck(visit, "refused").count(),
        unread=_stuck(visit, "unread").count(),
    )


@page(Can.RUN, "POST")
def resend_all(request: HttpRequest, visit: Visit, kind: str) -> HttpResponse:
    return _resend(_stuck(visit, kind))


@page(Can.RUN, "POST")
def resend_one(request: HttpRequest, visit: Visit, member_id: int) -> HttpResponse:
    """The button names the status that it was shown for, so that a stale one cannot overwrite a teacher's grade."""
    status = request.POST.get("status")
    return _resend(roll.deliveries(visit).filter(member_id=member_id, status__in={status}.intersection(roll.STUCK)))


def _stuck(visit: Visit, kind: str) -> QuerySet[GradeDelivery]:
    """A grade that someone is known to have set in the LMS is in neither kind: it is only replaced one at a time."""
    if kind == "refused":
        return roll.deliveries(visit).filter(status=GradeDelivery.Status.FAILED)
    return roll.deliveries(visit).filter(status=GradeDelivery.Status.HELD, reason=GradeDelivery.Reason.UNREADABLE)


def _resend(deliveries: QuerySet[GradeDelivery]) -> HttpResponse:
    number = grades.resend_all(deliveries)
    message = ngettext("%(number)d grade will be sent again.", "%(number)d grades will be sent again.", number)
    return changed(message % {"number": number})
