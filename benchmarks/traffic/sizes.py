"""The load benchmark's cases in which the site holds a lot."""

import re
from functools import partial
from pathlib import Path

from benchmarks.traffic.lectures import LABELS, PROBLEM
from benchmarks.traffic.timing import in_turn
from scoring import library

REPEATS = 10
PAGES = {
    "projector": "/app/projector/",
    "course": "/app/course/",
    "sentences": "/app/class/sentences/model/",
    "labelling": "/app/labelling/",
    "detector": "/app/labelling/detector/",
    "editor": "/app/problem/",
    "settings": "/app/settings/",
    "import and export": "/app/transfer/",
    "CSV export": "/app/transfer/terms/{term}/names.csv",
    "Excel export": "/app/transfer/terms/{term}/names.xlsx",
}


async def dashboard(stage, report, scale):
    """The usual class, and then one ten times as large."""
    for name, times in [("dashboard", 1), ("dashboard_10x", 10)]:
        students, drafts = round(3000 * scale * times), round(10_000 * scale * times)
        activity, instructor = await _taught_class(stage, students, drafts)
        summary, student_list = [await _slowest(instructor, path) for path in ("/app/class/", "/app/students/")]
        hint, memory = await _hint_time(stage, activity), _peak_megabytes(stage, "web")
        report.add(
            f"Dashboard for {students:,} students with {drafts:,} drafts",
            f"≤ {300 * times:,} ms",
            f"{summary:.0f} ms, the slowest of {REPEATS}",
            "yes" if summary <= 300 * times else "NO",
            f"student list {student_list:.0f} ms; a hint {hint:.0f} ms; a web process's peak {memory} MB",
            **{f"{name}_ms": summary, f"{name}_hint_ms": hint, f"{name}_web_mb": memory},
        )


async def pages(stage, report, scale):
    """The instructor's other pages, for the usual class."""
    activity, instructor = await _taught_class(stage, round(3000 * scale), round(10_000 * scale))
    paths = {name: path.format(**activity) for name, path in PAGES.items()}
    times = {name: await _slowest(instructor, path, repeats=2) for name, path in paths.items()}
    listed = ", ".join(f"{name} {times[name]:,.0f}" for name in sorted(times, key=times.get, reverse=True))
    report.add(f"Other pages for {round(3000 * scale):,} students, in ms", "", listed, "", "the slower of two")


async def activities(stage, report, scale):
    """Courses of ten activities, each with a class of ten."""
    made, earlier = 0, None
    for wanted in (round(100 * scale), round(1000 * scale)):
        for number in range(made, wanted):
            activity = await stage.backstage("add_activity", PROBLEM, 0, f"many-{number // 10}")
            ids = await stage.backstage("add_class", activity["pk"], 10, 20)
            stage.lms.rosters.setdefault(activity["course"], set()).update((lms_id, "Learner") for lms_id in ids)
        made = wanted
        await stage.backstage("analyse")
        instructor = await stage.instructor(activity)
        launch = (await in_turn([student.launch for student in stage.students(activity, REPEATS)])).percentile(50)
        hint, summary = await _hint_time(stage, activity), await _slowest(instructor, "/app/class/")
        total = launch + hint + summary
        report.add(
            f"A site with {made:,} activities",
            "no more than 10 times the row above" if earlier else "",
            f"a launch {launch:.0f} ms, a hint {hint:.0f} ms, the dashboard {summary:.0f} ms",
            "" if earlier is None else "yes" if total <= 10 * earlier else "NO",
            f"a hint worker's peak {_peak_megabytes(stage, 'hints')} MB",
            **{f"activities_{made}_hint_ms": hint},
        )
        earlier = total


async def problems(stage, report, scale):
    """Each has a fitted scorer of its own, and enough students that both hint workers come to hold nearly all."""
    names = [name for name in library.names() if library.get(name).language == "en"]
    how_many = round(200 * scale)
    for number in range(how_many):
        activity = await stage.backstage("add_activity", names[number % len(names)], 12)
        await _hint_time(stage, activity, students=4)
    memory = _peak_megabytes(stage, "hints")
    report.add(
        f"A worker serving {how_many} problems",
        "≤ 500 MB",
        f"{memory} MB",
        "yes" if memory <= 500 else "NO",
        "peak resident memory of the larger hint worker",
        worker_mb=memory,
    )


async def _taught_class(stage, students, drafts):
    activity = await stage.backstage("add_activity", PROBLEM, LABELS)
    ids = await stage.backstage("add_class", activity["pk"], students, drafts)
    stage.lms.rosters[activity["course"]] = {(lms_id, "Learner") for lms_id in ids}
    await stage.backstage("analyse")
    return activity, await stage.instructor(activity)


async def _slowest(person, path, repeats=REPEATS):
    timings = await in_turn([partial(person.call, "GET", path)] * repeats)
    assert not timings.failures, timings.failures
    return timings.percentile(100)


async def _hint_time(stage, activity, students=REPEATS):
    people = await stage.launched(stage.students(activity, students))
    timings = await in_turn([partial(student.check, stage.text(activity)) for student in people])
    assert not timings.failures, timings.failures
    return timings.percentile(50)


def _peak_megabytes(stage, part):
    statuses = [Path(f"/proc/{process.pid}/status").read_text() for process in stage.processes()[part]]
    return max(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses) * 1024 // 10**6
