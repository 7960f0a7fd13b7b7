import threading

import pytest
from django.db import connection

from feedback.background import sweeper
from tests.support.programs import wait_until


@pytest.fixture(autouse=True)
def no_other_sweeps(monkeypatch, settings):
    monkeypatch.setattr(sweeper, "SWEEPS", {})
    settings.CELERY_IMPORTS = []


def test_a_sweep_goes_on_after_losing_its_connection_and_while_another_hangs(transactional_db):
    results, release = [], threading.Event()

    @sweeper.every(0.01)
    def hang():
        release.wait()

    @sweeper.every(0.01)
    def break_the_connection():
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
            results.append(cursor.fetchone())
        if connection.vendor == "postgresql":
            connection.connection.close()
        raise OSError

    stop = sweeper.start()
    try:
        wait_until(lambda: len(results) >= 3, 30)
    finally:
        stop.set()
        release.set()
        wait_until(lambda: not {"hang", "break_the_connection"} & {thread.name for thread in threading.enumerate()})
    assert set(results) == {(1,)}


def test_the_sweeper_can_be_switched_off(settings):
    settings.SWEEPER_RUNS = False

    @sweeper.every(60)
    def unwanted():
        pass

    sweeper.start()
    assert "unwanted" not in {thread.name for thread in threading.enumerate()}
