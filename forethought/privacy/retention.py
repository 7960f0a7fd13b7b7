"""The retention period, which the sweeper applies."""

from datetime import timedelta

from django.core.management import call_command
from django.db.models import QuerySet
from django.utils import timezone

from feedback.background.sweeper import every
from feedback.models import AuditEntry, Work
from forethought.models import RetentionPeriod
from forethought.privacy.deleting import delete_course, delete_members, delete_works
from lti.models import Course, Member

HOUR = 3600


def retention_days() -> int | None:
    return RetentionPeriod.objects.values_list("days", flat=True).first()


def set_retention_days(days: int | None) -> None:
    if days is None:
        RetentionPeriod.objects.all().delete()
    else:
        RetentionPeriod.objects.update_or_create(pk=1, defaults={"days": days})


def overdue(days: int) -> tuple[QuerySet[Member], QuerySet[Work]]:
    """People who have been away from a course for that long, and work in terms that ended that long ago."""
    cut_off = timezone.now() - timedelta(days=days)
    return Member.objects.filter(last_seen_at__lt=cut_off), Work.objects.filter(term__ended_at__lt=cut_off)


@every(HOUR)
def apply_retention() -> None:
    if (days := retention_days()) is None:
        return
    members, works = overdue(days)
    counts = members.count(), works.count()
    if any(counts):
        delete_works(works)
        delete_members(members)
        subject = f"people: {counts[0]}, pieces of work in ended terms: {counts[1]}"
        AuditEntry.record(AuditEntry.Action.RETENTION_APPLIED, subject=subject)
    # A course that nobody is left in may still hold answers that its instructor imported.
    for course in Course.objects.filter(members=None):
        delete_course(course)


@every(24 * HOUR)
def forget_admins_sessions() -> None:
    call_command("clearsessions")
