"""Lets a request wait briefly for a task. An announcement is only a nudge: the result itself is in the database."""

from collections import OrderedDict
from contextlib import suppress
from functools import partial
from threading import BoundedSemaphore, Condition

from django.conf import settings
from redis import RedisError

from feedback.background.broker import broker, leave_note
from feedback.background.queue import after_commit

# Without a cap, a dead worker would leave every web thread waiting.
MOST_WAITERS = 8
SECONDS_KEPT_IN_REDIS = 60
MOST_KEPT_IN_PROCESS = 10_000

_places = BoundedSemaphore(MOST_WAITERS)
_news = Condition()
_announced: OrderedDict[str, None] = OrderedDict()


def wait_for(key: str, seconds: float) -> bool:
    """Whether `key` was announced lately or within `seconds`. False at once when too many wait or Redis is down."""
    if seconds <= 0 or not _places.acquire(blocking=False):
        return False
    try:
        if settings.REDIS_URL:
            # Moving the item onto its own list leaves it there for every other waiter.
            return broker(seconds).brpoplpush(_list(key), _list(key), seconds) is not None
        with _news:
            return _news.wait_for(lambda: key in _announced, 0 if settings.TASKS_RUN_INLINE else seconds)
    except RedisError:
        return False
    finally:
        _places.release()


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
