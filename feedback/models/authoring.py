"""What the problem editor keeps for one person while they write. Students never see any of it."""

import uuid

from django.db import models
from django.utils import timezone

from feedback.models.activities import Activity
from lti.models import Member


class UnsavedProblem(models.Model):
    """The editor's fields as last typed, valid or not, so that a closed tab or an ended session loses nothing."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="unsaved_problems", db_index=False)
    token = models.UUIDField()
    activity = models.ForeignKey(Activity, models.CASCADE, null=True, related_name="+")
    """Empty for a problem that has no link yet."""
    fields = models.JSONField()
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "token"], name="one_unsaved_problem_per_token")]


class KeptFigure(models.Model):
    """A figure that is open in the editor, whose form names it by id and so stays small enough to send often."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="kept_figures")
    digest = models.CharField(max_length=64)
    name = models.CharField(max_length=200)
    data = models.TextField()
    used_at = models.DateTimeField(default=timezone.now)


class Trial(models.Model):
    """One run of "Try it" and the checks, on its way to a worker and back."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    member = models.ForeignKey(Member, models.CASCADE, related_name="trials")
    problem = models.JSONField()
    strategy = models.TextField(blank=True)
    result = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
