"""When to train. Asking only sets a time in the database, so nothing is lost with Redis: the sweeper does the rest."""

from datetime import timedelta

from django.db.models import F, QuerySet, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from feedback.models import Learning

AFTER_A_LABEL = timedelta(seconds=10)
LONGEST_WAIT = timedelta(seconds=90)
"""Each label puts training off, but somebody who keeps labelling waits no longer than this."""
AFTER_AN_ANSWER = timedelta(minutes=2)


def train_after_label(activity_id: int) -> None:
    now = timezone.now()
    learning = Learning.objects.filter(pk=activity_id)
    learning.update(requests=F("requests") + 1, waiting_since=Coalesce("waiting_since", Value(now)))
    learning.filter(waiting_since__gt=now - LONGEST_WAIT).update(due_at=now + AFTER_A_LABEL)


def train_after_answer(activity_id: int) -> None:
    """In a lecture this matches no row for all but the first student, so nobody waits for a lock."""
    Learning.objects.filter(pk=activity_id, due_at=None).update(due_at=timezone.now() + AFTER_AN_ANSWER)


def train_afresh(learnings: QuerySet[Learning], **changes: object) -> None:
    """Train at once, and throw away any training that is under way."""
    now = timezone.now()
    learnings.update(generation=F("generation") + 1, due_at=now, waiting_since=now, queued_at=None, **changes)
