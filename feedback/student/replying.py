"""From a stored draft to its hint. This runs in the hint workers."""

import logging
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db import Error as DatabaseError
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from feedback.background.queue import enqueue
from feedback.background.waiting import announce
from feedback.learning.scorers import assess
from feedback.models import Dispute, Draft, Work
from feedback.models.work import pack
from lti.hot_queries import HotQuery, update
from scoring.assessment import Assessment
from scoring.hints import Seen, choose_hint

logger = logging.getLogger(__name__)

OVERDUE = timedelta(seconds=15)
MOST_RETRIES = 5


def scored_event(draft: Draft) -> str:
    return f"draft-{draft.pk}-{draft.request_id}"


@shared_task(queue="hints")
def score_draft(draft_id: int, is_retry: bool = False) -> None:
    """Safe to run twice, even at once: only the first result is kept."""
    if is_retry:
        # Counted before the work, or a draft that kills its worker would come back for ever.
        _if_pending(draft_id).update(retries=F("retries") + 1)
    draft = _pending_drafts.first(draft_id)
    if draft is None:
        return
    if draft.retries <= MOST_RETRIES and _judge(draft):
        draft.status = Draft.Status.SCORED
        update(draft, "status", "verdicts", "shown", "hints", status=Draft.Status.PENDING)
    else:
        with transaction.atomic():
            if _if_pending(draft_id).update(status=Draft.Status.FAILED) and draft.gets_reply:
                Work.objects.filter(pk=draft.work_id, checks_used__gt=0).update(checks_used=F("checks_used") - 1)
    announce(scored_event(draft))


def _if_pending(draft_id: int) -> QuerySet[Draft]:
    return Draft.objects.filter(pk=draft_id, status=Draft.Status.PENDING)


@HotQuery
def _pending_drafts(draft_id: int) -> QuerySet[Draft]:
    return _if_pending(draft_id).select_related("work__term__activity")


def _judge(draft: Draft) -> bool:
    """Fill in the draft's verdicts and reply. False if scoring fails."""
    from scoring.sentences import split  # Loads spaCy, which web processes never need.

    try:
        assessment = assess(draft.work.activity, draft.version_id, draft.text)
        draft.verdicts = pack(assessment)
        if draft.gets_reply:
            sentences = split(draft.text, draft.problem.language)
            draft.shown = {"verdicts": draft.verdicts, "sentences": sentences, "notice": assessment.notice}
            draft.hints = [None if assessment.notice else next_hint(draft, assessment)]
    except DatabaseError:
        raise  # The draft stays pending, and the sweeper brings it back.
    except Exception:
        logger.exception("Draft %d could not be scored", draft.pk)
        return False
    return True


def next_hint(draft: Draft, assessment: Assessment) -> dict[str, Any] | None:
    """The hint that `draft` earns now, as `Draft.hints` stores it."""
    replied = [draft] if draft.hints else []
    if draft.number > 1:
        replied[:0] = draft.work.drafts.filter(number__lt=draft.number).only("work", "text", "hints").order_by("number")
    seen = [Seen(hint, earlier.text) for earlier in replied for hint in earlier.shown_hints]
    disputed = Dispute.objects.filter(draft__work_id=draft.work_id).values_list("concept", flat=True) if seen else ()
    hint = choose_hint(draft.problem, assessment, draft.text, seen, set(disputed))
    return asdict(hint) if hint else None


def requeue_overdue() -> None:
    """Redis may lose any task at any time. The database knows which drafts still wait."""
    now = timezone.now()
    overdue = Draft.objects.filter(status=Draft.Status.PENDING, queued_at__lt=now - OVERDUE)
    ids = list(overdue.order_by("queued_at").values_list("pk", flat=True)[:500])
    overdue.filter(pk__in=ids).update(queued_at=now)
    for draft_id in ids:
        enqueue(score_draft, draft_id, True)
