"""Dynamic registration: the LMS and the tool exchange their settings while the admin watches."""

from typing import Any
from urllib.parse import urlsplit

import requests
from django.db import IntegrityError, transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from lti import invitations
from lti.claims import Claims, address, identifier, part, text
from lti.configuration import registration_request
from lti.dialects import dialect_for, pinned_endpoints
from lti.models import Invitation, Registration
from lti.outbound import GuardedSession, check_address, describe, origin_of
from lti.vocabulary import PLATFORM_CONFIGURATION, TOOL_CONFIGURATION

ENDPOINTS = {"auth_url": "authorization_endpoint", "token_url": "token_endpoint", "jwks_url": "jwks_uri"}

# Sent with `registration` when an LMS has registered itself.
registered = Signal()


class NotRegistered(Exception):
    """Its message is for the LMS's admin."""


def register(invitation_token: str, configuration_url: str, registration_token: str) -> Registration:
    """An attempt that fails leaves the invitation open."""
    matching = invitations.open_with(invitation_token)
    invitation = matching.first()
    if invitation and not configuration_url:
        raise NotRegistered(_("Do not open this link yourself: paste it into the LMS's form for registering a tool."))
    if not invitation or not matching.update(used_at=timezone.now()):
        raise NotRegistered(_("This invitation is unknown, used or expired. Ask the tool's admin for a new one."))
    this = Invitation.objects.filter(pk=invitation.pk)
    try:
        registration = _exchange(invitation.name, configuration_url, registration_token)
    except BaseException:
        this.update(used_at=None)
        raise
    this.update(registration=registration)
    registered.send(None, registration=registration)
    return registration


def _exchange(name: str, configuration_url: str, token: str) -> Registration:
    offer = _ask("GET", configuration_url, token)
    issuer = identifier(address(offer.get("issuer")))
    endpoints = _endpoints(offer, issuer, configuration_url)
    product = text(part(offer, PLATFORM_CONFIGURATION).get("product_family_code"))
    request = registration_request(dialect_for(product))
    reply = _ask("POST", address(offer.get("registration_endpoint")), token, json=request)
    if not (client_id := identifier(reply.get("client_id"))):
        raise NotRegistered(_("The LMS did not give the tool a client ID."))
    deployment_id = identifier(reply.get("deployment_id") or part(reply, TOOL_CONFIGURATION).get("deployment_id"))
    try:
        with transaction.atomic():
            return Registration.objects.create(
                name=name,
                issuer=issuer,
                client_id=client_id,
                product=product,
                deployment_ids=[deployment_id] if deployment_id else [],
                **endpoints,
            )
    except IntegrityError:
        raise NotRegistered(_("This LMS is already registered with this client ID. Nothing was changed.")) from None


def _ask(method: str, url: str, token: str, **body: Any) -> Claims:
    headers = {"Accept": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    try:
        with GuardedSession() as session:
            response = session.request(method, url, headers=headers, **body)
        response.raise_for_status()
        return dict(response.json())
    except (requests.RequestException, TypeError, ValueError) as error:
        raise _unusable(error) from error


def _unusable(error: Exception) -> NotRegistered:
    return NotRegistered(_("The tool could not exchange settings with the LMS: %(why)s") % {"why": describe(error)})


def _endpoints(offer: Claims, issuer: str, configuration_url: str) -> dict[str, str]:
    """A server may speak only for itself. Canvas's cloud is asked at a school's host, so its endpoints are fixed."""
    if pinned := pinned_endpoints(issuer):
        return pinned
    endpoints = {field: address(offer.get(name)) for field, name in ENDPOINTS.items()}
    if not issuer or not all(endpoints.values()):
        raise NotRegistered(_("The LMS's configuration lacks its issuer or one of its endpoints."))
    beneath_issuer = urlsplit(configuration_url).path.startswith(urlsplit(issuer).path.rstrip("/") + "/")
    if origin_of(configuration_url) != origin_of(issuer) or not beneath_issuer:
        raise NotRegistered(_("The LMS's configuration names an issuer at another address. Register it by hand."))
    try:
        for url in endpoints.values():
            check_address(url)
    except (requests.RequestException, ValueError) as error:
        raise _unusable(error) from error
    return endpoints
