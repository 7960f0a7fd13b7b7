"""What an instructor sets up: a problem, the activity that asks it, and the terms in which it runs."""

import secrets
import uuid
from functools import lru_cache
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lti.models import Course, Link, Registration
from scoring import Problem


class ProblemVersion(models.Model):
    """A problem as it stood at one time. It never changes, so copies of an activity share it and caches are safe."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField(default=1)
    title = models.TextField()
    library_name = models.CharField(max_length=100, blank=True)
    """Set while this is a library problem that nobody has edited."""
    data = models.JSONField()
    figure_data = models.TextField(blank=True)
    """Kept out of `data`, so that workers never load it."""
    created_at = models.DateTimeField(default=timezone.now)

    @classmethod
    def store(cls, problem: Problem, registration_id: int, *, number: int = 1, library_name: str = "") -> Self:
        data = problem.to_dict()
        figure_data = data.get("figure", {}).pop("data", "")
        return cls.objects.create(
            registration_id=registration_id,
            number=number,
            title=problem.title,
            library_name=library_name,
            data=data,
            figure_data=figure_data,
        )

    def with_figure(self) -> Problem:
        figure = {"figure": self.data["figure"] | {"data": self.figure_data}} if self.figure_data else {}
        return Problem.from_dict(self.data | figure)


@lru_cache(maxsize=512)
def problem_of(version_id: uuid.UUID) -> Problem:
    """A version's problem, without its figure's bytes."""
    return Problem.from_dict(ProblemVersion.objects.values_list("data", flat=True).get(pk=version_id))


def new_key() -> str:
    return secrets.token_hex(16)


class Activity(models.Model):
    """A problem with its settings, behind one link in one course.

    Deep linking makes the row before the LMS has made the link, so `link` is empty until the first launch.
    The row outlives its course, because copies of that course that nobody has launched yet still name it.
    """

    class Reveal(models.TextChoices):
        AUTOMATIC = "automatic", _("After the answer, or after closing if the answer earns marks")
        AFTER_ANSWER = "after_answer", _("After the student has answered")
        AFTER_CLOSING = "after_closing", _("After closing")
        NEVER = "never", _("Never")

    class Hints(models.TextChoices):
        ON = "on", _("On")
        OFF = "off", _("Off")
        HALF = "half", _("On for a random half of the class")

    class Grading(models.TextChoices):
        TAKING_PART = "taking_part", _("For taking part")
        WITH_ANSWER = "with_answer", _("For taking part, and partly for the right answer")
        NONE = "none", _("No grade")

    SETTINGS = (
        "reveal",
        "hints",
        "max_checks",
        "grading",
        "points",
        "answer_percent",
        "least_words",
        "time_zone",
    )
    """The fields that a copy keeps."""

    key = models.CharField(max_length=64, default=new_key, blank=True, db_index=True)
    """The id that the LMS's link carries. Course copies share it; it is empty for a link made by hand."""
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="activities")
    course = models.ForeignKey(Course, models.SET_NULL, null=True, related_name="activities")
    link = models.ForeignKey(Link, models.SET_NULL, null=True, related_name="activities")
    version = models.ForeignKey(ProblemVersion, models.RESTRICT, related_name="+")
    has_column = models.BooleanField(default=False)
    """Whether the link had a gradebook column at its last launch."""
    created_at = models.DateTimeField(default=timezone.now)

    reveal = models.CharField(max_length=20, choices=Reveal, default=Reveal.AUTOMATIC)
    hints = models.CharField(max_length=20, choices=Hints, default=Hints.ON)
    max_checks = models.PositiveSmallIntegerField(null=True, blank=True)
    grading = models.CharField(max_length=20, choices=Grading, default=Grading.TAKING_PART)
    points = models.FloatField(default=10)
    answer_percent = models.PositiveSmallIntegerField(default=50)
    least_words = models.PositiveSmallIntegerField(default=20)
    time_zone = models.CharField(max_length=64, default="UTC")
    asks_to_reread = models.BooleanField(default=False)
    """Whether a student whose plan is expected to fail is asked, once, to reread it before answering."""
    scorer_token = models.UUIDField(null=True, editable=False)
    """Changes whenever the stored scorer does, so that workers notice at no cost. Empty if there is none."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["link", "key"], name="one_activity_per_link_and_key")]

    @property
    def problem(self) -> Problem:
        return problem_of(self.version_id)

    @property
    def answer_earns_marks(self) -> bool:
        return self.grading == self.Grading.WITH_ANSWER and self.problem.answer is not None

    @property
    def reveals(self) -> str:
        """When students see the key and the model strategy."""
        if self.reveal != self.Reveal.AUTOMATIC:
            return self.reveal
        return self.Reveal.AFTER_CLOSING if self.answer_earns_marks else self.Reveal.AFTER_ANSWER


class Term(models.Model):
    """One run of an activity. Moodle's course reset keeps every id, so only this row tells two classes apart."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="terms")
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    opens_at = models.DateTimeField(null=True, blank=True)
    closes_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["activity"], condition=models.Q(ended_at=None), name="one_current_term")
        ]

    @property
    def has_opened(self) -> bool:
        return self.opens_at is None or self.opens_at <= timezone.now()
