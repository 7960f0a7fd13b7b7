"""Saving the text box, and making a draft of it. Each function is given a locked `Work`."""

from uuid import UUID

from django.utils.translation import gettext as _

from feedback import grading
from feedback.background.queue import enqueue
from feedback.models import Draft, Work
from feedback.student.replying import score_draft
from feedback.student.rules import Refused, check_may_submit
from lti import hot_queries
from scoring.own_words import words

LONGEST_STRATEGY = 12_000
LONGEST_SAVED_TEXT = 100_000
"""Above the limit for a draft, so that a student who has written too much can still trim it on another day."""
MOST_DRAFTS = 200


def save_text(work: Work, text: str, revision: int) -> None:
    if _take_text(work, text, revision):
        hot_queries.update(work, "text", "revision")


def submit(work: Work, text: str, revision: int, request_id: UUID, wording: str) -> Draft:
    """Store a draft and queue it for scoring. A retry, or the same text again, gives the draft that exists."""
    latest = work.latest_draft
    if latest and (repeated := work.drafts.filter(request_id=request_id).first()):
        return repeated
    _check_length(text)
    check_may_submit(work, wording)
    if latest and _says_the_same(work, latest, text):
        save_text(work, text, revision)
        return latest
    if work.draft_count >= MOST_DRAFTS:
        raise Refused("too_many_drafts", _("You have reached the limit of %(most)d drafts.") % {"most": MOST_DRAFTS})
    _take_text(work, text, revision)
    draft = Draft(
        work=work,
        version_id=work.activity.version_id,
        number=work.draft_count + 1,
        request_id=request_id,
        text=text,
        gets_reply=work.can_check,
    )
    hot_queries.insert(draft)
    work.first_draft_id = work.first_draft_id or draft.pk
    work.latest_draft = draft
    work.draft_count = draft.number
    work.checks_used += draft.gets_reply
    qualifies = work.qualified_at is None and grading.is_long_enough(work, draft)
    if qualifies:
        work.qualified_at = draft.created_at
    changed = ["text", "revision", "first_draft", "latest_draft", "draft_count", "checks_used", "qualified_at"]
    hot_queries.update(work, *changed)
    if qualifies and grading.points_earned(work) is not None:
        grading.grade(work)
    enqueue(score_draft, draft.pk)
    return draft


def _take_text(work: Work, text: str, revision: int) -> bool:
    """Put `text` in place if it was written on top of the stored text. True if that changed anything."""
    if text == work.text:
        return False
    if revision != work.revision:
        raise Refused("stale", _("You have newer work from another tab or device."), 409)
    work.text, work.revision = text, revision + 1
    return True


def _check_length(text: str) -> None:
    if len(text) > LONGEST_STRATEGY:
        message = _("Your strategy has %(length)d characters, and the limit is %(limit)d. Shorten it and try again.")
        raise Refused("too_long", message % {"length": len(text), "limit": LONGEST_STRATEGY})
    if not words(text):
        raise Refused("empty", _("Write your plan in the box first. A sentence or two is a good start."))


def _says_the_same(work: Work, latest: Draft, text: str) -> bool:
    """Whether a new draft of `text` could get no other reply than `latest` did."""
    return (
        latest.text.strip() == text.strip()
        and latest.version_id == work.activity.version_id
        and latest.status != Draft.Status.FAILED
        and (latest.gets_reply or not work.can_check)
    )
