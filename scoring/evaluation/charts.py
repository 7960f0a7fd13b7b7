"""The report's charts, as data URLs: inside an `img`, an SVG can run nothing."""

import base64
import io
import warnings
from collections.abc import Callable, Iterator
from functools import wraps
from itertools import cycle
from textwrap import fill
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from scoring.agreement import LARGEST_GROUP_SMD, RELIABLE_KAPPA
from scoring.evaluation.curves import Curve
from scoring.evaluation.mistakes import Calibration, Subgroup

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#8e44ad", "#b8860b", "#333333", "#cc79a7")
MARKERS = "osD^vPX*"
BAR: dict[str, Any] = {"color": "#535f6e", "linestyle": "--", "linewidth": 1, "zorder": 0}
STYLE = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "svg.hashsalt": "",
    "text.parse_math": False,
}


def chart(draw: Callable[..., Figure]) -> Callable[..., str]:
    @wraps(draw)
    def as_url(*arguments: Any) -> str:
        image = io.BytesIO()
        with matplotlib.rc_context(STYLE), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")
            figure = draw(*arguments)
            marks, names = figure.axes[0].get_legend_handles_labels()
            figure.legend(marks, [fill(name, 28) for name in names], loc="outside right upper")
            figure.savefig(image, format="svg", metadata={"Date": None})
        return f"data:image/svg+xml;base64,{base64.b64encode(image.getvalue()).decode()}"

    return as_url


def _looks() -> Iterator[dict[str, Any]]:
    """A method's shape differs as well as its colour, for print and for colour-blind readers."""
    for colour, marker in zip(cycle(COLOURS), cycle(MARKERS)):
        yield {"color": colour, "marker": marker, "markersize": 5}


def _figure(height: float) -> Figure:
    return Figure((9, height), layout="constrained")


def _rows(axes: Any, names: list[str]) -> None:
    axes.set_yticks(range(len(names)), [name[:40] for name in names])
    axes.set_ylim(len(names) - 0.5, -0.5)
    for at in range(0, len(names), 2):
        axes.axhspan(at - 0.5, at + 0.5, color="#f5f7fa", zorder=-1)


def _offset(nth: int, count: int) -> float:
    return 0.7 * (nth - (count - 1) / 2) / count


@chart
def kappas(keys: list[str], raters: dict[str, dict[str, Any]]) -> Figure:
    figure = _figure(1 + len(keys) * (0.15 + 0.11 * len(raters)))
    axes = figure.subplots()
    for nth, ((name, concepts), look) in enumerate(zip(raters.items(), _looks(), strict=False)):
        known = {at + _offset(nth, len(raters)): concepts[key].get("kappa") for at, key in enumerate(keys)}
        known = {height: kappa for height, kappa in known.items() if kappa}
        value, low, high = ([kappa[part] for kappa in known.values()] for part in ("value", "low", "high"))
        axes.hlines(list(known), low, high, color=look["color"], linewidth=1)
        axes.plot(value, list(known), linestyle="", label=name, **look)
    _rows(axes, keys)
    axes.axvline(RELIABLE_KAPPA, **BAR)
    axes.set_xlabel("Kappa, with its 95% interval")
    return figure


@chart
def learning(curves: list[Curve]) -> Figure:
    figure = _figure(3.4)
    axes = figure.subplots()
    sizes = sorted({size for curve in curves for size, _ in curve.overall})
    for curve, look in zip(curves, _looks(), strict=False):
        axes.plot(
            [size for size, _ in curve.overall], [kappa for _, kappa in curve.overall], label=curve.method, **look
        )
    axes.set_xscale("symlog", linthresh=15, linscale=0.3)
    axes.set_xticks(sizes, map(str, sizes))
    axes.minorticks_off()
    axes.axhline(RELIABLE_KAPPA, **BAR)
    axes.set(xlabel="Labelled training answers", ylabel="Mean kappa", ylim=(min(-0.03, axes.get_ylim()[0]), 1.03))
    return figure


@chart
def reliability(methods: dict[str, Calibration]) -> Figure:
    figure = _figure(3.8)
    axes = figure.subplots()
    axes.plot((0, 1), (0, 1), **BAR)
    for (name, calibration), look in zip(methods.items(), _looks(), strict=False):
        said, found, counts = zip(*calibration.bins, strict=True)
        axes.plot(said, found, label=name, linewidth=1, **look)
        areas = [25 + 300 * count / sum(counts) for count in counts]
        axes.scatter(said, found, areas, color=look["color"], marker=look["marker"])
    axes.set(xlabel="Probability given", ylabel="Share that people labelled 1")
    return figure


@chart
def subgroups(methods: dict[str, dict[str, Subgroup]]) -> Figure:
    names = list(next(iter(methods.values())))
    figure = _figure(1 + len(names) * (0.2 + 0.07 * len(methods)))
    left, right = figure.subplots(1, 2, sharey=True)
    for nth, ((method, parts), look) in enumerate(zip(methods.items(), _looks(), strict=False)):
        heights = [at + _offset(nth, len(methods)) for at in range(len(names))]
        left.plot([part.kappa for part in parts.values()], heights, linestyle="", label=method, **look)
        right.plot([part.absolute_smd for part in parts.values()], heights, linestyle="", **look)
    for axes, bar in ((left, RELIABLE_KAPPA), (right, LARGEST_GROUP_SMD)):
        _rows(axes, names)
        axes.axvline(bar, **BAR)
    left.set_xlabel("Mean kappa")
    right.set_xlabel("Mean |SMD|")
    return figure
