"""Telling an instructor what is wrong with a problem: which field, and what is wanted of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from scoring.messages import Message as _

MOST_FAULTS = 30

_LIST = _("must be a list, with each item on a line of its own after '- '")
_FIELDS = _("must be a set of fields, each written as 'name: value'")
_WANTED = {
    "missing": _("is needed"),
    "string_too_short": _("is empty, so write something or remove it"),
    "string_too_long": _("must have at most %(most)s characters"),
    "too_long": _("must have at most %(most)s items"),
    "tuple_type": _LIST,
    "model_type": _FIELDS,
    "bool_parsing": _("must be true or false"),
    "bool_type": _("must be true or false"),
}


class ProblemError(ValueError):
    """A problem that cannot be used. `faults` pairs each field with what is wanted of it.

    A field is a dotted path such as `concepts.energy.hints.2`. An item of a list goes by its id, or else by its
    position from 1. A fault in a file's syntax has `line 7` as its field, and a fault of the whole has "".
    """

    def __init__(self, faults: list[tuple[str, str]]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(self.lines)

    @property
    def lines(self) -> list[str]:
        return [
            _("%(field)s: %(wanted)s", field=field, wanted=wanted) if field else wanted for field, wanted in self.faults
        ]


class FieldFaults(ValueError):
    """Raised by a check on a whole part, to blame fields inside it. Positions count from 0."""

    def __init__(self, faults: Mapping[tuple[str | int, ...], str]) -> None:
        super().__init__("; ".join(f"{'.'.join(map(str, path))} {wanted}" for path, wanted in faults.items()))
        self.faults = faults


def explain(error: ValidationError, data: object) -> ProblemError:
    found = [fault for details in error.errors(include_url=False) for fault in _faults(details)]
    return ProblemError([(_field(path, data), wanted) for path, wanted in found[:MOST_FAULTS]])


def _faults(details: ErrorDetails) -> list[tuple[Sequence[str | int], str]]:
    context = details.get("ctx", {})
    if isinstance(cause := context.get("error"), FieldFaults):
        return [((*details["loc"], *path), wanted) for path, wanted in cause.faults.items()]
    if "max_length" in context:
        wanted: str = _WANTED[details["type"]].filled(most=context["max_length"])
    else:
        wanted = cause.args[0] if cause else _WANTED.get(details["type"], details["msg"])
    return [(details["loc"], wanted if details["loc"] else _("The problem %(wanted)s.", wanted=wanted))]


def _field(path: Sequence[str | int], data: Any) -> str:
    names = [str(step + 1) if isinstance(step, int) else step for step in path]
    match path:
        case ["concepts" | "misconceptions" as key, int(position), *rest] if rest != ["id"]:
            ids = [item.get("id") if isinstance(item, Mapping) else None for item in data[key]]
            name = ids[position]
            if isinstance(name, str) and name.replace("-", "_").isidentifier() and ids.count(name) == 1:
                names[1] = name[:64]
    return ".".join(names)
