"""One self-contained HTML file about a comparison."""

from importlib.metadata import version
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from scoring import agreement
from scoring.evaluation import charts, layout, mistakes
from scoring.evaluation.curves import Curve, labels_needed
from scoring.evaluation.figures import Figures
from scoring.evaluation.layout import Grid, number
from scoring.evaluation.runs import Run
from scoring.evaluation.study import Study

LIBRARIES = ("forethought", "scikit-learn", "mlxtend", "spacy", "onnxruntime")


def report(study: Study, runs: list[Run], figures: Figures, curves: list[Curve], quote: bool = True) -> str:
    """`runs` holds two methods or more. Without `quote`, no word of any answer is in the file."""
    pages = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return pages.get_template("report.html").render(
        problem=study.problem,
        figures=figures,
        summary=layout.summary(figures),
        grids=layout.grids(figures),
        bars=agreement,
        quote=quote,
        versions=", ".join(f"{name} {version(name)}" for name in LIBRARIES),
        analysis=_analysis(study, runs, figures, curves) if figures["methods"][0]["overall"] else None,
    )


def _analysis(study: Study, runs: list[Run], figures: Figures, curves: list[Curve]) -> dict[str, Any]:
    measured = [key for key, concept in figures["methods"][0]["concepts"].items() if not concept["unmeasured"]]
    raters = {method["method"]: method["concepts"] for method in figures["methods"]}
    raters |= {f"rater {rater['rater']}": rater["concepts"] for rater in figures["raters"]}
    judged = {run.method: verdicts for run in runs if (verdicts := mistakes.judged(study, run))}
    calibrations = {method: mistakes.calibration(verdicts) for method, verdicts in judged.items()}
    scores = [[method, f"{each.brier:.3f}", f"{each.error:.3f}"] for method, each in calibrations.items()]
    parts = {"answer length": mistakes.by_length(study), "group": mistakes.by_group(study)}
    return {
        "kappas": charts.kappas(measured, raters),
        "learning": curves and (charts.learning(curves), _points(curves), _needed(curves)),
        "reliability": charts.reliability(calibrations),
        "calibration": Grid("Calibration", ["Method", "Brier score", "Expected calibration error"], scores),
        "pair": [run.method for run in runs[:2]],
        "venns": {key: mistakes.venn(study, key, *runs[:2]) for key in measured},
        "mistakes": {method: mistakes.surest_mistakes(verdicts) for method, verdicts in judged.items()},
        "subgroups": {kind: _subgroups(study, runs, kind, places) for kind, places in parts.items() if places},
    }


def _points(curves: list[Curve]) -> Grid:
    sizes = sorted({size for curve in curves for size, _ in curve.overall})
    rows = [[curve.method, *(number(dict(curve.overall).get(size)) for size in sizes)] for curve in curves]
    return Grid("Mean kappa by labelled answers", ["Method", *map(str, sizes)], rows)


def _needed(curves: list[Curve]) -> Grid:
    rows = [["Mean of all", *(labels_needed(curve.overall) for curve in curves)]]
    rows += [[key, *(labels_needed(curve.concepts[key]) for curve in curves)] for key in curves[0].concepts]
    title = f"Labelled answers needed for kappa {agreement.RELIABLE_KAPPA}"
    return Grid(title, ["Concept", *(curve.method for curve in curves)], rows)


def _subgroups(study: Study, runs: list[Run], kind: str, parts: dict[str, list[int]]) -> tuple[str, Grid]:
    found = {run.method: {name: mistakes.subgroup(study, run, own) for name, own in parts.items()} for run in runs}
    rows = [
        ["" if nth else name, method, *_subgroup_cells(subgroups[name])]
        for name in parts
        for nth, (method, subgroups) in enumerate(found.items())
    ]
    headers = [
        kind.capitalize(),
        "Method",
        "Answers",
        "Concepts",
        "Mean kappa",
        "Mean SMD",
        "Mean |SMD|",
        "Bars missed",
    ]
    has_figures = any(part.concepts for subgroups in found.values() for part in subgroups.values())
    return charts.subgroups(found) if has_figures else "", Grid(f"Agreement by {kind}", headers, rows, 2)


def _subgroup_cells(part: mistakes.Subgroup) -> list[str]:
    if part.kappa is None or part.absolute_smd is None:
        return [str(part.answers), "too few labels of each class"]
    missed = ["kappa"] * (part.kappa < agreement.RELIABLE_KAPPA)
    missed += ["SMD"] * (part.absolute_smd > agreement.LARGEST_GROUP_SMD)
    means = map(number, (part.kappa, part.smd, part.absolute_smd))
    return [str(part.answers), str(part.concepts), *means, ", ".join(missed) or "none"]
