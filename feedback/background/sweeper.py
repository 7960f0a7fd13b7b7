"""Periodic work, such as queueing again what was lost. It keeps no state in Redis, so it outlasts Redis."""

from collections.abc import Callable
from importlib import import_module
from threading import Event, Thread
from typing import TypeVar

from django.conf import settings
from django.db import connections

from feedback.background.queue import run_apart

Sweep = TypeVar("Sweep", bound=Callable[[], object])

SWEEPS: dict[Callable[[], object], float] = {}


def every(seconds: float) -> Callable[[Sweep], Sweep]:
    """Have the function run at start-up and then after each pause of `seconds`. Several hosts may run it at once."""

    def register(sweep: Sweep) -> Sweep:
        SWEEPS[sweep] = seconds
        return sweep

    return register


def start() -> Event:
    """Start a thread for each sweep, so that a slow one delays no other. Setting the returned event ends them."""
    stop = Event()
    for module in settings.CELERY_IMPORTS:
        import_module(module)
    if settings.SWEEPER_RUNS:
        for sweep, seconds in SWEEPS.items():
            Thread(target=_repeat, args=(sweep, seconds, stop), name=sweep.__name__, daemon=True).start()
    return stop


def _repeat(sweep: Callable[[], object], seconds: float, stop: Event) -> None:
    while not stop.is_set():
        run_apart(sweep)
        connections.close_all()
        stop.wait(seconds)
