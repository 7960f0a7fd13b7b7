"""The things that go wrong. Each is called while students are at work, and mends only what an admin's tools would."""

import asyncio
from contextlib import suppress
from uuid import uuid4

import psutil

from benchmarks.traffic.timing import until

RAISES = "This draft makes the scorer raise."
KILLS_ITS_WORKER = "This draft kills its worker."


async def worker_killed(stage, activity):
    """Each worker dies at a moment when it is at work."""
    parts = stage.processes()
    for worker in [*parts["hints"], parts["background"][0]]:
        async with asyncio.timeout(60):
            while not any(thread.status() == psutil.STATUS_RUNNING for thread in _threads(worker)):
                await asyncio.sleep(0.001)
        await asyncio.sleep(0.002)
        worker.kill()
        await asyncio.sleep(1)


async def web_killed(stage, activity):
    """Without Redis, this is the whole site."""
    stage.site.web.kill()
    await asyncio.sleep(2)
    stage.site.web.start()


async def redis_emptied(stage, activity):
    """The workers are paused first, so that there are tasks to lose."""
    workers = stage.processes()["hints"]
    for worker in workers:
        worker.suspend()
    await asyncio.sleep(1)
    stage.redis.kill()
    for worker in workers:
        worker.resume()
    await asyncio.sleep(2)
    await asyncio.to_thread(stage.redis.start)


async def redis_frozen(stage, activity):
    """It takes connections and never answers, as when its machine is cut off."""
    (redis,) = stage.redis.family()
    redis.suspend()
    await asyncio.sleep(8)
    redis.resume()


async def postgresql_restarted(stage, activity):
    await asyncio.to_thread(stage.postgresql.stop)
    await asyncio.sleep(2)
    await asyncio.to_thread(stage.postgresql.start)


async def lms_failing(stage, activity):
    for failure in ("silence", 429, 500):
        stage.lms.failure = failure

        async def was_met(failure=failure):
            return stage.lms.failures_met[failure] > 0

        assert await until(was_met, 90), f"The tool never called the LMS while it answered with {failure}"
    stage.lms.failure = None


async def scorer_damaged(stage, activity):
    await stage.backstage("damage_scorer", activity["pk"])
    assert await until(lambda: stage.backstage("scorer_is_whole", activity["pk"]), 120), "It was not fitted again"


async def poisoned_drafts(stage, activity):
    students = await stage.launched(stage.students(activity, 2))
    for student, poison in zip(students, [RAISES, KILLS_ITS_WORKER], strict=True):
        await student.submit(f"{stage.text(activity)} {poison}", str(uuid4()))
    return students


def _threads(process):
    for thread in process.threads():
        with suppress(psutil.NoSuchProcess):
            yield psutil.Process(thread.id)
