"""Whether anything is lost when a part fails under load. `make bench-faults ARGS=--help` lists the options."""

import asyncio
import sys
import time
from collections import Counter
from functools import partial
from uuid import uuid4

import click

from benchmarks.traffic import mishaps
from benchmarks.traffic.people import Unavailable
from benchmarks.traffic.report import Report
from benchmarks.traffic.stage import Stage
from benchmarks.traffic.timing import on_schedule, until
from scoring import library

PROBLEM = "atwood_machine"
# Half of the marks are for the answer, so that not every student's grade is the same.
GRADING = {"grading": "with_answer", "points": 10, "answer_percent": 50, "least_words": 10}
SECONDS_OF_LOAD = 12
LOSSES = ["drafts_lost", "drafts_unscored", "grades_lost"]
FAULTS = {
    "worker": ("Each worker is killed at work", mishaps.worker_killed),
    "web": ("The web server is killed", mishaps.web_killed),
    "redis": ("Redis restarts empty", mishaps.redis_emptied),
    "redis-frozen": ("Redis hangs for 8 s", mishaps.redis_frozen),
    "postgresql": ("PostgreSQL restarts", mishaps.postgresql_restarted),
    "lms": ("The LMS times out, then answers 429, then 500", mishaps.lms_failing),
    "scorer": ("The stored scorer is damaged", mishaps.scorer_damaged),
    "draft": ("One draft makes scoring raise, and one kills its worker", mishaps.poisoned_drafts),
    "one-process": ("The one-process site is killed", mishaps.web_killed),
    "no-sweeper": ("Control: Redis restarts empty with the sweeper off", mishaps.redis_emptied),
}


async def work(stage, student, choice, met):
    """Two drafts and an answer. As on the page, a request that fails is sent again, and no hint is waited for."""
    steps = [partial(student.submit, stage.text(student.activity), str(uuid4())) for _ in range(2)]
    for step in [*steps, partial(student.answer, choice)]:
        async with asyncio.timeout(180):
            while True:
                try:
                    await step()
                    break
                except Unavailable:
                    met["retried"] += 1
                    await asyncio.sleep(1)
        met["saved_without_hint"] += step in steps and student.state["draft"]["status"] == "pending"
        await asyncio.sleep(0.5)


async def try_fault(stage, mishap, how_many, patience):
    activity = await stage.backstage("add_activity", PROBLEM, 30, None, GRADING)
    students, met = await stage.launched(stage.students(activity, how_many)), Counter()
    choices = library.get(PROBLEM).answer.choices
    chosen = {student: stage.random.randrange(len(choices)) for student in students}
    actions = [partial(work, stage, student, choice, met) for student, choice in chosen.items()]
    load = asyncio.create_task(on_schedule(actions, SECONDS_OF_LOAD, stage.random))
    await asyncio.sleep(3)
    began = time.monotonic()
    poisoners = await mishap(stage, activity) or []
    assert not (failures := (await load).failures), failures

    async def has_settled():
        return not await stage.backstage("backlog", activity["pk"])

    met["settled"] = await until(has_settled, patience) and round(time.monotonic() - began)
    stored = await stage.backstage("drafts_of", activity["pk"])
    copies = Counter((lms_id, request_id, text) for lms_id, request_id, text, _ in stored)
    sent = [(student.id, *draft) for student in students + poisoners for draft in student.acknowledged.items()]
    # Only a draft that cannot be scored may be marked as failed.
    ends = {student.id: "failed" for student in poisoners}
    met["drafts"] = len(sent)
    met["drafts_lost"] = sum(copies[draft] != 1 for draft in sent) + max(0, len(stored) - len(sent))
    met["drafts_unscored"] = sum(status != ends.get(lms_id, "scored") for lms_id, _, _, status in stored)
    met["grades_lost"] = sum(
        stage.lms.points_of(student) != (10 if choices[choice].correct else 5) for student, choice in chosen.items()
    )
    logs = stage.site.logs
    met["texts_in_logs"] = sum(text[:40] in logs for _, _, text in sent)
    return met


async def run(names, how_many):
    report = Report(
        "Fault", "Drafts", "Saved, hint to come", "Requests retried", "Settled after", "Lost", "Unscored", "Grades lost"
    )
    totals, control = Counter(dict.fromkeys([*LOSSES, "texts_in_logs"], 0)), {}
    own_sites = {"one-process": {"one_process": True}, "no-sweeper": {"FORETHOUGHT_SWEEPER": "false"}}
    groups = [({}, [name for name in names if name not in own_sites])]
    groups += [(options, [name]) for name, options in own_sites.items() if name in names]
    for options, group in filter(lambda pair: pair[1], groups):
        async with Stage(DJANGO_SETTINGS_MODULE="benchmarks.traffic.faulty_settings", **options) as stage:
            for name in group:
                description, mishap = FAULTS[name]
                met = await try_fault(stage, mishap, how_many, patience=30 if name == "no-sweeper" else 180)
                counts = [met[key] for key in ("drafts", "saved_without_hint", "retried")]
                settled = f"{met['settled']} s" if met["settled"] else "never"
                report.add(description, *counts, settled, *(met[loss] for loss in LOSSES))
                if name == "no-sweeper":
                    control = {"without_sweeper": {loss: met[loss] for loss in LOSSES}}
                else:
                    totals.update({key: met[key] for key in totals})
    report.figures = dict(totals) | control
    report.print()
    return not totals.total() and all(losses["drafts_unscored"] for losses in control.values())


@click.command()
@click.argument("faults", nargs=-1, type=click.Choice(list(FAULTS)))
@click.option("--students", default=150, help=f"How many set to work within {SECONDS_OF_LOAD} s of each other.")
def main(faults, students):
    """Try the named faults, or all of them. It fails if anything is lost, or if the control shows no loss."""
    sys.exit(not asyncio.run(run(faults or list(FAULTS), students)))


if __name__ == "__main__":
    main()
