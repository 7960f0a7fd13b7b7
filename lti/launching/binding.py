"""Ties a launch to the browser that began it. Otherwise anyone could pass their own launch to another person's
browser, and collect what that person then writes."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import constant_time_compare

from lti.models import Login
from lti.outbound import origin_of
from lti.sessions import LOGIN_LIMIT, digest

# A cookie that the page can read, to learn whether the browser kept the one that it cannot.
PROBE = "lti-probe"


def _is_https() -> bool:
    return settings.PUBLIC_URL.startswith("https://")


def cookie_name(login: Login) -> str:
    # The prefix keeps other servers in a university's domain from setting the cookie.
    return f"{'__Host-' if _is_https() else ''}lti-{login.state}"


def _set_cookie(response: HttpResponseBase, name: str, value: str, *, httponly: bool) -> None:
    response.set_cookie(name, value, max_age=LOGIN_LIMIT if value else 0, secure=_is_https(), httponly=httponly)
    if _is_https():
        # Neither Django 5.2 nor Python before 3.14 knows the Partitioned attribute.
        response.cookies[name]["samesite"] = "None; Partitioned"


def bind(response: HttpResponseBase, login: Login, secret: str) -> None:
    _set_cookie(response, cookie_name(login), secret, httponly=True)
    _set_cookie(response, PROBE, "1", httponly=False)


def release(response: HttpResponseBase, login: Login) -> None:
    _set_cookie(response, cookie_name(login), "", httponly=True)


def is_bound(request: HttpRequest, login: Login) -> bool:
    secret = request.COOKIES.get(cookie_name(login), "")
    # Whoever began the launch knows its secret, so it counts only when our own page read it from the LMS's storage.
    if not secret and login.storage_target and request.headers.get("Origin") == origin_of(settings.PUBLIC_URL):
        secret = request.POST.get("secret", "")
    return constant_time_compare(digest(secret), login.secret_hash)


def may_be_framed(request: HttpRequest) -> bool:
    """Safari before 16.4 does not say where a page will be shown."""
    return request.headers.get("Sec-Fetch-Dest") != "document" and "text/html" in request.headers.get("Accept", "")
