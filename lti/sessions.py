"""Sessions without cookies: each launch has a bearer token, of which only the hash is kept."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from lti.hot_queries import HotQuery
from lti.models import Launch, Login

IDLE_LIMIT = timedelta(hours=2)
ABSOLUTE_LIMIT = timedelta(hours=12)
# Renewing on every request would add a write to each of them.
RENEW_AFTER = timedelta(minutes=5)
LOGIN_LIMIT = timedelta(minutes=10)


class NoLaunch(Exception):
    """The request has no token, or one that is unknown, expired or signed out."""


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def begin(**fields: Any) -> tuple[Launch, str]:
    """Store a launch, and return it with its bearer token."""
    token = secrets.token_urlsafe(32)
    return Launch.objects.create(token_hash=digest(token), **fields), token


@HotQuery
def _launches_with(token_hash: str) -> QuerySet[Launch]:
    return Launch.objects.select_related("member__course", "link").filter(token_hash=token_hash)


def launch_for(request: HttpRequest, *, renew: bool = True) -> Launch:
    """The request's launch, with its member, course and link. Pass `renew=False` for polls, which are not work."""
    scheme, _, token = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    if scheme.lower() != "bearer":
        raise NoLaunch
    if (launch := _launches_with.first(digest(token))) is None:
        raise NoLaunch
    now = timezone.now()
    if now - launch.used_at > IDLE_LIMIT or now - launch.created_at > ABSOLUTE_LIMIT:
        raise NoLaunch
    if renew and now - launch.used_at > RENEW_AFTER:
        Launch.objects.filter(pk=launch.pk).update(used_at=now)
    if launch.link:
        launch.link.course = launch.member.course
    return launch


def end(launch: Launch) -> None:
    """Sign out. The person's other tabs end too, or the next user of a shared computer could open one."""
    member = launch.member
    Launch.objects.filter(
        member__lms_id=member.lms_id, member__course__registration_id=member.course.registration_id
    ).delete()


def purge() -> None:
    """Delete the launches and logins that have expired."""
    now = timezone.now()
    Launch.objects.filter(Q(used_at__lt=now - IDLE_LIMIT) | Q(created_at__lt=now - ABSOLUTE_LIMIT)).delete()
    Login.objects.filter(created_at__lt=now - LOGIN_LIMIT).delete()
