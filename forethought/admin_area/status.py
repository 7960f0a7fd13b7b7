"""How the site is doing: its parts, its queues, and the launches and grades that went wrong."""

from datetime import timedelta

from django.db.models import Count, Min, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from feedback.models import AuditEntry, Draft
from forethought.admin_area.pages import Action, audit, done, page_of, show
from forethought.running import health
from lti import grades
from lti.claims import text
from lti.models import GradeDelivery, LaunchFailure, Registration

Status = GradeDelivery.Status


def overview(request: HttpRequest) -> HttpResponse:
    yesterday = timezone.now() - timedelta(days=1)
    parts = {
        "database": _("Database"),
        "broker": _("Task queue"),
        "worker": _("Hint worker"),
        "sweeper": _("Background worker and sweeper"),
    }
    waiting_drafts = Draft.objects.filter(status=Draft.Status.PENDING)
    waiting_grades = GradeDelivery.objects.filter(status=Status.PENDING)
    return show(
        request,
        "overview",
        parts=[(label, health.answers(part)) for part, label in parts.items()],
        has_platforms=Registration.objects.exists(),
        waiting_drafts=waiting_drafts.aggregate(count=Count("pk"), oldest=Min("created_at")),
        waiting_grades=waiting_grades.aggregate(count=Count("pk"), oldest=Min("queued_at")),
        failed_drafts=Draft.objects.filter(status=Draft.Status.FAILED, created_at__gt=yesterday).count(),
        failed_launches=LaunchFailure.objects.filter(created_at__gt=yesterday).count(),
        troubled_grades=_troubled_grades().count(),
    )


def failed_launches(request: HttpRequest) -> HttpResponse:
    failures = LaunchFailure.objects.select_related("registration").order_by("-pk")
    return show(request, "launches", page=page_of(request, failures))


def failed_grades(request: HttpRequest) -> HttpResponse:
    deliveries = _troubled_grades().select_related("member", "link__course__registration").order_by("-queued_at", "pk")
    refused = GradeDelivery.objects.filter(status=Status.FAILED).count()
    return show(request, "grades", page=page_of(request, deliveries), refused=refused)


@require_POST
def resend_grade(request: HttpRequest, pk: int) -> HttpResponse:
    """The button names the status that it was shown for, so that a stale one cannot overwrite a teacher's grade."""
    return _resend(request, _troubled_grades().filter(pk=pk, status=text(request.POST.get("status"))))


@require_POST
def resend_refused_grades(request: HttpRequest) -> HttpResponse:
    """A grade that was held back is not among them: sending it would overwrite a teacher's."""
    return _resend(request, GradeDelivery.objects.filter(status=Status.FAILED))


def audit_log(request: HttpRequest) -> HttpResponse:
    return show(request, "audit", page=page_of(request, AuditEntry.objects.order_by("-pk")))


def _troubled_grades() -> QuerySet[GradeDelivery]:
    return GradeDelivery.objects.filter(
        Q(status__in=[Status.FAILED, Status.HELD]) | Q(status=Status.PENDING, reason__gt="")
    )


def _resend(request: HttpRequest, deliveries: QuerySet[GradeDelivery]) -> HttpResponse:
    count = grades.resend_all(deliveries)
    audit(request, Action.GRADES_RESENT, count)
    return done(
        request, ngettext("%d grade will be sent again.", "%d grades will be sent again.", count) % count, "grades"
    )
