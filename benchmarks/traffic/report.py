"""The figures of a run, as a Markdown table and as JSON."""

import json
import sys


class Report:
    def __init__(self, *columns):
        self.rows, self.figures = [columns, ["---"] * len(columns)], {}

    def add(self, *cells, **figures):
        self.rows.append(cells)
        self.figures |= figures
        print(_line(cells), file=sys.stderr, flush=True)

    def print(self):
        print("", *map(_line, self.rows), "", json.dumps(self.figures), sep="\n")


def _line(cells):
    return f"| {' | '.join(map(str, cells))} |"
