"""Every request that the tool makes to an LMS. Its addresses come from outside, so each is checked."""

import socket
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import requests
from django.conf import settings
from urllib3.util import parse_url

# Seconds to connect, and to wait for each part of the reply.
TIMEOUT = (5, 10)


class AddressRefused(requests.RequestException):
    """The address is not public HTTPS, and the admin has not allowed its host."""


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(default_port)}"


def is_allowed_private(url: str) -> bool:
    parts = parse_url(url)
    return bool({parts.host, parts.netloc} & {host.strip().lower() for host in settings.LTI_PRIVATE_HOSTS})


def check_address(url: str) -> None:
    """A name that resolves differently a moment later gains nothing: a private server lacks its certificate."""
    if is_allowed_private(url):
        return
    parts = parse_url(url)
    if parts.scheme != "https" or not parts.host:
        raise AddressRefused(f"{parts.host} is not an HTTPS address")
    try:
        found = socket.getaddrinfo(parts.host.strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise requests.ConnectionError(f"{parts.host} was not found") from error
    if not all(ip_address(entry[4][0]).is_global for entry in found):
        raise AddressRefused(f"{parts.host} is not a public address")


class GuardedSession(requests.Session):
    """Checks each address, follows no redirect and never waits for ever."""

    def __init__(self) -> None:
        super().__init__()
        # Canvas refuses requests that have no user agent.
        self.headers["User-Agent"] = f"Forethought ({settings.PUBLIC_URL})"

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        check_address(request.url or "")
        options.update(timeout=TIMEOUT, allow_redirects=False)
        response = super().send(request, **options)
        if 300 <= response.status_code < 400:
            # requests counts a redirect as a success, which would mark a grade as sent.
            raise requests.TooManyRedirects(response=response)
        return response


def describe(error: Exception) -> str:
    """What went wrong, without the address, whose query may hold a token or a user's id."""
    if isinstance(error, AddressRefused):
        return f"{error}. FORETHOUGHT_PRIVATE_HOSTS can allow it."
    if isinstance(error, requests.RequestException) and error.response is not None:
        return f"HTTP {error.response.status_code}"
    return type(error).__name__
