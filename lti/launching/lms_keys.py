"""An LMS's public keys: kept in its registration, and fetched again when they are old or do not fit."""

import threading
from collections import defaultdict
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache

import requests
from django.core.cache import cache
from django.utils import timezone
from jwt import PyJWK, PyJWTError

from lti.causes import Refused
from lti.claims import identifier, items
from lti.models import Registration
from lti.outbound import GuardedSession, describe

# A key that the LMS has withdrawn is trusted for no longer than this, as long as the LMS can be reached.
MAX_AGE = timedelta(hours=1)
# Forged launches must not be able to make us flood the LMS.
FETCHES_PER_WINDOW = 5
WINDOW_SECONDS = 10

_fetching: defaultdict[int, threading.Lock] = defaultdict(threading.Lock)


@lru_cache(maxsize=256)
def _parsed(modulus: str, exponent: str) -> PyJWK:
    return PyJWK({"kty": "RSA", "n": modulus, "e": exponent}, "RS256")


def key_for(registration: Registration, kid: str) -> PyJWK | None:
    fetched_at = registration.keys_fetched_at
    if fetched_at and timezone.now() - fetched_at > MAX_AGE and cache.add(f"lti-keys-old-{registration.pk}", 1, 60):
        with suppress(Refused):
            refresh(registration)
    numbers = registration.public_keys.get(kid)
    return _parsed(*numbers) if numbers else None


def refresh(registration: Registration) -> None:
    """When a lecture launches at once, one thread fetches and the others take what it found."""
    with _fetching[registration.pk]:
        known_from = registration.keys_fetched_at
        registration.refresh_from_db(fields=["public_keys", "keys_fetched_at"])
        if registration.keys_fetched_at != known_from:
            return
        fetches, failure = (f"lti-keys-{name}-{registration.pk}" for name in ("fetches", "failure"))
        if detail := cache.get(failure):
            raise Refused("no_keys", detail)
        if (count := cache.get(fetches, 0)) >= FETCHES_PER_WINDOW:
            return
        cache.set(fetches, count + 1, WINDOW_SECONDS)
        try:
            registration.public_keys = _fetch(registration.jwks_url)
        except Refused as refusal:
            cache.set(failure, refusal.detail, WINDOW_SECONDS)
            raise
        registration.keys_fetched_at = timezone.now()
        registration.save(update_fields=["public_keys", "keys_fetched_at"])


def _fetch(url: str) -> dict[str, list[str]]:
    try:
        with GuardedSession() as session:
            response = session.get(url)
        response.raise_for_status()
        published = items(response.json()["keys"])
    except (requests.RequestException, KeyError, TypeError) as error:
        raise Refused("no_keys", describe(error)) from error
    usable = {}
    for key in published:
        with suppress(KeyError, TypeError, ValueError, PyJWTError):
            _parsed(key["n"], key["e"])
            usable[identifier(key["kid"])] = [key["n"], key["e"]]
    if not usable:
        raise Refused("no_keys", "the keyset holds no RSA key with an id")
    return usable
