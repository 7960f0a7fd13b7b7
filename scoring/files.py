"""Problem files: YAML or JSON in, YAML out."""

import base64
import os
from pathlib import Path

import yaml

from scoring import library
from scoring.faults import ProblemError
from scoring.figures import LARGEST_FIGURE, FigureError, check_figure
from scoring.messages import Message as _
from scoring.problem import Problem
from scoring.syntax import LARGEST_FILE, no_break_faults, parse


def read_problem(data: bytes) -> Problem:
    """An uploaded file. Its figure is whatever travels in `figure.data`: no path in it is ever opened."""
    try:
        fields = parse(data)
        if fields is None:
            raise ProblemError([("", _("The file is empty. A problem needs a title, a language and a statement."))])
        return Problem.from_dict(fields)
    except ProblemError as error:
        raise ProblemError(no_break_faults(data) + error.faults) from None


def load_problem(source: str | Path) -> Problem:
    """The problem in a file, with the figure that lies beside it, or else the library problem of that name."""
    path = Path(source)
    if str(source) in library.names() and not path.is_file():
        return library.get(str(source))
    try:
        problem = read_problem(_read(path, LARGEST_FILE))
    except OSError as error:
        known = ", ".join(library.names())
        wanted = f"Cannot read {source} ({error.strerror}). Name a problem file, or a library problem: {known}."
        raise ProblemError([("", wanted)]) from None
    return _with_figure(problem, path.parent.resolve())


def write_problem(problem: Problem) -> str:
    """YAML that `read_problem` reads back as the same problem. A figure comes last, because its data is long."""
    fields = problem.to_dict()
    if figure := fields.pop("figure", None):
        if data := figure.get("data"):
            figure["data"] = "\n".join(data[at : at + 100] for at in range(0, len(data), 100))
        fields["figure"] = figure
    return yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=116)


def _read(path: Path, limit: int) -> bytes:
    """One byte past the limit is enough to refuse a file."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def _with_figure(problem: Problem, folder: Path) -> Problem:
    if not problem.figure or problem.figure.data:
        return problem
    path = Path(os.path.realpath(folder / problem.figure.file))
    try:
        # Someone else's problem file must not pull in a picture from elsewhere on this disk.
        content = _read(path, LARGEST_FIGURE) if path.is_relative_to(folder) else None
    except OSError:
        content = None
    if content is None:
        return problem
    try:
        check_figure(content)
    except FigureError as error:
        raise ProblemError([("figure.file", error.wanted)]) from None
    figure = problem.figure.model_copy(update={"data": base64.b64encode(content).decode()})
    return problem.model_copy(update={"figure": figure})


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indents the items of a list under its name."""
        super().increase_indent(flow, False)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)
