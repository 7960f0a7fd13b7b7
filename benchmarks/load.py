"""How fast a site answers under load. `make bench-load ARGS=--help` lists the options."""

import asyncio
import os

import click

from benchmarks.traffic import lectures, sizes
from benchmarks.traffic.report import Report
from benchmarks.traffic.stage import Stage

# Cases in one group share a site.
GROUPS = [
    ({}, [lectures.idle, lectures.launches, lectures.lecture, lectures.retraining, lectures.burst]),
    ({"one_process": True}, [lectures.one_process]),
    ({}, [sizes.pages, sizes.dashboard, sizes.activities]),
    ({}, [sizes.problems]),
]
NAMES = [case.__name__ for _, cases in GROUPS for case in cases]


async def run(names, scale):
    report = Report("Case", "Target", "Result", "Met", "Beside it")
    report.figures |= {"scale": scale, "cores": len(os.sched_getaffinity(0))}
    for options, cases in GROUPS:
        if chosen := [case for case in cases if case.__name__ in names]:
            async with Stage(**options) as stage:
                for case in chosen:
                    await case(stage, report, scale)
    report.print()


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(NAMES))
@click.option("--scale", default=1.0, help="Multiplies numbers of people and durations alike, so rates stay the same.")
def main(cases, scale):
    """Run the named cases, or all of them."""
    asyncio.run(run(cases or NAMES, scale))


if __name__ == "__main__":
    main()
