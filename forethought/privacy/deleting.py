"""Deleting people, courses and platforms, together with what the scorers learnt from their text."""

from collections.abc import Iterator
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

from feedback.learning.forgetting import before_deleting
from feedback.models import Activity, Work
from lti.models import Course, Member, Registration

# Each batch is a transaction. On SQLite every student's request waits while one is open.
BATCH = 200


def delete_members(members: QuerySet[Member]) -> None:
    for batch in _batches(members):
        with transaction.atomic():
            before_deleting(Work.objects.filter(member__in=batch), Activity.objects.none())
            batch.delete()
    _leave_no_trace()


def delete_works(works: QuerySet[Work]) -> None:
    for batch in _batches(works):
        with transaction.atomic():
            before_deleting(batch, Activity.objects.none())
            batch.delete()
    _leave_no_trace()


def delete_course(course: Course) -> None:
    """Its problems stay, because copies of the course name them."""
    delete_members(course.members.all())
    with transaction.atomic():
        before_deleting(Work.objects.filter(member__course=course), course.activities.all())
        course.delete()
    _leave_no_trace()


def delete_platform(registration: Registration) -> None:
    for course in registration.courses.all():
        delete_course(course)
    registration.delete()
    _leave_no_trace()


def _batches(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    ids = list(rows.values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH):
        yield rows.model.objects.filter(pk__in=ids[start : start + BATCH])


def _leave_no_trace() -> None:
    """SQLite overwrites deleted rows in its file, but its write-ahead log keeps them until it is emptied."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
