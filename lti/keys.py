"""This tool's signing keys. A new key is published before it signs, and an old one for a while after."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from jwcrypto.jwk import JWK
from jwt import PyJWK
from pylti1p3.registration import Registration as LibraryRegistration

from lti.models import Registration, ToolKey

PUBLISHED_BEFORE = timedelta(days=1)
PUBLISHED_AFTER = timedelta(days=7)
STATES = {"next": _("Published, not yet signing"), "current": _("Signing"), "old": _("Published, no longer signing")}


@dataclass(frozen=True)
class KeyState:
    key: ToolKey
    state: str

    @property
    def label(self) -> str:
        return str(STATES[self.state])


def new_private_pem() -> str:
    return JWK.generate(kty="RSA", size=2048).export_to_pem(private_key=True, password=None).decode()


@lru_cache(maxsize=8)
def parsed(private_pem: str) -> Any:
    """Parsing a private key takes far longer than signing with it."""
    return PyJWK(JWK.from_pem(private_pem.encode()).export_private(as_dict=True), "RS256")


def public_jwk(private_pem: str) -> dict[str, Any]:
    return dict(LibraryRegistration.get_jwk(private_pem))


def _create(signs_from: datetime) -> ToolKey:
    pem = new_private_pem()
    jwk = public_jwk(pem)
    return ToolKey.objects.create(kid=jwk["kid"], private_pem=pem, public_jwk=jwk, signs_from=signs_from)


def signing_key() -> ToolKey:
    now = timezone.now()
    return ToolKey.objects.filter(signs_from__lte=now).order_by("signs_from").last() or _create(now)


def overview() -> list[KeyState]:
    """The published keys, newest first."""
    current = signing_key()
    published = []
    for key in ToolKey.objects.order_by("-signs_from"):
        state = "current" if key == current else "next" if key.signs_from > current.signs_from else "old"
        published.append(KeyState(key, state))
        if key.signs_from < timezone.now() - PUBLISHED_AFTER:
            break
    return published


def key_set() -> dict[str, Any]:
    return {"keys": [entry.key.public_jwk for entry in overview()]}


@transaction.atomic
def rotate(*, at_once: bool = False) -> ToolKey:
    """Make the next key. `at_once` is for a key that has leaked: it withdraws all the others now."""
    published = [] if at_once else overview()
    waiting = next((entry.key for entry in published if entry.state == "next"), None)
    ToolKey.objects.exclude(pk__in=[entry.key.pk for entry in published]).delete()
    return waiting or _create(timezone.now() + (timedelta() if at_once else PUBLISHED_BEFORE))


class Signer(LibraryRegistration):
    """A registration as PyLTI1p3 wants it, with the current key."""

    def __init__(self, registration: Registration) -> None:
        self.key = signing_key()
        self.set_issuer(registration.issuer).set_client_id(registration.client_id)
        self.set_auth_token_url(registration.token_url).set_tool_private_key(parsed(self.key.private_pem))

    def get_kid(self) -> str:
        return self.key.kid
