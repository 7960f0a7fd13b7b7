"""The address guard. Names are resolved by a mock, and nothing is sent except to this test's own server."""

import socket

import pytest
import requests

from lti import outbound
from lti.outbound import AddressRefused, GuardedSession, check_address
from tests.lti.platforms.server import Reply, Server


@pytest.fixture
def resolving_to(monkeypatch, settings):
    settings.LTI_PRIVATE_HOSTS = []

    def answer(*addresses):
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: [(0, 0, 0, "", (each, 0)) for each in addresses])

    return answer


@pytest.mark.parametrize(
    "address", ["127.0.0.1", "10.1.2.3", "169.254.0.9", "100.64.0.1", "0.0.0.0", "::1", "fd00::1", "::ffff:10.1.2.3"]
)
def test_a_name_with_any_private_address_is_refused(resolving_to, address):
    resolving_to("93.184.216.34", address)
    with pytest.raises(AddressRefused):
        check_address("https://lms.test/")


def test_a_public_address_needs_https(resolving_to):
    resolving_to("93.184.216.34")
    check_address("https://lms.test/")
    with pytest.raises(AddressRefused):
        check_address("http://lms.test/")


def test_the_admin_can_allow_a_host_or_one_of_its_ports(resolving_to, settings):
    resolving_to("10.1.2.3")
    settings.LTI_PRIVATE_HOSTS = ["Moodle.test", " other.test:8080"]
    check_address("http://moodle.test:81/")
    check_address("https://other.test:8080/")
    for url in ("https://other.test/", "https://sub.moodle.test/", "https://moodle.test@third.test/"):
        with pytest.raises(AddressRefused):
            check_address(url)


def test_a_redirect_is_an_error_and_is_not_followed():
    with Server() as server, pytest.raises(requests.TooManyRedirects):
        server.interrupt("/first", Reply(status=307, headers={"Location": "/second"}))
        GuardedSession().get(f"{server.url}/first")
    assert len(server.calls) == 1


def test_a_server_that_never_answers_times_out(monkeypatch):
    monkeypatch.setattr(outbound, "TIMEOUT", (1, 0.05))
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(requests.Timeout):
        GuardedSession().get(f"http://127.0.0.1:{silent.getsockname()[1]}/")
