"""Who exported or deleted students' data, or changed which LMSs are trusted."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class AuditEntry(models.Model):
    """Plain text with no link to other rows, so that it outlasts what it describes. Students appear by pseudonym."""

    class Action(models.TextChoices):
        WORK_EXPORTED = "work_exported", _("Exported a class’s work")
        STUDENT_EXPORTED = "student_exported", _("Exported a person’s data")
        STUDENT_DELETED = "student_deleted", _("Deleted a person")
        COURSE_DELETED = "course_deleted", _("Deleted a course")
        RETENTION_SET = "retention_set", _("Set the retention period, in days")
        RETENTION_APPLIED = "retention_applied", _("Deleted data past the retention period")
        INVITED = "invited", _("Made an invitation")
        INVITATION_WITHDRAWN = "invitation_withdrawn", _("Withdrew an invitation")
        PLATFORM_ADDED = "platform_added", _("Added a platform")
        PLATFORM_CHANGED = "platform_changed", _("Changed a platform")
        PLATFORM_REPLACED = "platform_replaced", _("Replaced a registration")
        PLATFORM_DELETED = "platform_deleted", _("Deleted a platform")
        GRADES_RESENT = "grades_resent", _("Sent grades again")
        KEY_ROTATED = "key_rotated", _("Made a new signing key")
        ACCOUNT_SET = "account_set", _("Made an admin account or set its password")
        ACCOUNT_REMOVED = "account_removed", _("Removed an admin account")
        BACKED_UP = "backed_up", _("Made a backup")
        RESTORED = "restored", _("Restored a backup")

    action = models.CharField(max_length=32, choices=Action)
    actor = models.TextField(blank=True)
    """Empty for the tool itself and its command line."""
    subject = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    @classmethod
    def record(cls, action: Action, *, actor: str = "", subject: object = "") -> None:
        cls.objects.create(action=action, actor=actor, subject=str(subject))
