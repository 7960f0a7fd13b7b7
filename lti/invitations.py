"""Single-use links that let an LMS register itself. Without one, anybody could."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from lti.claims import text
from lti.configuration import tool_url
from lti.models import Invitation
from lti.sessions import digest

LIFETIME = timedelta(days=7)


def invite(name: str) -> tuple[Invitation, str]:
    """The invitation and its link, which cannot be shown again. The registration will have this name."""
    token = secrets.token_urlsafe(24)
    invitation = Invitation.objects.create(name=name, token_hash=digest(token), expires_at=timezone.now() + LIFETIME)
    return invitation, f"{tool_url('register')}?invitation={token}"


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(used_at=None, expires_at__gt=timezone.now())


def open_with(token: str) -> QuerySet[Invitation]:
    return open_invitations().filter(token_hash=digest(text(token)))
