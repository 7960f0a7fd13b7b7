"""A grade on its way to the LMS's gradebook."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lti.models.courses import Link, Member


class GradeDelivery(models.Model):
    """One student's newest grade for one link, and what the LMS has of it."""

    class Status(models.TextChoices):
        PENDING = "pending", _("Waiting to be sent")
        SENT = "sent", _("In the gradebook")
        HELD = "held", _("Left as it is in the gradebook")
        FAILED = "failed", _("Refused by the LMS")

    class Reason(models.TextChoices):
        UNREACHABLE = "unreachable", _("The LMS did not answer. The grade will be sent again.")
        BUSY = "busy", _("The LMS asked for a pause. The grade will be sent again.")
        LMS_ERROR = "lms_error", _("The LMS reported an error of its own. The grade will be sent again.")
        NO_TOKEN = (
            "no_token",
            _(
                "The LMS gave this tool no access. An admin should check that the tool is enabled and that the LMS "
                "can fetch its public keys. The grade will be sent again."
            ),
        )
        GAVE_UP = "gave_up", _("The LMS did not take this grade in a week of trying.")
        NOT_ALLOWED = "not_allowed", _("The LMS does not allow this tool to send grades. An admin can allow it.")
        BAD_ADDRESS = (
            "bad_address",
            _("The gradebook's address is not a public HTTPS address. An admin can allow its host."),
        )
        NO_COLUMN = "no_column", _("The assignment or its gradebook column no longer exists in the LMS.")
        NOT_GRADABLE = (
            "not_gradable",
            _(
                "The LMS refused this grade. Check that the course and the assignment are published and not concluded, "
                "and that this person is a student in it with attempts left."
            ),
        )
        NEWER_IN_LMS = (
            "newer_in_lms",
            _("The gradebook has a newer entry for this student, which was left alone."),
        )
        TEACHERS_GRADE = "teachers_grade", _("Someone set this grade in the LMS, so it was left alone.")
        OVERRIDDEN = (
            "overridden",
            _("The gradebook kept its own grade. Remove the override or the lock there, and resend."),
        )
        UNREADABLE = (
            "unreadable",
            _(
                "This tool may not read the gradebook, so it cannot tell whether someone changed this grade there. "
                "Resend it to overwrite the gradebook."
            ),
        )

    link = models.ForeignKey(Link, models.CASCADE, related_name="deliveries")
    member = models.ForeignKey(Member, models.CASCADE, related_name="deliveries")
    score = models.FloatField()
    maximum = models.FloatField()
    earned_at = models.DateTimeField()
    status = models.CharField(max_length=16, choices=Status, default=Status.PENDING)
    reason = models.CharField(max_length=32, choices=Reason, blank=True)
    # Rises with each change, so that a reply about an older grade cannot mark a newer one as sent.
    revision = models.PositiveIntegerField(default=0)
    # Set by the resend button: send whatever the gradebook holds.
    overwrite = models.BooleanField(default=False)
    queued_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    # The fractions of full marks that the gradebook may hold from us. Several, when replies were lost.
    posted = models.JSONField(default=list)
    # The timestamp of the last score posted. Moodle refuses another within the same second.
    stamped_at = models.DateTimeField(null=True)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["link", "member"], name="one_grade_per_student")]
        indexes = [models.Index(fields=["status", "due_at"])]

    @property
    def explanation(self) -> str:
        return str(self.Reason(self.reason).label) if self.reason else ""
