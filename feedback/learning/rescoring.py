"""Bringing stored verdicts up to date with a new scorer, a few at a time. What students were shown stays as it was."""

import time
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, Max, OuterRef, QuerySet

from feedback.learning.scorers import assess
from feedback.models import Activity, Draft, ImportedAnswer, Label, Learning
from feedback.models.work import pack
from feedback.rush import is_rush

BATCH = 25
IMPORTS_SCORED = 100
SECONDS_PER_TURN = 10
"""After this long the training queue is given up, in case another activity waits for it."""


def plan(learning: Learning, *, ideas: bool) -> dict[str, Any]:
    """Without `ideas` only the prediction has changed, and that matters only for those who have yet to answer."""
    ideas = ideas or bool((learning.rescoring or {}).get("ideas"))
    return {"ideas": ideas, "draft": 0, "generation": learning.generation}


def has_older_drafts(activity: Activity) -> bool:
    return Draft.objects.filter(work__term__activity=activity).exclude(version_id=activity.version_id).exists()


def students_are_waiting() -> bool:
    return is_rush() or Draft.objects.filter(status=Draft.Status.PENDING).exists()


def rescore_some(activity_id: int) -> None:
    until = time.monotonic() + SECONDS_PER_TURN
    while rescore_batch(activity_id) and time.monotonic() < until and not students_are_waiting():
        pass


def rescore_batch(activity_id: int) -> bool:
    """Whether there is more to do."""
    learnings = Learning.objects.filter(pk=activity_id)
    learning = learnings.select_related("activity").only("activity", "rescoring").first()
    if learning is None or learning.rescoring is None:
        return False
    progress = learning.rescoring
    drafts = Draft.objects.filter(work__term__activity_id=activity_id, work__term__ended_at=None)
    if not progress["ideas"]:
        drafts = drafts.filter(work__answer=None, work__latest_draft=F("pk"))
    # A draft that is pending now may be in the hands of a worker that still has the scorer before.
    last = progress.get("last") or Draft.objects.aggregate(last=Max("pk"))["last"] or 0
    drafts = drafts.filter(status=Draft.Status.SCORED, pk__gt=progress["draft"], pk__lte=last)
    batch = list(drafts.order_by("pk").only("text", "verdicts")[:BATCH])
    changed = [draft for draft in batch if _judge_again(learning.activity, draft)]
    following = progress | {"draft": batch[-1].pk, "last": last} if len(batch) == BATCH else None
    with transaction.atomic():
        if learnings.filter(rescoring=progress).update(rescoring=following):
            Draft.objects.bulk_update(changed, ["verdicts"])
    return following is not None


def unlabelled_imports(imported: QuerySet[ImportedAnswer]) -> QuerySet[ImportedAnswer]:
    """Those among which the queue looks for the one that the detector is least sure of."""
    labelled = Label.objects.standing().filter(imported=OuterRef("pk"), inherited=False)
    return imported.filter(~Exists(labelled)).order_by("fingerprint")[:IMPORTS_SCORED]


def score_imports(activity_id: int) -> None:
    activity = Activity.objects.get(pk=activity_id)
    answers = unlabelled_imports(activity.imported_answers.all())
    ImportedAnswer.objects.bulk_update([answer for answer in answers if _judge_again(activity, answer)], ["verdicts"])


def _judge_again(activity: Activity, strategy: Draft | ImportedAnswer) -> bool:
    """By the current problem, so that a new concept is counted in older drafts too. Whether anything changed."""
    before = strategy.verdicts
    strategy.verdicts = pack(assess(activity, activity.version_id, strategy.text))
    return strategy.verdicts != before
