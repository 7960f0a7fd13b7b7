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
from scoring.messages import Message as _

DEEPEST_NESTING = 12
MOST_VALUES = 20_000
LARGEST_FILE = 10_000_000

_QUOTE = _("put the whole text in 'single quotes', with any apostrophe doubled")
_BACKSLASH = _("a backslash has a meaning between double quotes, so use 'single quotes' around maths")
_TOO_DEEP = _("is nested more than %(most)s levels deep", most=DEEPEST_NESTING)
_INDENT = _(
    "line this up with the items around it; if it is text that has ': ' or begins with a sign, %(quote)s", quote=_QUOTE
)
_NO_BREAK = _("has a no-break space where an ordinary one belongs, so type the spaces in this line again")
_NO_BREAK_IN_SYNTAX = re.compile(
    rb"(?m)^(?:\xef\xbb\xbf)? *+(?:-\xc2\xa0|(?:- ++)?[a-z_]++(?:\xc2\xa0:|:\xc2\xa0|: ++\xc2\xa0\r?$))"
)
_ADVICE = {
    "mapping values": _(
        "a colon and a space begin a field, so check the indentation and the line above, or %(quote)s", quote=_QUOTE
    ),
    "escape": _BACKSLASH,
    "hexdecimal": _BACKSLASH,
    "nesting": _TOO_DEEP,
    "end of stream": _("a quotation mark is never closed"),
    "tab": _("indent with spaces, not tabs"),
    "cannot start any token": _(
        "indent with spaces, not tabs; if text begins with a sign such as %% or @, %(quote)s", quote=_QUOTE
    ),
    "expected ':'": _("a field needs a colon and a space after its name, and text that runs on must be indented"),
    "expected ','": _("a bracket is never closed; if this is text that begins with one, %(quote)s", quote=_QUOTE),
}


def parse(data: bytes) -> Any:
    if len(data) > LARGEST_FILE:
        raise ProblemError([("", _("A problem file must be at most %(most)s MB.", most=LARGEST_FILE // 1_000_000))])
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _fault(data.count(b"\n", 0, error.start), _("is not UTF-8 text, so save the file as UTF-8")) from None
    if text.startswith("```"):
        raise _fault(0, _("begins a Markdown code block, so remove the ``` lines at the top and the bottom"))
    return _parse_json(text) if text.lstrip().startswith(("{", "//", "/*")) else _parse_yaml(text)


def no_break_faults(data: bytes) -> list[tuple[str, str]]:
    """For a file that was refused: YAML reads a no-break space as a letter, and then stumbles somewhere else."""
    found = _NO_BREAK_IN_SYNTAX.search(data[:LARGEST_FILE])
    return _fault(data.count(b"\n", 0, found.end()), _NO_BREAK).faults if found else []


def _fault(lines_before: int, wanted: str) -> ProblemError:
    return ProblemError([(_("line %(number)s", number=str(lines_before + 1)), wanted)])


def _parse_json(text: str) -> Any:
    try:
        fields = json.loads(text, object_pairs_hook=_json_fields, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise _fault(error.lineno - 1, _json_advice(error)) from None
    except RecursionError:
        raise ProblemError([("", _("The file %(wanted)s.", wanted=_TOO_DEEP))]) from None
    values = [fields]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        if len(values) > MOST_VALUES:
            raise ProblemError([("", _("A problem file may have at most %(most)s values.", most=MOST_VALUES))])
    return fields


def _json_advice(error: json.JSONDecodeError) -> str:
    if error.doc.startswith(("//", "/*", "#"), error.pos):
        return _("has a comment, and JSON allows none, so remove it")
    if error.doc.startswith("\xa0", error.pos):
        return _NO_BREAK
    if "escape" in error.msg:
        return _("has a lone backslash, and JSON needs \\\\ for each \\")
    wanted = _("is not valid JSON at column %(column)s; look for a missing or extra comma, quotation mark or bracket")
    return wanted.filled(column=str(error.colno))


def _json_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ProblemError([(repr(key[:64])[1:-1], _("is given twice in one place, so remove one"))])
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
        wanted = _("has the unprintable character U+%(code)s, so remove it and save the file as UTF-8")
        raise _fault(
            text.encode().count(b"\n", 0, error.position), wanted.filled(code=f"{error.character:04X}")
        ) from None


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
                    raise _fault(line, _("begins a second problem, and a file holds only one"))
                found = value
        return found

    def _value(self, event: Any, depth: int) -> Any:
        line = event.start_mark.line
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _fault(
                    line, _("* refers to an anchor that is not set above; if this is text, %(quote)s", quote=_QUOTE)
                )
            value, values, characters = self.anchors[event.anchor]
            self._count(line, values, characters)
            return value
        if event.tag:
            raise _fault(
                line, _("! begins a YAML tag, and problems have none; if this is text, %(quote)s", quote=_QUOTE)
            )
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
            raise _fault(
                event.end_mark.line, _("# begins a comment and would cut this text short, so %(quote)s", quote=_QUOTE)
            )
        return None if event.value in ("", "~", "null") else event.value

    def _fields(self, depth: int) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for event in self._inside():
            key = self._value(event, depth)
            if not isinstance(key, str):
                raise _fault(
                    event.start_mark.line,
                    _("needs a field's name before the colon; if this is text, %(quote)s", quote=_QUOTE),
                )
            if key.startswith("\xa0"):
                raise _fault(event.start_mark.line, _("is indented with no-break spaces, so type ordinary ones"))
            if key in fields:
                wanted = _("gives %(key)s a second time; remove one, or add a missing '- '", key=repr(key[:64]))
                raise _fault(event.start_mark.line, wanted)
            fields[key] = self._value(next(self.events), depth)
        return {**fields.pop("<<"), **fields} if isinstance(fields.get("<<"), dict) else fields

    def _inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _count(self, line: int, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MOST_VALUES or self.characters > LARGEST_FILE:
            wanted = _(
                "takes the file past %(values)s values or %(characters)s characters, counting each alias in full"
            )
            raise _fault(line, wanted.filled(values=MOST_VALUES, characters=LARGEST_FILE))
