import math
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Semaphore
from types import SimpleNamespace
from uuid import uuid4

import pytest

from feedback.background import waiting
from feedback.background.waiting import MOST_WAITERS, announce, wait_for, wait_for_a_lull
from tests.support.programs import wait_until


@pytest.fixture(autouse=True)
def nobody_has_waited(monkeypatch):
    monkeypatch.setattr(waiting, "_last_wait_ended", {True: -math.inf, False: -math.inf})
    monkeypatch.setattr(waiting, "time", SimpleNamespace(monotonic=lambda: 0))


@pytest.fixture
def key():
    return str(uuid4())


def test_an_announcement_that_comes_first_is_not_lost(either_way, key):
    assert not wait_for(key, 0.01)
    announce(key)
    assert wait_for(key, 30)
    assert wait_for(key, 30)
    assert not wait_for(f"not {key}", 0.01)


def test_one_waiter_too_many_is_turned_away_and_all_the_rest_are_woken(either_way, key):
    with ThreadPoolExecutor(MOST_WAITERS + 1) as threads:
        waiters = as_completed([threads.submit(wait_for, key, 60) for _ in range(MOST_WAITERS + 1)], timeout=30)
        assert next(waiters).result() is False
        announce(key)
        assert [waiter.result() for waiter in waiters] == [True] * MOST_WAITERS


def test_the_cap_is_lifted_while_waits_succeed_and_returns_with_the_first_miss(either_way, key, monkeypatch):
    announce(key)
    assert wait_for(key, 30)
    monkeypatch.setattr(waiting, "_places", Semaphore(0))
    assert wait_for(key, 30)
    assert not wait_for(f"not {key}", 0.01)
    assert not wait_for(key, 30)


def test_a_lull_comes_when_the_last_waiter_is_woken(either_way, key):
    assert wait_for_a_lull(0)
    with ThreadPoolExecutor(2) as threads:
        waiter = threads.submit(wait_for, key, 60)
        wait_until(lambda: not wait_for_a_lull(0))
        lull = threads.submit(wait_for_a_lull, 60)
        announce(key)
        assert waiter.result(30) and lull.result(30)


def test_nobody_waits_on_a_dead_redis(in_redis, redis_server, transactional_db, key):
    redis_server.kill()
    announce(key)
    assert not wait_for(key, 600)
    redis_server.start()
    announce(key)
    assert wait_for(key, 30)
