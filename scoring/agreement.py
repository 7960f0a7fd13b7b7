"""How well two sets of yes-or-no labels agree. A figure that the labels cannot support is None."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

Z_95 = 1.959964
DRAWS = 2000

RELIABLE_KAPPA = 0.7
"""This and the next three are the usual bars for relying on an automatic scorer."""
MOST_BELOW_PEOPLE = 0.1
LARGEST_SMD = 0.15
LARGEST_GROUP_SMD = 0.1

FEWEST_OF_EACH_CLASS = 5


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def from_draws(cls, value: float, draws: np.ndarray) -> "Estimate":
        low, high = np.quantile(draws, (0.025, 0.975))
        return cls(value, min(value, float(low)), max(value, float(high)))


class Confusion(NamedTuple):
    """Counts of a detector's verdicts against people's labels."""

    true_positives: int = 0
    false_positives: int = 0
    false_negatives: int = 0
    true_negatives: int = 0

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def positives(self) -> int:
        """Answers that people labelled 1."""
        return self.true_positives + self.false_negatives

    @property
    def negatives(self) -> int:
        return self.true_negatives + self.false_positives

    @property
    def detected(self) -> int:
        return self.true_positives + self.false_positives

    @property
    def agreed(self) -> int:
        return self.true_positives + self.true_negatives


def confusion(labels: Iterable[int | None], verdicts: Iterable[int | None]) -> Confusion:
    """Pairs in which either side is None are left out."""
    pairs = Counter(zip(labels, verdicts, strict=True))
    return Confusion(pairs[1, 1], pairs[0, 1], pairs[1, 0], pairs[0, 0])


def pooled(counts: Iterable[Confusion]) -> Confusion:
    """Several concepts as one: its F1 is their micro-F1."""
    return Confusion(*map(sum, zip(*counts, strict=True)))


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def precision(counts: Confusion) -> float | None:
    return _ratio(counts.true_positives, counts.detected)


def recall(counts: Confusion) -> float | None:
    return _ratio(counts.true_positives, counts.positives)


def f1(counts: Confusion) -> float | None:
    return _ratio(2 * counts.true_positives, counts.positives + counts.detected)


def accuracy(counts: Confusion) -> float | None:
    return _ratio(counts.agreed, counts.total)


def kappas(cells: np.ndarray) -> np.ndarray:
    """Of many confusions at once, whose four counts lie along the last axis."""
    tp, fp, fn, tn = np.moveaxis(cells, -1, 0)
    return 2 * (tp * tn - fp * fn) / ((tp + fp) * (fp + tn) + (tp + fn) * (fn + tn))


def kappa(counts: Confusion) -> float | None:
    """Cohen's kappa. With labels of one class it would be 0 however good the detector is."""
    return float(kappas(np.array(counts, dtype=float))) if counts.positives and counts.negatives else None


def kappa_interval(counts: Confusion) -> Estimate | None:
    """From the Jeffreys posterior of the four cells, which stays wide after a few labels that all agree."""
    value = kappa(counts)
    if value is None:
        return None
    return Estimate.from_draws(value, kappas(np.random.default_rng(0).dirichlet(np.add(counts, 0.5), DRAWS)))


def proportion(count: int, total: int) -> Estimate | None:
    """With Wilson's interval."""
    if not total:
        return None
    centre = (count + Z_95**2 / 2) / (total + Z_95**2)
    margin = Z_95 * sqrt(count * (total - count) / total + Z_95**2 / 4) / (total + Z_95**2)
    return Estimate(count / total, centre - margin if count else 0.0, centre + margin if count < total else 1.0)


def smd(counts: Confusion) -> float | None:
    """The standardised mean difference: the detector's mean less people's, in people's standard deviations."""
    if not (counts.positives and counts.negatives):
        return None
    deviation = sqrt(counts.positives * counts.negatives / (counts.total * (counts.total - 1)))
    return (counts.detected - counts.positives) / counts.total / deviation


def mean(figures: Iterable[float | None]) -> float | None:
    """Of the figures that exist: the mean of each concept's F1 is their macro-F1."""
    known = [figure for figure in figures if figure is not None]
    return _ratio(sum(known), len(known))


def hamming_score(labels: Iterable[Sequence[int | None]], verdicts: Iterable[Sequence[int | None]]) -> float | None:
    """The mean, over answers, of the concepts that both name among those that either names; 1 if neither names any."""
    answers = (counts for counts in map(confusion, labels, verdicts) if counts.total)
    named = ((counts.true_positives, counts.total - counts.true_negatives) for counts in answers)
    return mean(both / either if either else 1.0 for both, either in named)
