"""From a CSV or XLSX file to its header and its rows of text, one row at a time."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import IO, Any

from scoring.messages import Message as _
from scoring.tables.errors import TableError
from scoring.tables.writing import unguarded

Line = tuple[int, list[str]]
"""A row's number and its cells."""
Lines = Callable[[], Generator[Line, None, None]]

HEADER_WITHIN = 30
LONGEST_LINE = 1_000_000
NO_SEPARATOR = "\x1f"
NOT_TEXT = re.compile("[\x00\udc80-\udcff]")
DAMAGED_WORKBOOK = (zipfile.BadZipFile, zlib.error, SyntaxError, LookupError, OSError, TypeError, ValueError)


@dataclass(frozen=True)
class Limits:
    megabytes: int = 500
    unpacked_megabytes: int = 200
    rows: int = 1_000_000
    columns: int = 1_000
    characters: int = 30_000


def plain(header: str) -> str:
    """The form in which headers are compared: ` Ball 1` is `ball_1`."""
    return ":".join(re.sub(r"[\W_]+", "_", part).strip("_") for part in header.casefold().split(":")).strip(":")


class Sheet:
    """The part of a file that holds the table. The file must stay open, and one pass runs at a time."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        self.limits, self.header_row = limits, 0
        if file.seek(0, io.SEEK_END) > limits.megabytes * 1e6:
            raise TableError(_("The file is larger than %(most)s MB. Split it."), most=limits.megabytes)
        file.seek(0)
        start = file.read(4)
        if start == b"\xd0\xcf\x11\xe0":
            raise TableError(_("This workbook is in the old format or has a password. Save it as XLSX."))
        self.separated = start != b"PK\x03\x04"
        self._lines = _separated(file) if self.separated else _worksheet(file, limits)
        head = _head(self._lines)
        if not head:
            next(self._filled(), None)  # Raises the cause, if there is one.
            raise TableError(_("The file is empty."))
        self.header_row, cells = _header(head)
        self.headers = [cell.strip() for cell in cells]

    def __iter__(self) -> Generator[Line, None, None]:
        """The rows under the header. Files that were joined end to end repeat it.

        With one column, an empty row above an answer is an empty answer: skipping it would shift those below.
        """
        has_one_column, previous = sum(map(bool, self.headers)) == 1, self.header_row
        for number, cells in self._filled():
            if number <= self.header_row:
                continue
            if not self.header_row or [cell.strip() for cell in cells] != self.headers:
                if has_one_column:
                    yield from ((empty, [""] * len(self.headers)) for empty in range(previous + 1, number))
                yield number, cells
            previous = number

    def read_without_header(self) -> None:
        """From now on every row is an answer, and the columns go by their letters, as in a spreadsheet."""
        from openpyxl.utils import get_column_letter

        width = min(self.limits.columns, max(len(cells) for _number, cells in _head(self._lines)))
        self.header_row, self.headers = 0, [get_column_letter(place + 1) for place in range(width)]

    def _filled(self) -> Generator[Line, None, None]:
        most = self.limits
        with closing(self._lines()) as lines:
            for number, cells in lines:
                if len(cells) > most.columns and any(cells[most.columns :]):
                    raise TableError(_("There are more than %(most)s columns."), number, most=most.columns)
                if max(map(len, cells), default=0) > most.characters:
                    cause = _("A cell is longer than %(most)s characters.")
                    raise TableError(cause, number, most=most.characters)
                if any(map(str.strip, cells)):
                    if number > most.rows + self.header_row:
                        cause = _("The table has more than %(most)s rows. Split it.")
                        raise TableError(cause, number, most=most.rows)
                    yield number, cells


def _head(lines: Lines) -> list[Line]:
    """The first rows that are not empty. A fault among them is left for the pass that reads them all."""
    head: list[Line] = []
    with closing(lines()) as rows, suppress(TableError):
        head.extend(line for line in islice(rows, HEADER_WITHIN) if _width(line))
    return head


def _width(line: Line) -> int:
    return sum(bool(cell.strip()) for cell in line[1])


def _names_text(line: Line) -> bool:
    return any(len(cell) < 20 and plain(cell) == "text" for cell in line[1])


def _header(head: list[Line]) -> Line:
    """The first row that names a `text` column, or else the first that is too wide to be a title."""
    widest = max(map(_width, head))
    wide = (line for line in head if _width(line) > 2 * widest / 3)
    return next(filter(_names_text, head), None) or next(wide)


def _separated(file: IO[bytes]) -> Lines:
    """Takes the separator under which the first rows look most like a table. One column needs none."""

    def fit(lines: Lines) -> tuple[bool, float, int]:
        head = _head(lines)
        if not head:
            return False, 0, 0
        number, cells = header = _header(head)
        alike = sum(len(row) == len(cells) for at, row in head if at >= number) / len(head)
        tabular = len(cells) > 1 and (_names_text(header) or alike >= 0.5)
        return _names_text(header), alike if tabular else 0, len(head)

    return max((partial(_csv_lines, file, separator) for separator in (NO_SEPARATOR, ",", ";", "\t")), key=fit)


def _csv_lines(file: IO[bytes], separator: str) -> Generator[Line, None, None]:
    file.seek(0)
    text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape", newline="")
    number = 0
    try:
        lines = iter(partial(text.readline, LONGEST_LINE), "")
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        for number, cells in enumerate(reader, 1):
            if any(map(NOT_TEXT.search, cells)):
                raise TableError(_("This is not UTF-8 text. Save the file as CSV UTF-8 or XLSX."), number)
            if sum(map(len, cells)) + len(cells) >= LONGEST_LINE:
                raise TableError(_("The row is too long."), number)
            yield number, [unguarded(cell) for cell in cells]
    except csv.Error:
        cause = _("A quotation mark is not closed where its cell ends, or the cell is far too long.")
        raise TableError(cause, number + 1) from None
    finally:
        if not file.closed:
            text.detach()  # Otherwise the wrapper would close the caller's file.


def _worksheet(file: IO[bytes], limits: Limits) -> Lines:
    """The sheet with a `text` column, or else the one that begins with most text, which a cover sheet does not."""
    import openpyxl

    try:
        with zipfile.ZipFile(file) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        book = None
        if unpacked <= limits.unpacked_megabytes * 1e6:
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    except DAMAGED_WORKBOOK:
        raise TableError(_("This is not an XLSX workbook, or it is damaged.")) from None
    if book is None:
        cause = _("The workbook unpacks to more than %(most)s MB. Split it, or save it as CSV.")
        raise TableError(cause, most=limits.unpacked_megabytes)
    sheets = {each.title: partial(_xlsx_lines, each) for each in book.worksheets if each.sheet_state == "visible"}
    heads = {title: _head(lines) for title, lines in sheets.items()}
    named = [title for title, head in heads.items() if any(map(_names_text, head))]
    if len(named) > 1:
        cause = _("Several sheets hold answers (%(sheets)s). Put them on one sheet.")
        raise TableError(cause, sheets=", ".join(named))
    if not sheets:
        raise TableError(_("The file is empty."))
    lengths = {title: sum(len(cell) for _number, cells in head for cell in cells) for title, head in heads.items()}
    return sheets[named[0] if named else max(lengths, key=lengths.__getitem__)]


def _xlsx_lines(sheet: Any) -> Generator[Line, None, None]:
    from openpyxl.utils.escape import unescape
    from openpyxl.xml.constants import MAX_ROW

    def texts(values: Iterable[object]) -> list[str]:
        whole = (int(value) if isinstance(value, float) and value.is_integer() else value for value in values)
        return ["" if value is None else unescape(str(value)) for value in whole]

    sheet.reset_dimensions()  # Some programs state a smaller range than they fill.
    number = 0
    try:
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if number > MAX_ROW:
                raise IndexError(number)
            yield number, [re.sub("[\x00\ud800-\udfff]", "\ufffd", cell) for cell in texts(values)]
    except DAMAGED_WORKBOOK:
        raise TableError(_("This is not an XLSX workbook, or it is damaged."), number + 1) from None
