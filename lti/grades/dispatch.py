"""When grades are sent: one at a time to each LMS, with pauses that grow while it fails."""

import logging
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from lti.grades.gradebook import Gradebook, LeftAlone
from lti.models import GradeDelivery, Registration
from lti.services import Connector, Reason, ServiceError

Status = GradeDelivery.Status
log = logging.getLogger(__name__)

# A sender that is killed holds up its LMS for this long. If one is slower still, a grade may be posted twice.
LEASE = timedelta(seconds=45)
# After this long the next LMS has its turn, so that a slow one cannot keep the others waiting.
TURN = timedelta(seconds=2)
# An LMS's pause is short, because the error may concern one grade only. That grade's own pause grows further.
LONGEST_LMS_PAUSE = 60
LONGEST_GRADE_PAUSE = 15 * 60
GIVE_UP_AFTER = timedelta(days=7)


def deliver_due(limit: int = 100) -> int:
    """Try up to `limit` grades for each LMS, and return how many were tried. Safe to run in several processes."""
    waiting = Registration.objects.filter(
        pk__in=_due().values("link__course__registration"), grades_held_until__lte=timezone.now()
    )
    # Those that are failing come last, so that nobody waits for their time-outs.
    return sum(_deliver_to(registration, limit) for registration in waiting.order_by("outages_in_a_row", "pk"))


def _due() -> QuerySet[GradeDelivery]:
    return GradeDelivery.objects.filter(status=Status.PENDING, due_at__lte=timezone.now())


def _next_for(registration: Registration) -> GradeDelivery | None:
    due = _due().filter(link__course__registration=registration)
    return due.select_related("link", "member").order_by("due_at").first()


def _deliver_to(registration: Registration, limit: int) -> int:
    if not _hold(registration, timezone.now() + LEASE):
        return 0
    tried, pause, turn_ends = 0, timedelta(), timezone.now() + TURN
    try:
        with Connector(registration) as connector:
            gradebook = Gradebook(connector)
            while tried < limit and (delivery := _next_for(registration)):
                tried += 1
                outage = _attempt(gradebook, delivery)
                registration.outages_in_a_row = registration.outages_in_a_row + 1 if outage else 0
                if outage:
                    pause = _pause(registration.outages_in_a_row, LONGEST_LMS_PAUSE, outage)
                if outage or timezone.now() > turn_ends:
                    break
    finally:
        _hold(registration, timezone.now() + pause)
    return tried


def _hold(registration: Registration, until: datetime) -> bool:
    """Move the time until which others must wait, unless another sender has moved it since we read it."""
    unchanged = Registration.objects.filter(pk=registration.pk, grades_held_until=registration.grades_held_until)
    if not unchanged.update(grades_held_until=until, outages_in_a_row=registration.outages_in_a_row):
        return False
    registration.grades_held_until = until
    return True


def _pause(failures: int, longest: int, outage: ServiceError) -> timedelta:
    return timedelta(seconds=max(min(2 ** min(failures, 20), longest), min(outage.retry_after, LONGEST_GRADE_PAUSE)))


def _attempt(gradebook: Gradebook, delivery: GradeDelivery) -> ServiceError | None:
    """Store what came of it, unless the grade changed meanwhile. Returns an error that may pass."""
    unchanged = GradeDelivery.objects.filter(pk=delivery.pk, revision=delivery.revision)
    attempts = delivery.attempts + 1
    try:
        gradebook.enter(delivery)
    except LeftAlone as held:
        unchanged.update(status=Status.HELD, reason=held.reason, overwrite=False)
    except ServiceError as error:
        log.info("Grade delivery %d failed: %s", delivery.pk, error.reason.value)
        if not error.may_pass:
            unchanged.update(status=Status.FAILED, reason=error.reason, attempts=attempts, overwrite=False)
            return None
        if timezone.now() - delivery.queued_at > GIVE_UP_AFTER:
            unchanged.update(status=Status.FAILED, reason=Reason.GAVE_UP, attempts=attempts, overwrite=False)
        else:
            due_at = timezone.now() + _pause(attempts, LONGEST_GRADE_PAUSE, error)
            unchanged.update(reason=error.reason, attempts=attempts, due_at=due_at)
        return error
    else:
        unchanged.update(status=Status.SENT, reason="", attempts=attempts, overwrite=False)
    return None
