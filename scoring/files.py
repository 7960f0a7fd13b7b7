"""Problem files: YAML or JSON in, YAML out."""

import base64
from pathlib import Path

import yaml

from scoring.problem import Problem


def read_problem(data: bytes) -> Problem:
    return Problem.from_dict(yaml.safe_load(data))


def load_problem(source: str | Path) -> Problem:
    from scoring import library

    path = Path(source)
    if not path.is_file() and str(source) in library.names():
        return library.get(str(source))
    problem = read_problem(path.read_bytes())
    if (
        problem.figure
        and not problem.figure.data
        and (beside := path.parent / Path(problem.figure.file).name).is_file()
    ):
        figure = problem.figure.model_copy(update={"data": base64.b64encode(beside.read_bytes()).decode()})
        return problem.model_copy(update={"figure": figure})
    return problem


def write_problem(problem: Problem) -> str:
    return yaml.safe_dump(problem.to_dict(), allow_unicode=True, sort_keys=False)
