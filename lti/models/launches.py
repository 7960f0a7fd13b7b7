"""A launch, from the LMS's first request to the session that it opens."""

import uuid

from django.db import models
from django.utils import timezone

from lti.causes import CAUSES
from lti.models.courses import Link, Member, Role
from lti.models.registrations import Registration


class Login(models.Model):
    """A launch that has begun. The row is deleted when it is used, so that no launch can be replayed."""

    state = models.CharField(max_length=64, primary_key=True)
    nonce = models.CharField(max_length=64)
    # The browser that began the launch holds the secret, in a cookie or in the LMS's storage.
    secret_hash = models.CharField(max_length=64)
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="logins")
    storage_target = models.CharField(max_length=255, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)


class Launch(models.Model):
    """A verified launch, and the session that it opened. The id is no secret; the bearer token is."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    token_hash = models.CharField(max_length=64, unique=True)
    member = models.ForeignKey(Member, models.CASCADE, related_name="launches")
    link = models.ForeignKey(Link, models.CASCADE, null=True, related_name="launches")
    role = models.CharField(max_length=16, choices=Role)
    locale = models.CharField(max_length=35, blank=True)
    # Lower-case names and string values. A variable that the LMS did not expand is absent.
    custom = models.JSONField(default=dict)
    # Context ids of the courses that this one was copied from, newest first.
    course_history = models.JSONField(default=list)
    # The sections whose students this person may see, or None for all of them.
    only_sections = models.JSONField(null=True)
    # What the reply to a deep-linking request needs. None for any other launch.
    deep_linking = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now)

    @property
    def is_deep_link(self) -> bool:
        return self.link_id is None


class LaunchFailure(models.Model):
    """A refused launch, for the admin to read. It names no person and holds no token."""

    registration = models.ForeignKey(Registration, models.CASCADE, null=True, related_name="launch_failures")
    cause = models.CharField(max_length=32)
    detail = models.CharField(max_length=255, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def explanation(self) -> str:
        return str(CAUSES[self.cause])
