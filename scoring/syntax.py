"""The YAML or JSON of a problem file, as lists, dicts and text.

Every scalar stays text, and the problem's fields convert what they need. YAML's own guesses would turn the keyword
`no` into False, the choice `1:2` into 62 and `2.50` into 2.5.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from scoring.faults import ProblemError

DEEPEST_NESTING = 12
MOST_VALUES = 20_000
LARGEST_FILE = 10_000_000

_QUOTE = "put the whole text in 'single quotes', with any apostrophe doubled"
_BACKSLASH = "a backslash has a meaning between double quotes, so use 'single quotes' around maths"
_TOO_DEEP = f"is nested more than {DEEPEST_NESTING} levels deep"
_INDENT = f"line this up with the items around it; if it is text that has ': ' or begins with a sign, {_QUOTE}"
_ADVICE = {
    "mapping values": f"a colon and a space begin a field, so check the indentation and the line above, or {_QUOTE}",
    "escape": _BACKSLASH,
    "hexdecimal": _BACKSLASH,
    "nesting": _TOO_DEEP,
    "end of stream": "a quotation mark is never closed",
    "tab": "indent with spaces, not tabs",
    "cannot start any token": f"indent with spaces, not tabs; if text begins with a sign such as % or @, {_QUOTE}",
    "expected ':'": "a field needs a colon and a space after its name, and text that runs on must be indented",
    "expected ','": f"a bracket is never closed; if this is text that begins with one, {_QUOTE}",
}


def parse(data: bytes) -> Any:
    if len(data) > LARGEST_FILE:
        raise ProblemError([("", f"A problem file must be at most {LARGEST_FILE // 1_000_000} MB.")])
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _fault(data.count(b"\n", 0, error.start), "is not UTF-8 text, so save the file as UTF-8") from None
    if text.startswith("```"):
        raise _fault(0, "begins a Markdown code block, so remove the ``` lines at the top and the bottom")
    return _parse_json(text) if text.lstrip().startswith("{") else _parse_yaml(text)


def _fault(lines_before: int, wanted: str) -> ProblemError:
    return ProblemError([(f"line {lines_before + 1}", wanted)])


def _parse_json(text: str) -> Any:
    try:
        fields = json.loads(text, object_pairs_hook=_json_fields, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise _fault(error.lineno - 1, f"is not valid JSON at column {error.colno} ({error.msg})") from None
    except RecursionError:
        raise ProblemError([("", f"The file {_TOO_DEEP}.")]) from None
    values = [fields]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        if len(values) > MOST_VALUES:
            raise ProblemError([("", f"A problem file may have at most {MOST_VALUES:,} values.")])
    return fields


def _json_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ProblemError([(repr(key[:64])[1:-1], "is given twice in one place, so remove one")])
        fields[key] = value
    return fields


def _parse_yaml(text: str) -> Any:
    try:
        return _YamlReader(text).document()
    except yaml.MarkedYAMLError as error:
        unclosed = re.search("end of stream|expected '[:,]'", error.problem or "")
        mark = error.context_mark if unclosed else error.problem_mark
        advice = next((advice for sign, advice in _ADVICE.items() if sign in (error.problem or "")), _INDENT)
        raise _fault(mark.line if mark else 0, advice) from None
    except yaml.reader.ReaderError as error:
        wanted = f"has the unprintable character U+{error.character:04X}, so remove it and save the file as UTF-8"
        raise _fault(text.encode().count(b"\n", 0, error.position), wanted) from None


class _YamlReader:
    """Builds values from the parser's events, so that a limit stops the work at once and a fault knows its line."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.events: Iterator[Any] = yaml.parse(text, yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = self.characters = 0

    def document(self) -> Any:
        found = None
        for event in self.events:
            line = event.start_mark.line
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 1)) is not None:
                if found is not None:
                    raise _fault(line, "begins a second problem, and a file holds only one")
                found = value
        return found

    def _value(self, event: Any, depth: int) -> Any:
        line = event.start_mark.line
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _fault(line, f"* refers to an anchor that is not set above; if this is text, {_QUOTE}")
            value, values, characters = self.anchors[event.anchor]
            self._count(line, values, characters)
            return value
        if event.tag:
            raise _fault(line, f"! begins a YAML tag, and problems have none; if this is text, {_QUOTE}")
        if depth > DEEPEST_NESTING:
            raise _fault(line, _TOO_DEEP)
        values, characters = self.values, self.characters
        self._count(line, 1, len(getattr(event, "value", "")))
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._inside()]
        else:
            value = self._fields(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - values, self.characters - characters)
        return value

    def _scalar(self, event: Any) -> str | None:
        if event.style:
            return event.value
        if event.value and re.compile(r" #\d").match(self.text, event.end_mark.index):
            raise _fault(event.end_mark.line, f"# begins a comment and would cut this text short, so {_QUOTE}")
        return None if event.value in ("", "~", "null") else event.value

    def _fields(self, depth: int) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for event in self._inside():
            key = self._value(event, depth)
            if not isinstance(key, str):
                raise _fault(event.start_mark.line, f"needs a field's name before the colon; if this is text, {_QUOTE}")
            if key.startswith("\xa0"):
                raise _fault(event.start_mark.line, "is indented with no-break spaces, so type ordinary ones")
            if key in fields:
                raise _fault(
                    event.start_mark.line, f"gives {key[:64]!r} a second time; remove one, or add a missing '- '"
                )
            fields[key] = self._value(next(self.events), depth)
        return {**fields.pop("<<"), **fields} if isinstance(fields.get("<<"), dict) else fields

    def _inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _count(self, line: int, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MOST_VALUES or self.characters > LARGEST_FILE:
            limit = f"{MOST_VALUES:,} values or {LARGEST_FILE:,} characters"
            raise _fault(line, f"takes the file past {limit}, counting each alias in full")
