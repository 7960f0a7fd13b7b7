"""The problems that come with Forethought. All are model-written."""

from functools import cache
from pathlib import Path

from scoring.files import load_problem
from scoring.problem import Problem

PROBLEMS = Path(__file__).parent / "problems"


def names() -> list[str]:
    return sorted(path.stem for path in PROBLEMS.glob("*.yaml"))


@cache
def get(name: str) -> Problem:
    """The problem with its figure embedded. Raises KeyError for a name that is not in the library."""
    if name not in names():
        raise KeyError(name)
    return load_problem(PROBLEMS / f"{name}.yaml")
