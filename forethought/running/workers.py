"""Celery workers, each a process of its own, under a parent that replaces any that dies."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import time
from contextlib import suppress
from importlib import import_module
from multiprocessing.process import BaseProcess
from threading import Thread

from feedback.background import sweeper
from feedback.background.queue import BACKGROUND, HINTS, THREADS, TRAINING
from forethought.celery import app
from forethought.running import health

logger = logging.getLogger(__name__)

# Any lower priority, and grades and the sweeper would stall on a machine that is kept busy.
NICENESS = 10
SECONDS_TO_FINISH = 8
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)

_received: list[int] = []


def run_workers(queues: list[str]) -> None:
    """Keep one process working on each entry of `queues` until this one is told to stop."""
    # A handler that raised would be ignored during a fork, so these only take note.
    for number in STOP_SIGNALS:
        signal.signal(number, lambda number, _frame: _received.append(number))
    tasks = import_module("feedback.tasks")
    if HINTS in queues:
        # Before the fork, so that the workers share one copy of the encoder, in memory and in the processor's cache.
        tasks.warm_up()
    gc.freeze()
    processes: dict[int, BaseProcess] = {}
    try:
        while not _received:
            for place, queue in enumerate(queues):
                if place in processes and (status := processes[place].exitcode) is not None:
                    logger.warning("A %s worker ended with status %s and is replaced", queue, status)
                    del processes[place]
                if place not in processes:
                    processes[place] = _start(queue)
            time.sleep(1)
    finally:
        _stop(list(processes.values()))


def _start(queue: str) -> BaseProcess:
    process = multiprocessing.get_context("fork").Process(target=_work, args=(queue, os.getpid()), name=queue)
    process.start()
    return process


def _stop(processes: list[BaseProcess]) -> None:
    for process in processes:
        process.terminate()
    deadline = time.monotonic() + SECONDS_TO_FINISH
    for process in processes:
        process.join(max(0, deadline - time.monotonic()))
        process.kill()
        process.join()


def _work(queue: str, parent: int) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    if _received:
        return
    Thread(target=_end_with, args=(parent,), daemon=True).start()
    if queue != HINTS:
        os.nice(NICENESS)
    if queue == TRAINING and sys.platform == "linux":
        # However nice it is, a busy process is given a core to itself while the hint workers share the other.
        with suppress(OSError):  # Some sandboxes have only the ordinary policy.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    if queue == BACKGROUND:
        sweeper.start()
        # With a prefetch limit, Celery's thread pool pauses for a second whenever it reaches that limit.
        pool = {"pool": "threads", "concurrency": THREADS[queue], "prefetch_multiplier": 0}
    else:
        pool = {"pool": "solo", "concurrency": 1}
    app.Worker(
        queues=[queue, health.PROBES] if queue == HINTS else [queue],
        hostname=f"{queue}-{os.getpid()}",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
        **pool,
    ).start()


def _end_with(parent: int) -> None:
    """A parent that is killed outright would otherwise leave its workers running an old release for ever."""
    while os.getppid() == parent:
        time.sleep(1)
    os.kill(os.getpid(), signal.SIGTERM)
