"""What is kept for the class's summary. Sentences are places in drafts, so deleting a student leaves no copy."""

from django.db import models
from django.utils import timezone

from feedback.models.activities import Term
from feedback.models.work import Draft
from lti.models import Member


class Analysis(models.Model):
    """The parts of a summary that are too slow to work out on a request. Only a cache."""

    term = models.ForeignKey(Term, models.CASCADE, related_name="+")
    scope = models.CharField(max_length=64)
    """Staff who are restricted to sections each see an analysis of those sections alone."""
    findings = models.JSONField(default=dict)
    due_at = models.DateTimeField(default=timezone.now)
    """It is not worked out again before this, however much changes."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["term", "scope"], name="one_analysis_per_term_and_scope")]


class Pick(models.Model):
    """`draft.text[start:end]`, which `picker` has read and chosen for their own projector view."""

    picker = models.ForeignKey(Member, models.CASCADE, related_name="+")
    draft = models.ForeignKey(Draft, models.CASCADE, related_name="picks")
    start = models.PositiveIntegerField()
    end = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["picker", "draft", "start", "end"], name="one_pick_per_place")]
