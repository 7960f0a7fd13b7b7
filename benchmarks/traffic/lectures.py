"""The load benchmark's cases in which students wait for an answer."""

import asyncio
from contextlib import asynccontextmanager, suppress
from functools import partial
from types import SimpleNamespace

from benchmarks.traffic.people import POLL, Person
from benchmarks.traffic.timing import Timings, in_turn, on_schedule, until

# Five concepts and two misconceptions. It has no question, so each first draft also earns a grade.
PROBLEM = "measuring_g"
LABELS = 60
TRIVIAL = "/healthz?only=broker"


async def idle(stage, report, scale):
    _, students = await _class_of(stage, 200 * scale)
    async with _watching(stage) as seen:
        timings = await in_turn(_checks(stage, students), pause=0.05)
    _add(report, "idle", "One student at a time", 60, timings, seen)


async def launches(stage, report, scale):
    students = stage.students(await stage.backstage("add_activity", PROBLEM), round(1000 * scale))
    async with _watching(stage) as seen:
        timings = await on_schedule([student.launch for student in students], 30 * scale, stage.random)
    _add(report, "launch", f"{len(students):,} launches in {30 * scale:g} s, to the first page", 300, timings, seen)


async def lecture(stage, report, scale):
    activity, students = await _class_of(stage, 3000 * scale)
    texts = [stage.text(activity) for _ in students]
    async with _dashboards(stage, activity) as dashboards:
        # The page saves at most every 30 s, so two minutes of typing make four saves.
        saves = [
            partial(student.autosave, text[: len(text) * quarter // 4 - 1])
            for quarter in range(1, 5)
            for student, text in zip(students, texts, strict=True)
        ]
        async with _watching(stage) as seen:
            timings = await on_schedule(saves, 120 * scale, stage.random)
        _add(report, "autosave", f"{len(saves):,} autosaves in {120 * scale:g} s", None, timings, seen)
        timings, seen = await _submitting(stage, students, 60 * scale, texts)
    case = f"Lecture: {len(students):,} submit in {60 * scale:g} s, two dashboards open"
    _add(report, "lecture", case, 200, timings, seen, f"dashboards p95 {dashboards.percentile(95):.0f} ms")
    await _drain(stage, report, students)


async def retraining(stage, report, scale):
    activity, students = await _class_of(stage, 3000 * scale)
    tokens = []

    async def keep_training():
        token = await stage.backstage("scorer_token", activity["pk"])
        if token not in tokens:
            tokens.append(token)
            await stage.backstage("teach", activity["pk"], 30)

    async with _dashboards(stage, activity), _repeating(keep_training, 1):
        timings, seen = await _submitting(stage, students, 60 * scale)
    trained = f"training was always due or running, and finished {len(tokens) - 1} times"
    _add(report, "retraining", "The same while the scorer retrains", 400, timings, seen, trained)
    await _drain(stage, None, students)


async def burst(stage, report, scale):
    _, students = await _class_of(stage, 500 * scale)
    timings, seen = await _submitting(stage, students, 0)
    slowest, failed = round(timings.percentile(100) / 1000, 1), len(timings.failures)
    report.add(
        f"{len(students):,} submit in the same instant",
        "all have a hint in 10 s",
        f"{slowest} s, {failed} failed",
        "yes" if slowest <= 10 and not failed else "NO",
        _beside(timings, seen),
        burst_seconds=slowest,
        burst_failed=failed,
    )


async def one_process(stage, report, scale):
    _, students = await _class_of(stage, 300 * scale)
    timings, seen = await _submitting(stage, students, 30 * scale)
    _add(
        report, "one_process", f"No PostgreSQL or Redis: {len(students)} submit in {30 * scale:g} s", 300, timings, seen
    )


async def _class_of(stage, size):
    activity = await stage.backstage("add_activity", PROBLEM, LABELS)
    return activity, await stage.launched(stage.students(activity, round(size)))


def _checks(stage, students, texts=None):
    texts = texts or [stage.text(student.activity) for student in students]
    return [partial(student.check, text) for student, text in zip(students, texts, strict=True)]


async def _submitting(stage, students, seconds, texts=None):
    """After its hint each page goes on asking whether the LMS has the grade. That is load, but is not timed."""
    watchers = []

    async def check_and_watch(student, check):
        await check()
        watchers.append(asyncio.create_task(student.watch_grade()))

    checks = [partial(check_and_watch, *pair) for pair in zip(students, _checks(stage, students, texts), strict=True)]
    async with _watching(stage) as seen:
        timings = await on_schedule(checks, seconds, stage.random)
    for watcher in watchers:
        watcher.cancel()
    await asyncio.gather(*watchers, return_exceptions=True)
    return timings, seen


async def _drain(stage, report, students):
    async def all_graded():
        return all(stage.lms.points_of(student) for student in students if student.acknowledged)

    timings = Timings()
    await timings.time(partial(until, all_graded, 120))
    if report:
        seconds, missing = round(timings.percentile(100) / 1000), sum(not stage.lms.points_of(s) for s in students)
        result = f"{seconds} s after the last hint, {missing} missing"
        report.add("The lecture's grades reach the LMS", "", result, "", "", lecture_grades_missing=missing)


@asynccontextmanager
async def _repeating(action, pause):
    timings = Timings()

    async def repeat():
        while True:
            await timings.time(action)
            await asyncio.sleep(pause)

    task = asyncio.create_task(repeat())
    try:
        yield timings
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@asynccontextmanager
async def _dashboards(stage, activity):
    first, second = [partial((await stage.instructor(activity)).call, "GET", "/app/class/", POLL) for _ in range(2)]
    async with _repeating(first, 5) as timings, _repeating(second, 5) as others:
        yield timings
    assert not timings.failures + others.failures
    timings.milliseconds += others.milliseconds


@asynccontextmanager
async def _watching(stage):
    """What the machine was doing meanwhile: a trivial request's time, and each part's use of the CPU."""
    seen, before = SimpleNamespace(), stage.cpu_seconds()
    async with _repeating(partial(Person(stage, None, "").call, "GET", TRIVIAL), 0.2) as seen.trivial:
        yield seen
    seen.cpu = {part: used - before[part] for part, used in stage.cpu_seconds().items()}


def _beside(timings, seen):
    cpu = ", ".join(f"{part} {1000 * used / len(timings.milliseconds):.1f}" for part, used in seen.cpu.items())
    return f"{timings.rate}/s achieved; trivial request p95 {seen.trivial.percentile(95):.0f} ms; CPU ms each: {cpu}"


def _add(report, name, case, target, timings, seen, *remarks):
    p95, failed = timings.percentile(95), len(timings.failures)
    figures = {
        "p50_ms": timings.percentile(50),
        "p95_ms": p95,
        "failed": failed,
        "per_second": timings.rate,
        "trivial_p95_ms": seen.trivial.percentile(95),
        "generator_cpu_percent": round(100 * seen.cpu["generator"] / timings.seconds),
    }
    report.add(
        case,
        f"p95 ≤ {target} ms" if target else "",
        f"p50 {figures['p50_ms']:.0f} ms, p95 {p95:.0f} ms, {failed} failed",
        "" if target is None else "yes" if p95 <= target and not failed else "NO",
        "; ".join([_beside(timings, seen), *remarks, *timings.failures[:1]]),
        **{f"{name}_{figure}": value for figure, value in figures.items()},
    )
