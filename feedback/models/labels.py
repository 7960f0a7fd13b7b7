"""What people say about strategies, and the strategies that were imported for them to say it about."""

from typing import Self

from django.db import models
from django.utils import timezone

from feedback.models.activities import Activity, Term
from feedback.models.work import Draft
from lti.models import Member


class Import(models.Model):
    """One file that added something. Deleting the row takes back all that it added."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="imports")
    file_name = models.CharField(max_length=255)
    answer_count = models.PositiveIntegerField(default=0)
    label_count = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)


class ImportedAnswer(models.Model):
    """A strategy from another class. The detector may learn from it, but it is never counted with this class."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="imported_answers", db_index=False)
    batch = models.ForeignKey(Import, models.CASCADE, related_name="answers")
    fingerprint = models.CharField(max_length=32)
    student = models.CharField(max_length=16, blank=True)
    """Tells which answers are one person's. The file's own value may be a name, so it is not kept."""
    group = models.CharField(max_length=255, blank=True)
    text = models.TextField()
    verdicts = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["activity", "fingerprint"], name="one_import_of_an_answer")]


class Origin(models.TextChoices):
    """How a strategy came to be labelled."""

    FIRST = "first"
    """Drawn at random from the whole class's first drafts."""
    LATEST = "latest"
    """Drawn at random from the whole class's latest drafts."""
    PART = "part"
    """Drawn at random from something less: an assistant's sections, or the imported answers."""
    DISPUTED = "disputed"
    CHOSEN = "chosen"
    SECOND = "second"
    """A second opinion, which measures agreement between people and teaches the detector nothing."""
    IMPORTED = "imported"


RANDOM = (Origin.FIRST, Origin.LATEST, Origin.PART)


class Labelled(models.Model):
    """Points to one strategy: a draft, or else an imported answer."""

    draft = models.ForeignKey(Draft, models.CASCADE, null=True, related_name="%(class)ss")
    imported = models.ForeignKey(ImportedAnswer, models.CASCADE, null=True, related_name="%(class)ss")
    origin = models.CharField(max_length=10, choices=Origin)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @property
    def strategy(self) -> Draft | ImportedAnswer:
        strategy = self.draft or self.imported
        assert strategy is not None
        return strategy


class LabelQuerySet(models.QuerySet["Label"]):
    def standing(self, up_to: int | None = None) -> Self:
        """The labels that nobody has undone, or had undone when label `up_to` was the newest."""
        # SQLite takes `undoes IS NULL` to match one row, and would read every label of the site to find it.
        given = self.exclude(undoes__gt=0)
        if up_to is None:
            return given.filter(undone_by=None)
        return given.filter(models.Q(undone_by=None) | models.Q(undone_by__pk__gt=up_to), pk__lte=up_to)


class Label(Labelled):
    """One rater's judgement of one strategy. Rows are only added: undoing adds one that names the row undone."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="labels")
    rater = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    batch = models.ForeignKey(Import, models.CASCADE, null=True, related_name="labels")
    inherited = models.BooleanField(default=False)
    """Came with a course copy. Its text belongs to another course, and is never shown or exported here."""
    values = models.JSONField(default=dict)
    """1 or 0 by idea id, or for `correct`. None where the rater could not tell."""
    spans = models.JSONField(default=dict)
    undoes = models.OneToOneField("self", models.CASCADE, null=True, related_name="undone_by")

    objects = LabelQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["activity", "origin"], name="labels_by_origin")]


class Turn(Labelled):
    """The strategy on a rater's screen. Reloading draws no other, and other raters are not given it meanwhile."""

    term = models.ForeignKey(Term, models.CASCADE, related_name="turns")
    rater = models.ForeignKey(Member, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["term", "rater"], name="one_turn_per_rater")]
