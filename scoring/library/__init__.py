"""The problems that come with Forethought, and the demo's sample class. All are model-written."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from scoring.problem import Problem

PROBLEMS = Path(__file__).parent / "problems"
SAMPLES = Path(__file__).parent / "samples"


@dataclass(frozen=True)
class SampleDraft:
    """`labels` has a model's 0 or 1 for each concept and misconception."""

    text: str
    labels: dict[str, int]


@dataclass(frozen=True)
class SampleStudent:
    """`choice` is the index of their answer, from 0, or None if they gave none."""

    drafts: tuple[SampleDraft, ...]
    choice: int | None


def names() -> list[str]:
    return sorted(path.stem for path in PROBLEMS.glob("*.yaml"))


@cache
def get(name: str) -> Problem:
    """The problem with its figure embedded. Raises KeyError for a name that is not in the library."""
    from scoring.files import load_problem  # That module imports this one.

    if name not in names():
        raise KeyError(name)
    return load_problem(PROBLEMS / f"{name}.yaml")


def sample_class(name: str = "ballistic_pendulum") -> list[SampleStudent]:
    """Model-written, model-labelled work on a library problem. It shows the pages and says nothing about accuracy."""
    ids = [idea.id for idea in get(name).ideas]
    return [
        SampleStudent(
            tuple(
                SampleDraft(draft["text"], {i: int(i in draft["shows"]) for i in ids}) for draft in student["drafts"]
            ),
            student.get("choice"),
        )
        for student in yaml.safe_load((SAMPLES / f"{name}.yaml").read_bytes())
    ]
