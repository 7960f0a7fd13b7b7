"""The first half of a launch: the LMS asks us to begin, and we send the browser back to it for a signed message."""

from dataclasses import dataclass

from django.http import HttpRequest
from pylti1p3.contrib.django.redirect import DjangoRedirect
from pylti1p3.contrib.django.request import DjangoRequest
from pylti1p3.oidc_login import OIDCLogin
from pylti1p3.registration import Registration as LibraryRegistration

from lti.causes import Refused
from lti.claims import text
from lti.configuration import tool_url
from lti.models import Login, Registration
from lti.sessions import digest

PARAMETERS = ["iss", "login_hint", "target_link_uri", "lti_message_hint", "client_id"]


@dataclass
class Issued:
    """Takes the state and nonce from PyLTI1p3, whose own stores let a launch be replayed."""

    state: str = ""
    nonce: str = ""

    def set_cookie(self, name: str, value: str, lifetime: int) -> None:
        self.state = value

    def save_nonce(self, nonce: str) -> None:
        self.nonce = nonce


class AuthenticationRequest(OIDCLogin):
    def __init__(self, request: HttpRequest, registration: Registration, issued: Issued) -> None:
        super().__init__(DjangoRequest(request), None, session_service=issued, cookie_service=issued)
        self.registration = registration

    def validate_oidc_login(self) -> LibraryRegistration:
        known = LibraryRegistration().set_client_id(self.registration.client_id)
        return known.set_auth_login_url(self.registration.auth_url)

    def get_redirect(self, url: str) -> DjangoRedirect:
        return DjangoRedirect(url)


def parameters(request: HttpRequest) -> dict[str, str]:
    """What the LMS sent, as far as it is needed to begin again in a new window."""
    sent = DjangoRequest(request)
    return {name: value for name in PARAMETERS if (value := sent.get_param(name))}


def begin(request: HttpRequest, secret: str) -> tuple[Login, str]:
    """Store the login, and return it with the LMS's address to send the browser to."""
    sent = parameters(request)
    if "iss" not in sent or "login_hint" not in sent:
        raise Refused("incomplete")
    registration = _registration(text(sent["iss"]), text(sent.get("client_id")))
    issued = Issued()
    redirect = AuthenticationRequest(request, registration, issued).get_redirect_object(tool_url("launch"))
    login = Login.objects.create(
        state=issued.state,
        nonce=issued.nonce,
        secret_hash=digest(secret),
        registration=registration,
        storage_target=text(DjangoRequest(request).get_param("lti_storage_target")),
    )
    return login, redirect.get_redirect_url()


def _registration(issuer: str, client_id: str) -> Registration:
    """The client id is optional in a login, but without it the issuer must have only one registration."""
    matches = Registration.objects.filter(issuer=issuer)
    found = list((matches.filter(client_id=client_id) if client_id else matches)[:2])
    if len(found) != 1:
        raise Refused("unregistered", f"issuer {issuer}, client ID {client_id or 'not sent'}")
    return found[0]
