"""One way to start a Celery task, whether there are workers behind Redis or only this process."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from threading import Timer
from typing import Any

from celery import Task
from django.conf import settings
from django.db import close_old_connections, transaction
from kombu.exceptions import OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)

HINTS, BACKGROUND, TRAINING = "hints", "background", "training"
# Each queue has threads of its own, so that slow work in one never holds up another.
THREADS = {HINTS: 2, BACKGROUND: 4, TRAINING: 1}

_pools = {queue: ThreadPoolExecutor(count, thread_name_prefix=queue) for queue, count in THREADS.items()}
_broker_is_down_until = 0.0


def enqueue(task: Task, *args: Any, delay: float = 0) -> None:
    """Run `task(*args)` after the current transaction commits. If the task is lost, a sweep must queue it again."""
    if settings.TASKS_RUN_INLINE:
        task(*args)
    else:
        after_commit(partial(_publish if settings.REDIS_URL else _hand_to_thread, task, args, delay))


def after_commit(action: Callable[[], None]) -> None:
    if settings.TASKS_RUN_INLINE:
        action()
    else:
        transaction.on_commit(action)


def run_apart(job: Callable[..., object], *args: Any) -> None:
    """Run a job on a long-lived thread, which must outlast both the job's failure and a restart of the database."""
    try:
        close_old_connections()
        job(*args)
    except Exception:
        logger.exception("%s failed", job.__name__)


def answers_in_process(seconds: float) -> bool:
    """Whether this process's hint threads get to new work within `seconds`."""
    return bool(wait([_pools[HINTS].submit(bool)], seconds).done)


def _publish(task: Task, args: tuple[Any, ...], delay: float) -> None:
    global _broker_is_down_until
    started = time.monotonic()
    if started < _broker_is_down_until:
        return
    try:
        task.apply_async(args, countdown=delay or None, retry=False)
    except (OperationalError, RedisError):
        # A broker that hangs would otherwise cost every request its full time-out. One that refuses costs nothing.
        _broker_is_down_until = started + 5 * (time.monotonic() - started)
        logger.warning("Redis cannot be reached, so %s waits for the sweeper", task.name)


def _hand_to_thread(task: Task, args: tuple[Any, ...], delay: float) -> None:
    if delay:
        timer = Timer(delay, _hand_to_thread, (task, args, 0))
        timer.daemon = True
        timer.start()
    else:
        _pools[getattr(task, "queue", None) or BACKGROUND].submit(run_apart, task, *args)
