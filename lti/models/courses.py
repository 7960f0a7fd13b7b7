"""A course as the LMS describes it: its links to this tool, and its people."""

import secrets

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lti.models.registrations import URL_LENGTH, Registration


class Role(models.TextChoices):
    INSTRUCTOR = "instructor", _("Instructor")
    ASSISTANT = "assistant", _("Teaching assistant")
    DESIGNER = "designer", _("Designer")
    STUDENT = "student", _("Student")
    # Anyone who gets only a preview: observers, admins with no role in the course, and roles unknown to us.
    OBSERVER = "observer", _("Observer")


class Course(models.Model):
    """What LTI calls a context."""

    registration = models.ForeignKey(Registration, models.CASCADE, related_name="courses")
    context_id = models.CharField(max_length=255)
    title = models.CharField(max_length=255, blank=True)
    # Empty when the LMS does not offer its roster.
    roster_url = models.CharField(max_length=URL_LENGTH, blank=True)
    roster_synced_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["registration", "context_id"], name="one_course_per_context")]

    def __str__(self) -> str:
        return self.title or self.context_id


class Link(models.Model):
    """What LTI calls a resource link: one assignment or activity in the LMS that opens this tool."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="links")
    link_id = models.CharField(max_length=255)
    title = models.CharField(max_length=255, blank=True)
    # The gradebook column. Empty when there is none, or when this tool may not post scores.
    lineitem_url = models.CharField(max_length=URL_LENGTH, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "link_id"], name="one_link_per_id")]


def new_pseudonym() -> str:
    """Random, because a hash of Moodle's small user ids could be reversed by trying them all."""
    letters = "".join(secrets.choice("23456789BCDFGHJKMNPQRSTVWXZ") for _ in range(8))
    return f"{letters[:4]}-{letters[4:]}"


class Member(models.Model):
    """One person in one course. The LMS's id and the display name are all that identifies them."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="members")
    lms_id = models.CharField(max_length=255)
    name = models.CharField(max_length=255, blank=True)
    pseudonym = models.CharField(max_length=9, default=new_pseudonym)
    role = models.CharField(max_length=16, choices=Role)
    sections = models.JSONField(default=list)
    # False once the roster no longer lists them. Their work is kept.
    active = models.BooleanField(default=True)
    # Canvas's Student View, which is neither counted nor graded.
    is_test_student = models.BooleanField(default=False)
    # False for someone known only from the roster.
    has_launched = models.BooleanField(default=False)
    # Their last launch, or when the roster first listed them.
    last_seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "lms_id"], name="one_member_per_user")]

    @property
    def display_name(self) -> str:
        return self.name or self.pseudonym

    @property
    def is_real_student(self) -> bool:
        return self.role == Role.STUDENT and not self.is_test_student
