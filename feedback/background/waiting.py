"""Lets a request wait briefly for a task. An announcement is only a nudge: the result itself is in the database."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import BoundedSemaphore, Condition

from django.conf import settings
from redis import RedisError

from feedback.background.broker import broker, leave_note
from feedback.background.queue import after_commit

# Without a cap, a dead worker would leave every web thread waiting.
MOST_WAITERS = 8
SECONDS_WARY_AFTER_A_MISS = 10
SECONDS_KEPT_IN_REDIS = 60
MOST_KEPT_IN_PROCESS = 10_000

_places = BoundedSemaphore(MOST_WAITERS)
_last_wait_ended = {True: -math.inf, False: -math.inf}
"""When a wait last ended with its announcement, and when one last ended without."""
_lull, _waiters = Condition(), 0
_news = Condition()
_announced: OrderedDict[str, None] = OrderedDict()


def wait_for(key: str, seconds: float) -> bool:
    """Whether `key` was announced lately or within `seconds`. False at once when too many wait or Redis is down."""
    has_place = _places.acquire(blocking=False)
    try:
        if not (has_place or _workers_keep_up()):
            return False
        with _counted():
            announced = _wait_in_redis(key, seconds) if settings.REDIS_URL else _wait_in_process(key, seconds)
        _last_wait_ended[announced] = time.monotonic()
        return announced
    finally:
        if has_place:
            _places.release()


def wait_for_a_lull(seconds: float) -> bool:
    """Whether a moment came, within `seconds`, in which none of this process's requests waited for a task."""
    with _lull:
        return _lull.wait_for(lambda: not _waiters, seconds)


@contextmanager
def _counted() -> Iterator[None]:
    global _waiters
    with _lull:
        _waiters += 1
    try:
        yield
    finally:
        with _lull:
            _waiters -= 1
            if not _waiters:
                _lull.notify_all()


def _workers_keep_up() -> bool:
    """Then all may wait. Turned away, they would poll, and in a burst their polls take more CPU than their hints."""
    now = time.monotonic()
    return now - _last_wait_ended[True] < 1 and now - _last_wait_ended[False] > SECONDS_WARY_AFTER_A_MISS


def _wait_in_redis(key: str, seconds: float) -> bool:
    try:
        # Moving the item onto its own list leaves it there for every other waiter.
        return broker(seconds).brpoplpush(_list(key), _list(key), seconds) is not None
    except RedisError:
        return False


def _wait_in_process(key: str, seconds: float) -> bool:
    with _news:
        return _news.wait_for(lambda: key in _announced, 0 if settings.TASKS_RUN_INLINE else seconds)


def announce(key: str) -> None:
    """Wake all who wait for `key`, now or in the next minute, once the current transaction has committed."""
    after_commit(partial(_announce_in_redis if settings.REDIS_URL else _announce_in_process, key))


def _announce_in_redis(key: str) -> None:
    with suppress(RedisError):
        leave_note(_list(key), SECONDS_KEPT_IN_REDIS)


def _announce_in_process(key: str) -> None:
    with _news:
        _announced[key] = None
        if len(_announced) > MOST_KEPT_IN_PROCESS:
            _announced.popitem(last=False)
        _news.notify_all()


def _list(key: str) -> str:
    return f"forethought:announced:{key}"
