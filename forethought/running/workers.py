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
from multiprocessing.connection import wait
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


def run_workers(queues: list[str]) -> None:
    """Keep one process working on each entry of `queues` until this one is told to stop."""
    tasks = import_module("feedback.tasks")
    if HINTS in queues:
        # Before the fork, so that the workers share one copy of the encoder, in memory and in the processor's cache.
        tasks.warm_up()
    gc.freeze()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    processes = [_start(queue) for queue in queues]
    try:
        while True:
            wait([process.sentinel for process in processes])
            time.sleep(1)
            for place, process in enumerate(processes):
                if not process.is_alive():
                    logger.warning("A %s worker ended with status %s and is replaced", process.name, process.exitcode)
                    processes[place] = _start(process.name)
    except KeyboardInterrupt:
        pass
    finally:
        _stop(processes)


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


def _work(queue: str, parent: int) -> None:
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
