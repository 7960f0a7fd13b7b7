"""`/healthz`: whether each part of the site answers."""

import time
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Semaphore
from uuid import uuid4

from celery import shared_task
from django.conf import settings
from django.db import Error as DatabaseError
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from kombu.exceptions import OperationalError
from redis import RedisError

from feedback.background.broker import broker, leave_note
from feedback.background.queue import answers_in_process
from feedback.background.sweeper import every

# Hint workers read this queue in turn with their own, so a burst of drafts does not look like a dead worker.
PROBES = "probes"
SECONDS_FOR_A_PROBE = 2
HEARTBEAT = "forethought:heartbeat"
SECONDS_BETWEEN_HEARTBEATS = 3
# Anyone may ask, so without a limit a dead worker's probes could use up every web thread.
MOST_WAITING = 4

_waiting = Semaphore(MOST_WAITING)
_probing = Lock()
_last_probe = {"ended": float("-inf"), "answered": False}


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 if all parts answer, otherwise 503. `?only=database,broker` asks about some of them."""
    names = request.GET["only"].split(",") if "only" in request.GET else list(PARTS)
    if not PARTS.keys() >= set(names):
        return JsonResponse({"error": f"'only' takes any of: {', '.join(PARTS)}"}, status=400)
    parts = {name: "ok" if answers(name) else "down" for name in dict.fromkeys(names)}
    healthy = "down" not in parts.values()
    return JsonResponse({"status": "ok" if healthy else "down", **parts}, status=200 if healthy else 503)


def answers(part: str) -> bool:
    try:
        return PARTS[part]()
    except (DatabaseError, OperationalError, RedisError):
        return False


@shared_task(queue=PROBES, expires=30)
def answer_probe(reply_to: str) -> None:
    if _database_answers():
        leave_note(reply_to, 30)


@every(SECONDS_BETWEEN_HEARTBEATS)
def beat() -> None:
    if settings.REDIS_URL:
        with suppress(RedisError):
            broker().set(HEARTBEAT, 1, ex=5 * SECONDS_BETWEEN_HEARTBEATS)


def _database_answers() -> bool:
    return MigrationRecorder.Migration.objects.exists()


def _broker_answers() -> bool:
    return not settings.REDIS_URL or bool(broker().ping())


def _worker_answers() -> bool:
    """Requests share one probe a second. Those beyond the limit get the last answer without waiting for the next."""
    if _waiting.acquire(blocking=False):
        try:
            with _probing:
                if time.monotonic() - _last_probe["ended"] > 1:
                    _probe()
        finally:
            _waiting.release()
    return bool(_last_probe["answered"])


def _probe() -> None:
    answered = False
    try:
        answered = _probe_over_redis() if settings.REDIS_URL else answers_in_process(SECONDS_FOR_A_PROBE)
    finally:
        _last_probe.update(ended=time.monotonic(), answered=answered)


def _probe_over_redis() -> bool:
    reply_to = f"forethought:probe:{uuid4()}"
    broker().ltrim(PROBES, 0, 20)
    answer_probe.apply_async([reply_to], retry=False)
    return broker(SECONDS_FOR_A_PROBE).blpop([reply_to], SECONDS_FOR_A_PROBE) is not None


def _sweeper_answers() -> bool:
    return not (settings.REDIS_URL and settings.SWEEPER_RUNS) or bool(broker().exists(HEARTBEAT))


PARTS: dict[str, Callable[[], bool]] = {
    "database": _database_answers,
    "broker": _broker_answers,
    "worker": _worker_answers,
    "sweeper": _sweeper_answers,
}
