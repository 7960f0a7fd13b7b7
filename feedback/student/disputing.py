"""A student's "I think I covered this": nobody is trapped by a detector that has missed their idea."""

from django.utils.translation import gettext as _

from feedback.models import Dispute, Draft, Work
from feedback.student.replying import next_hint
from feedback.student.rules import Refused


def dispute(work: Work, draft: Draft, hint_number: int, sentence: int) -> None:
    """Move on from the draft's hint. The hint is named by its number, so that a retry cannot skip a second one."""
    if hint_number < len(draft.hints):
        return
    if draft.hint is None or hint_number > len(draft.hints) or draft.pk != work.latest_draft_id:
        raise Refused("outdated", _("That hint is no longer your current one."), 409)
    if sentence >= len(draft.shown["sentences"]):
        raise Refused("no_sentence", _("Choose the sentence that you mean."))
    start, end = draft.shown["sentences"][sentence]
    Dispute.objects.create(draft=draft, concept=draft.hint.concept, start=start, end=end)
    draft.hints.append(next_hint(draft, draft.shown_assessment))
    draft.save(update_fields=["hints"])
