from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event

import pytest
from django.db import OperationalError, connection

from forethought.running import health


@pytest.fixture(autouse=True)
def never_probed(db, monkeypatch):
    monkeypatch.setattr(health, "_last_probe", {"ended": float("-inf"), "answered": False})
    monkeypatch.setattr(health, "SECONDS_FOR_A_PROBE", 60)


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


def test_callers_wait_for_a_probe_that_is_under_way_but_only_so_many(monkeypatch):
    worker_answers = Event()
    monkeypatch.setattr(health, "answers_in_process", worker_answers.wait)
    with ThreadPoolExecutor(health.MOST_WAITING + 1) as pool:
        callers = as_completed([pool.submit(health.answers, "worker") for _ in range(health.MOST_WAITING + 1)])
        one_too_many = next(callers).result()
        worker_answers.set()
        assert (one_too_many, [caller.result() for caller in callers]) == (False, [True] * health.MOST_WAITING)
