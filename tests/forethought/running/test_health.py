import pytest
from django.db import OperationalError, connection

from forethought.running import health


@pytest.fixture(autouse=True)
def never_probed(db, monkeypatch):
    monkeypatch.setitem(health._last_probe, "ended", float("-inf"))


def test_a_site_in_one_process_is_healthy_under_any_host_name_and_without_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    response = client.get("/healthz", headers={"Host": "web:8000"})
    assert response.json() == dict.fromkeys(["status", *health.PARTS], "ok")


def test_a_failing_database_is_named_and_other_parts_can_be_asked_alone(client):
    def refuse(*_):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        response = client.get("/healthz")
        assert (response.status_code, response.json()["database"]) == (503, "down")
        assert client.get("/healthz?only=broker").status_code == 200
    assert client.get("/healthz?only=everything").status_code == 400
