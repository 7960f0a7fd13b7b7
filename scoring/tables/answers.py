"""What the columns of a table mean: answers, people's labels, marked spans and other raters."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import IO

from scoring.messages import Message
from scoring.messages import Message as _
from scoring.tables.cells import Limits, Sheet, plain
from scoring.tables.errors import TableError

Span = tuple[int, int]

ABOUT_ANSWER = ("text", "id", "student", "group")
LABELS: dict[str, int | None] = {
    **dict.fromkeys(("1", "yes", "y", "true", "ja", "wahr"), 1),
    **dict.fromkeys(("0", "no", "n", "false", "nein", "falsch"), 0),
    **dict.fromkeys(("", "na", "nan"), None),  # R and pandas write a missing value so.
}
MARKS = {
    **dict.fromkeys(("right", "correct", "richtig"), "1"),
    **dict.fromkeys(("wrong", "incorrect"), "0"),
}
"""Only for the column `correct`. Under a misconception, "wrong" might well mean that the answer shows it."""
OFFSETS = re.compile(r"\[(\d{1,9}):(\d{1,9})\]")


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    id: str
    """The `id` cell, or with no such column the answer's place, from 1."""
    text: str
    student: str = ""
    group: str = ""
    labels: dict[str, int | None] = field(default_factory=dict)
    """Every key that was asked for. None: not labelled."""
    spans: dict[str, list[Span]] = field(default_factory=dict)
    raters: dict[str, dict[str, int | None]] = field(default_factory=dict)
    """Other raters' labels, by rater and then by key."""


class Table:
    """A CSV or XLSX file, open for reading bytes. `keys` are the ids of concepts, and `correct`."""

    def __init__(self, file: IO[bytes], limits: Limits | None = None) -> None:
        self._sheet = Sheet(file, limits or Limits())

    @property
    def headers(self) -> list[str]:
        return self._sheet.headers

    @property
    def header_row(self) -> int:
        """0 in a table without one."""
        return self._sheet.header_row

    def read_without_header(self) -> None:
        self._sheet.read_without_header()

    def preview(self, count: int = 5) -> list[list[str]]:
        """The first rows, each as wide as the header."""
        with closing(iter(self._sheet)) as lines:
            return [self._padded(cells) for _number, cells in islice(lines, count)]

    def match(self, keys: Sequence[str] = ()) -> dict[str, list[int]]:
        """For each field that some header names, the places in `headers` that do."""
        names = [plain(header) for header in self.headers]
        raters = dict.fromkeys(name.rpartition(":")[0] for name in names if ":" in name)
        spans = [f"{key}_spans" for key in keys if f"{key}_spans" not in keys]
        fields = [*ABOUT_ANSWER, *keys, *spans, *(f"{rater}:{key}" for rater in raters for key in keys)]
        found = {each: [at for at, name in enumerate(names) if name == plain(each)] for each in fields}
        return {each: places for each, places in found.items() if places}

    def rows(self, keys: Sequence[str] = (), columns: Mapping[str, int] | None = None) -> Iterator[Row]:
        """The answers in order. `columns` gives each field's place in `headers`, instead of matching by name.

        A fault in the header is raised at once, and a fault in a row when that row is reached.
        """
        columns = self._matched(keys) if columns is None else columns
        self._check(keys, columns)
        return (self._row(place, *line, keys, columns) for place, line in enumerate(self._sheet, 1))

    def _refuse(self, cause: Message, **details: object) -> TableError:
        return TableError(cause, self.header_row, **details)

    def _matched(self, keys: Sequence[str]) -> dict[str, int]:
        found = self.match(keys)
        for name, places in found.items():
            if len(places) > 1:
                raise self._refuse(_("Two columns are called “%(name)s”. Rename one."), name=name)
        return {name: places[0] for name, places in found.items()}

    def _check(self, keys: Sequence[str], columns: Mapping[str, int]) -> None:
        names = [plain(header) for header in self.headers]
        if not all(0 <= place < len(names) for place in columns.values()):
            raise self._refuse(_("A chosen column is not in this table."))
        for key in keys:
            if key in columns and _is_verdict(names[columns[key]], names, [plain(each) for each in keys]):
                cause = _("“%(name)s” holds the detector's own verdicts. Labels must come from people.")
                raise self._refuse(cause, name=self.headers[columns[key]])
            if f"{key}_spans" in columns and key not in columns:
                raise self._refuse(_("Marked spans need a column of labels called “%(name)s”."), name=key)
        found = ", ".join(filter(None, self.headers))[:200]
        if "text" not in columns:
            raise self._refuse(_("No column is called “text”. The columns are: %(found)s."), found=found)

    def _padded(self, cells: list[str]) -> list[str]:
        return (cells + [""] * len(self.headers))[: len(self.headers)]

    def _row(self, place: int, number: int, cells: list[str], keys: Sequence[str], columns: Mapping[str, int]) -> Row:
        if self._sheet.separated and (any(map(str.strip, cells[len(self.headers) :])) or len(cells) <= columns["text"]):
            cause = _(
                "There are %(cells)s cells under %(headers)s headers. "
                "Put quotation marks round text that holds a separator or a line break."
            )
            raise TableError(cause, number, cells=len(cells), headers=len(self.headers))
        cells = self._padded(cells)
        cell = {name: cells[at] for name, at in columns.items()}

        def label(name: str) -> int | None:
            value = cell.get(name, "").strip()
            word = re.sub(r"^([01])([.,]0+)?(e\+?0+)?$", r"\1", value.casefold())
            if name.rpartition(":")[2] == "correct":
                word = MARKS.get(word, word)
            if word not in LABELS:
                cause = _("“%(value)s” under “%(name)s” is not a label. Use 1, 0 or an empty cell.")
                raise TableError(cause, number, value=value[:40], name=self.headers[columns[name]])
            return LABELS[word]

        about = {name: cell[name].strip() for name in ("id", "student", "group") if name in cell}
        row = Row(number, about.get("id", str(place)), cell["text"], about.get("student", ""), about.get("group", ""))
        for key in keys:
            row.labels[key] = label(key)
            if f"{key}_spans" not in keys and (marked := cell.get(f"{key}_spans", "").strip()):
                if row.labels[key] == 0:
                    raise TableError(_("“%(name)s” is marked in the text but labelled 0."), number, name=key)
                row.labels[key], row.spans[key] = 1, _spans(marked, row)
        for name in columns:
            rater, _colon, key = name.rpartition(":")
            if rater:
                row.raters.setdefault(rater, {})[key] = label(name)
        return row


