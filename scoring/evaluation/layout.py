"""A comparison's figures as tables of text, for the terminal and the report alike."""

from collections.abc import Iterator
from typing import NamedTuple

from scoring.agreement import LARGEST_SMD, MOST_BELOW_PEOPLE, RELIABLE_KAPPA
from scoring.evaluation.figures import Figures

CONCEPT_HEADERS = ["Kappa [95%]", "Precision", "Recall", "F1", "Accuracy", "SMD", "TP", "FP", "FN", "TN", "Bars missed"]
COST_HEADERS = ["Fit, CPU s", "One answer, CPU ms", "One answer, wall ms", "Kappa less the first method's [95%]"]
OVERALL = {
    "Precision": "precision",
    "Recall": "recall",
    "Micro-F1": "micro_f1",
    "Macro-F1": "macro_f1",
    "Accuracy": "accuracy",
    "Hamming": "hamming_score",
    "Mean |SMD|": "mean_absolute_smd",
}


class Grid(NamedTuple):
    """The first `names` cells of a row say what it is about. A short row's last cell runs on to the edge."""

    title: str
    headers: list[str]
    rows: list[list[str]]
    names: int = 1


def number(value: float | None) -> str:
    return "–" if value is None else f"{value:z.2f}"


def interval(estimate: Figures | None) -> str:
    return "{value:z.2f} [{low:z.2f}, {high:z.2f}]".format(**estimate) if estimate else "–"


def grids(figures: Figures) -> list[Grid]:
    methods = figures["methods"]
    tables = [
        Grid("Overall", ["Method", "Mean kappa [95%]", *OVERALL], list(_overall(figures))),
        Grid("Cost and difference", ["Method", *COST_HEADERS], [_cost(method) for method in methods]),
        Grid("By concept", ["Concept", "Method", *CONCEPT_HEADERS], list(_concepts(figures, "concepts")), 2),
        Grid("By sentence", ["Concept", "Method", *CONCEPT_HEADERS], list(_concepts(figures, "by_sentence")), 2),
    ]
    return [table for table in tables if table.rows]


def as_text(figures: Figures) -> str:
    lines = [figures["problem"], summary(figures)]
    for grid in grids(figures):
        rows = [grid.headers, *grid.rows]
        whole = [row if len(row) == len(grid.headers) else row[:-1] for row in rows]
        widths = [max(len(row[at]) for row in whole if at < len(row)) for at in range(len(grid.headers))]
        lines += ["", grid.title]
        lines += ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    notes = [f"{method['method']}: {note}" for method in figures["methods"] for note in method["notes"]]
    return "\n".join(lines + ["", "Notes", *notes] * bool(notes))


def summary(figures: Figures) -> str:
    return (
        f"{figures['tested']} of {figures['answers']} answers tested; {figures['design']}; seed {figures['seed']}. "
        f"Overall figures cover: {', '.join(figures['overall_covers']) or 'nothing'}."
    )


def _overall(figures: Figures) -> Iterator[list[str]]:
    for method in figures["methods"]:
        if overall := method["overall"]:
            yield [method["method"], interval(overall["kappa"]), *(number(overall[name]) for name in OVERALL.values())]
        else:
            yield [method["method"], "no concept has enough labels of both classes"]
    for rater in figures["raters"]:
        yield [f"rater {rater['rater']}", "see each concept" if rater["kappa"] is None else number(rater["kappa"])]


def _cost(method: Figures) -> list[str]:
    per_answer = (f"{1000 * seconds:.1f}" for seconds in method["answer_seconds"].values())
    gap = (method["overall"] or {}).get("kappa_above_first")
    return [method["method"], number(method["fit_seconds"]["cpu"]), *per_answer, interval(gap)]


def _concepts(figures: Figures, level: str) -> Iterator[list[str]]:
    for key, first in figures["methods"][0][level].items():
        if first["unmeasured"]:
            yield [key, "", first["unmeasured"]]
            continue
        raters = figures["raters"] if level == "concepts" else []
        people = raters[0]["concepts"][key].get("kappa") if raters else None
        for nth, method in enumerate(figures["methods"]):
            yield ["" if nth else key, method["method"], *_cells(method[level][key], people)]
        for rater in raters:
            yield ["", f"rater {rater['rater']}", *_cells(rater["concepts"][key], None)]


def _cells(concept: Figures, people: Figures | None) -> list[str]:
    if concept["unmeasured"]:
        return [concept["unmeasured"]]
    kappa = concept["kappa"]["value"]
    missed = {
        "kappa": kappa < RELIABLE_KAPPA,
        "SMD": abs(concept["smd"]) > LARGEST_SMD,
        "rater": people and kappa < people["value"] - MOST_BELOW_PEOPLE,
    }
    return [
        interval(concept["kappa"]),
        *(number(concept[name]) for name in ("precision", "recall", "f1", "accuracy", "smd")),
        *map(str, concept["confusion"].values()),
        ", ".join(bar for bar, failed in missed.items() if failed) or "none",
    ]
