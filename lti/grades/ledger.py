"""Changes to the rows that hold grades. Nothing here talks to an LMS."""

import math
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from lti.hot_queries import HotQuery, insert
from lti.models import GradeDelivery, Link, Member


@HotQuery
def deliveries_for(link_id: int, member_id: int) -> QuerySet[GradeDelivery]:
    return GradeDelivery.objects.filter(link_id=link_id, member_id=member_id)


def record(link: Link, member: Member, score: float, maximum: float, earned_at: datetime) -> bool:
    """Note a student's grade, and say whether there is something new to send. Calls for one student must take turns."""
    if not link.lineitem_url or not member.is_real_student or maximum == 0:
        return False
    if not (0 <= score <= maximum < math.inf):
        raise ValueError(f"{score} of {maximum} is not a grade.")
    grade = {"score": score, "maximum": maximum, "earned_at": earned_at}
    delivery = deliveries_for.first(link.pk, member.pk)
    if delivery is None:
        insert(GradeDelivery(link=link, member=member, **grade))
    elif (delivery.score, delivery.maximum) == (score, maximum):
        return False
    else:
        _queue(GradeDelivery.objects.filter(pk=delivery.pk), **grade)
    return True


def resend_all(deliveries: QuerySet[GradeDelivery]) -> int:
    """Try again. A grade that was held, and so shown with a warning, now replaces what the gradebook has."""
    # A second click finds the grade pending, and must not take back what the first one asked for.
    return _queue(deliveries, overwrite=Q(status=GradeDelivery.Status.HELD) | Q(overwrite=True))


def follow_column(link: Link, lineitem_url: str) -> None:
    """Call this before the link takes the address. A new column holds nothing of what was sent to the old one."""
    # Only the path counts, because one Canvas answers under several host names.
    if lineitem_url and urlsplit(lineitem_url).path != urlsplit(link.lineitem_url).path:
        _queue(link.deliveries.all(), posted=[], sent_at=None)


def keep_better(*twins: GradeDelivery) -> None:
    """Of one student's two rows for one link. What either of them posted must not pass for a teacher's grade."""
    worse, better = sorted(twins, key=lambda row: row.score / row.maximum)
    worse.delete()
    _queue(GradeDelivery.objects.filter(pk=better.pk), posted=sorted({*worse.posted, *better.posted}))


def cancel(link: Link) -> None:
    """Forget the link's grades, sent or not, so that a student who repeats the course starts afresh."""
    link.deliveries.all().delete()


def _queue(deliveries: QuerySet[GradeDelivery], **changes: Any) -> int:
    now = timezone.now()
    return deliveries.update(
        status=GradeDelivery.Status.PENDING,
        reason="",
        revision=F("revision") + 1,
        attempts=0,
        queued_at=now,
        due_at=now,
        **changes,
    )
