"""Tables that a spreadsheet opens without running anything in them, and that read back unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import IO

Rows = Iterable[Iterable[object]]

FORMULA = re.compile(r"['\s]*[=+\-@]")
# XML cannot hold these characters, so XLSX spells them _x000B_, and must spell a look-alike's underscore too.
SPELLED_OUT = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def csv_lines(rows: Rows, *, for_excel: bool = False) -> Iterator[str]:
    """One line for each row, the header included. Excel takes a file for UTF-8 only after a byte-order mark."""
    if for_excel:
        yield "\ufeff"
    for row in rows:
        line, cells = io.StringIO(), [guarded(cell) for cell in row]
        spaced = any(isinstance(cell, str) and cell.startswith(" ") for cell in cells)  # Unquoted, it would be skipped.
        csv.writer(line, quoting=csv.QUOTE_NONNUMERIC if spaced else csv.QUOTE_MINIMAL).writerow(cells)
        yield line.getvalue().removesuffix("\r\n") + "\n"


def write_xlsx(file: IO[bytes], rows: Rows) -> None:
    """Numbers stay numbers, None is an empty cell, and everything else is text."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet()

    def as_cell(value: object) -> object:
        if value is None or isinstance(value, (int, float)):
            return value
        text = SPELLED_OUT.sub(lambda found: f"_x{ord(found[0]):04X}_", str(value))
        # openpyxl would take these for a formula or an error. A cell object for every text is much slower.
        if not text.startswith(("=", "#")):
            return text or None
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        return cell

    for row in rows:
        sheet.append([as_cell(value) for value in row])
    book.save(file)
