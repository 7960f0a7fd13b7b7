"""Tables of answers and labels, as CSV or XLSX: the one reader and writer for the web and the command line."""

from scoring.tables.answers import Row, Table, read_table
from scoring.tables.cells import Limits
from scoring.tables.errors import TableError
from scoring.tables.writing import csv_lines, write_xlsx

__all__ = ["Limits", "Row", "Table", "TableError", "csv_lines", "read_table", "write_xlsx"]
