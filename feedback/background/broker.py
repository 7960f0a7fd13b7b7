"""Direct use of the Redis server that carries the queues."""

from functools import cache

from django.conf import settings
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry


def broker(patience: float = 0) -> Redis:
    """A client that gives up quickly. `patience` is for a command that is meant to block for so many seconds."""
    return _client(settings.REDIS_URL, settings.REDIS_TIMEOUT + round(patience + 0.5))


def leave_note(name: str, seconds: int) -> None:
    """Put an item on a list, which wakes whoever waits on it. The list is gone after `seconds`."""
    together = broker().pipeline()
    together.rpush(name, 1)
    together.expire(name, seconds)
    together.execute()


@cache
def _client(url: str, timeout: float) -> Redis:
    return Redis.from_url(
        url, socket_timeout=timeout, socket_connect_timeout=settings.REDIS_TIMEOUT, retry=Retry(NoBackoff(), 0)
    )
