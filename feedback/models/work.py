"""What a student does: their text, each draft that they check, their disputes and their answer."""

import secrets
from datetime import datetime
from typing import Self

from django.db import models
from django.utils import timezone

from feedback.models.activities import Activity, ProblemVersion, Term, problem_of
from lti.models import Member, Role
from scoring import Problem
from scoring.assessment import Assessment, Verdict
from scoring.hints import Hint

StoredVerdicts = dict[str, list]


def pack(assessment: Assessment) -> StoredVerdicts:
    """Verdicts as a draft stores them: `[probability, present, start, end]` by id, `correct` among them."""
    verdicts = assessment.verdicts | ({"correct": assessment.correct} if assessment.correct else {})
    return {key: [float(v.probability), bool(v.present), int(v.start), int(v.end)] for key, v in verdicts.items()}


def unpack(stored: StoredVerdicts) -> Assessment:
    verdicts = {key: Verdict(*values) for key, values in stored.items()}
    correct = verdicts.pop("correct", None)
    return Assessment(verdicts, correct)


def toss() -> bool:
    return secrets.choice([True, False])


class WorkQuerySet(models.QuerySet["Work"]):
    def counted(self) -> Self:
        """Real students only: staff trying the page and Canvas's test student are no part of the class."""
        return self.filter(member__role=Role.STUDENT, member__is_test_student=False)


class Work(models.Model):
    """One person in one term. Whatever changes their work locks this row first."""

    term = models.ForeignKey(Term, models.CASCADE, related_name="works")
    member = models.ForeignKey(Member, models.CASCADE, related_name="works")

    text = models.TextField(blank=True)
    """What is in the text box, checked or not."""
    revision = models.PositiveIntegerField(default=0)
    """Counts changes to `text`, so that a stale tab is noticed."""

    first_draft = models.ForeignKey("Draft", models.SET_NULL, null=True, related_name="+")
    latest_draft = models.ForeignKey("Draft", models.SET_NULL, null=True, related_name="+")
    draft_count = models.PositiveIntegerField(default=0)
    checks_used = models.PositiveIntegerField(default=0)
    answer = models.ForeignKey("Answer", models.SET_NULL, null=True, related_name="+")
    """The answer that counts. Emptying it gives the student a fresh answer."""
    finished_at = models.DateTimeField(null=True, blank=True)
    """When they went on to the model strategy of a problem that has no question."""

    in_hinted_half = models.BooleanField(default=toss)
    extended_until = models.DateTimeField(null=True, blank=True)
    asked_to_reread = models.BooleanField(default=False)

    qualified_at = models.DateTimeField(null=True, blank=True)
    """When a draft first met the least length. It is never unset, so a later draft cannot lower the grade."""
    regrade_at = models.DateTimeField(null=True, blank=True, db_index=True)
    """When the sweeper is to work out the grade again."""

    objects = WorkQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["term", "member"], name="one_work_per_term_and_member")]

    @property
    def activity(self) -> Activity:
        return self.term.activity

    @property
    def closes_at(self) -> datetime | None:
        closes_at = self.term.closes_at
        return closes_at and max(closes_at, self.extended_until or closes_at)

    @property
    def is_closed(self) -> bool:
        return self.closes_at is not None and self.closes_at <= timezone.now()

    @property
    def is_done(self) -> bool:
        """Whether they have answered, or gone on where there is no question."""
        return (self.answer_id if self.activity.problem.answer else self.finished_at) is not None

    @property
    def sees_key(self) -> bool:
        """Whether they have earned the answer key and the model strategy."""
        if self.activity.reveals == Activity.Reveal.AFTER_ANSWER:
            return self.is_done
        return self.activity.reveals == Activity.Reveal.AFTER_CLOSING and self.is_closed

    @property
    def gets_hints(self) -> bool:
        hints = self.activity.hints
        return hints == Activity.Hints.ON or (hints == Activity.Hints.HALF and self.in_hinted_half)

    @property
    def checks_left(self) -> int | None:
        cap = self.activity.max_checks
        return None if cap is None else max(0, cap - self.checks_used)

    @property
    def can_check(self) -> bool:
        """Whether the next draft gets a reply. One that does not is still kept, scored and credited."""
        return self.gets_hints and self.checks_left != 0


class Draft(models.Model):
    """A strategy as it stood when the student checked it."""

    class Status(models.TextChoices):
        PENDING = "pending"
        SCORED = "scored"
        FAILED = "failed"

    work = models.ForeignKey(Work, models.CASCADE, related_name="drafts", db_index=False)
    version = models.ForeignKey(ProblemVersion, models.RESTRICT, related_name="+")
    number = models.PositiveIntegerField()
    request_id = models.UUIDField()
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    gets_reply = models.BooleanField(default=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    queued_at = models.DateTimeField(default=timezone.now)
    retries = models.PositiveSmallIntegerField(default=0)

    verdicts = models.JSONField(default=dict)
    """The newest scorer's verdicts, as `pack` writes them. Summaries count these."""
    shown = models.JSONField(default=dict)
    """What the reply was built from: `verdicts`, `sentences` and `notice`. Scoring again leaves it alone."""
    hints = models.JSONField(default=list)
    """Each hint shown, the last being current: one for the check and one after each dispute. Null is no hint."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["work", "number"], name="one_draft_per_number")]
        indexes = [models.Index(fields=["queued_at"], condition=models.Q(status="pending"), name="pending_drafts")]

    @property
    def problem(self) -> Problem:
        return problem_of(self.version_id)

    @property
    def shown_assessment(self) -> Assessment:
        return unpack(self.shown.get("verdicts", {}))

    @property
    def shown_hints(self) -> list[Hint]:
        return [Hint(**hint) for hint in self.hints if hint]

    @property
    def hint(self) -> Hint | None:
        return Hint(**self.hints[-1]) if self.hints and self.hints[-1] else None


class Dispute(models.Model):
    """A student's "I think I covered this". They point to `draft.text[start:end]`, and staff are asked for a label."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="disputes")
    concept = models.CharField(max_length=64)
    start = models.PositiveIntegerField()
    end = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    reply = models.TextField(blank=True)
    replied_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["draft", "concept"], name="one_dispute_per_draft_and_concept")]

    @property
    def sentence(self) -> str:
        return self.draft.text[self.start : self.end]


class Answer(models.Model):
    """A confirmed answer: the index of a choice in `version`, or a number."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="answers")
    version = models.ForeignKey(ProblemVersion, models.RESTRICT, related_name="+")
    draft = models.ForeignKey(Draft, models.SET_NULL, null=True, related_name="answers")
    """The last draft before it, which `correct` labels."""
    choice = models.PositiveSmallIntegerField(null=True, blank=True)
    number = models.FloatField(null=True, blank=True)
    correct = models.BooleanField()
    created_at = models.DateTimeField(default=timezone.now)