def _is_verdict(name: str, names: list[str], keys: list[str]) -> bool:
    """`score` puts a probability beside each verdict; an export keeps its verdicts apart, under `_detected`."""
    if name.endswith(("_detected", "_probability")) and name not in keys:
        return True
    beside = f"{name}_probability"
    return beside in names and beside not in keys and f"{name}_detected" not in names


def _spans(marked: str, row: Row) -> list[Span]:
    """Either `[start:end]` offsets, or passages copied from the answer, one on each line."""
    if not OFFSETS.sub("", marked).strip(" ,;\r\n"):
        spans = [(int(start), int(end)) for start, end in OFFSETS.findall(marked)]
        if not spans or not all(start < end <= len(row.text) for start, end in spans):
            raise TableError(_("The span %(span)s is not inside the text."), row.number, span=marked[:40])
        return spans
    passages = [line.strip() for line in marked.splitlines() if line.strip()]
    for passage in passages:
        if (times := row.text.count(passage)) != 1:
            cause = _("A marked passage must occur once in the text, and this one occurs %(times)s times.")
            raise TableError(cause, row.number, times=times)
    return [(start := row.text.index(passage), start + len(passage)) for passage in passages]


def read_table(path: str | Path, keys: Sequence[str] = ()) -> Iterator[Row]:
    """The answers in a file. Asking for `keys` makes it a table of labels, which must have a column for one of them."""
    with Path(path).open("rb") as file:
        if not file.seekable():
            raise TableError(_("A table cannot be read from a pipe. Save it as a file."))
        table = Table(file)
        rows = table.rows(keys)
        if keys and table.match(keys).keys().isdisjoint(keys):
            raise TableError(_("No column holds labels. Name one of: %(keys)s."), keys=", ".join(keys))
        yield from rows
