"""What an activity's detector has learnt, and what it has still to do."""

from django.db import models
from django.utils import timezone

from feedback.models.activities import Activity, ProblemVersion


class ScorerVersion(models.Model):
    """A recipe for a scorer: a problem version, and cut-offs in labels, drafts and students' answers."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="scorer_versions")
    number = models.PositiveIntegerField()
    problem_version = models.ForeignKey(ProblemVersion, models.RESTRICT, related_name="+")
    last_label = models.BigIntegerField(default=0)
    last_draft = models.BigIntegerField(default=0)
    last_answer = models.BigIntegerField(default=0)
    outdated = models.JSONField(default=dict)
    """`Learning.outdated` as it stood."""
    created_at = models.DateTimeField(default=timezone.now)

    label_count = models.PositiveIntegerField(default=0)
    answer_count = models.PositiveIntegerField(default=0)
    agreed = models.PositiveIntegerField(default=0)
    checked = models.PositiveIntegerField(default=0)
    """The random labels that it was last checked against, of which it `agreed` with some."""
    clearly_worse = models.BooleanField(default=False)


class LearningManager(models.Manager["Learning"]):
    def get_queryset(self) -> models.QuerySet["Learning"]:
        return super().get_queryset().defer("blob")


class Learning(models.Model):
    """Kept apart from the activity's row, which every student's request reads."""

    activity = models.OneToOneField(Activity, models.CASCADE, primary_key=True, related_name="learning")
    in_use = models.ForeignKey(ScorerVersion, models.SET_NULL, null=True, related_name="+")
    pinned = models.ForeignKey(ScorerVersion, models.SET_NULL, null=True, related_name="+")
    """Set while the detector is frozen. It becomes `in_use` as soon as it has been fitted."""
    outdated = models.JSONField(default=dict)
    """By idea id, the last label that was given for what the idea used to mean."""

    blob = models.BinaryField(default=b"")
    """The scorer in use. Only a cache: it can always be fitted again from `in_use`."""
    seal = models.CharField(max_length=64, blank=True)
    held_out = models.JSONField(default=dict)
    """By labelled strategy, the keys that the scorer in use detects when it has seen nothing by that student."""
    held_out_for = models.UUIDField(null=True)
    """The problem version that `held_out` holds for."""
    tallies = models.JSONField(default=dict)
    """Counts that would be slow to make for each page: see `checking.tallies`."""

    due_at = models.DateTimeField(null=True, db_index=True)
    waiting_since = models.DateTimeField(null=True)
    """When the first change came that somebody is waiting to see. Students' answers do not set it."""
    requests = models.PositiveIntegerField(default=0)
    """Counts those changes, so that one that comes during training is not taken as done."""
    generation = models.PositiveIntegerField(default=0)
    """Rises whenever training that is under way has to be thrown away."""
    queued_at = models.DateTimeField(null=True)
    failed = models.BooleanField(default=False)

    rescoring = models.JSONField(null=True)
    """While stored verdicts are being brought up to date, how far that has come."""

    objects = LearningManager()

    @classmethod
    def of(cls, activity: Activity) -> "Learning":
        learning, _ = cls.objects.select_related("in_use", "pinned").get_or_create(activity_id=activity.pk)
        return learning
