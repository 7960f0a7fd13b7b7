"""Sending on a schedule, whatever the server does, and timing from when each was due."""

import asyncio
import math
import time
from dataclasses import dataclass, field

from benchmarks.traffic.people import Failed


@dataclass
class Timings:
    milliseconds: list[float] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    seconds: float = 0

    def percentile(self, percent):
        ordered = sorted(self.milliseconds)
        return round(ordered[math.ceil(len(ordered) * percent / 100) - 1], 1)

    @property
    def rate(self):
        return round((len(self.milliseconds) - len(self.failures)) / self.seconds, 1)

    async def time(self, action, due=None):
        due = due or time.monotonic()
        try:
            await action()
        except Failed as failure:
            self.failures.append(str(failure))
        self.milliseconds.append((time.monotonic() - due) * 1000)


async def on_schedule(actions, seconds, random):
    """Start the actions in their order at random moments, as independent people would."""
    timings, start = Timings(), time.monotonic()
    moments = sorted(start + random.uniform(0, seconds) for _ in actions)
    async with asyncio.TaskGroup() as group:
        for action, due in zip(actions, moments, strict=True):
            if (early := due - time.monotonic()) > 0:
                await asyncio.sleep(early)
            group.create_task(timings.time(action, due))
    timings.seconds = time.monotonic() - start
    return timings


async def in_turn(actions, at_once=1, pause=0.0):
    timings, start, waiting = Timings(), time.monotonic(), iter(actions)

    async def take_turns():
        for action in waiting:
            await timings.time(action)
            await asyncio.sleep(pause)

    await asyncio.gather(*(take_turns() for _ in range(at_once)))
    timings.seconds = time.monotonic() - start
    return timings


async def until(condition, seconds):
    """Whether the awaited condition came true in time."""
    deadline = time.monotonic() + seconds
    while not (met := await condition()) and time.monotonic() < deadline:
        await asyncio.sleep(0.5)
    return met
