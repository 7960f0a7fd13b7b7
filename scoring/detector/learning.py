"""What labels add to the prior: a logistic regression on what the prior gets wrong, held back by a Gaussian penalty."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit

from scoring.detector.reading import HASHES

Features = dict[str, np.ndarray]
"""Groups of numbers by name. Each has a row for the whole text, and then one for each of its sentences."""


class Runs(NamedTuple):
    """A text's runs of letters and of words, and the row of its features that each belongs to."""

    hashes: np.ndarray
    rows: np.ndarray


VARIANCE = {
    # How far labels may move the log-odds through each group. Small values keep 15 labels from undoing the rubric.
    "bias": 4.0,
    "runs": 4.0,
    "telling_runs": 3.0,
    "denied": 2.0,
    "ideas": 0.5,
    "class_words": 2.0,
    "meaning": 2.0,
    "focus": 4.0,
}

PASSES = 2
"""The first picks the telling runs by the prior alone, and the second by what the labels have taught."""


class Correction:
    """Fitted on the labelled texts. The others show what is usual in the class, which sets each group's scale."""

    def __init__(
        self, features: Sequence[Features], runs: sparse.csr_array, priors: np.ndarray, labels: np.ndarray
    ) -> None:
        """`runs` says which hashes each text has, and `labels` is NaN where there is none."""
        known = ~np.isnan(labels)
        groups = {name: np.array([each[name][0] for each in features], np.float32) for name in features[0]}
        scales = [np.full(values.shape[1], _scale(name, values.var(axis=0).sum())) for name, values in groups.items()]
        dense = np.hstack(list(groups.values()))
        usual, scale = dense.mean(axis=0), np.concatenate(scales).astype(np.float32)
        dense = (dense - usual) * scale

        used = np.flatnonzero(runs.sum(axis=0))
        runs = runs[:, used]
        shares = runs.mean(axis=0)
        seen = np.flatnonzero(runs[known].sum(axis=0))
        counts, odds = runs[:, seen], priors
        for _ in range(PASSES):
            run_scale = _run_scales(runs, shares, expit(odds))[seen]
            of_dense, of_runs, bias = _regression(
                dense[known], counts[known], shares[seen], run_scale, priors[known], labels[known]
            )
            odds = priors + dense @ of_dense + counts @ of_runs - shares[seen] @ of_runs + bias

        self.weights = of_dense * scale
        self.run_step = float(np.abs(of_runs).max(initial=1e-9) / 127)
        self.run_weights = np.zeros(HASHES, np.int8)
        self.run_weights[used[seen]] = np.rint(of_runs / self.run_step)
        self.bias = float(bias - shares @ self.run_weights[used] * self.run_step - usual @ self.weights)

    def __call__(self, features: Features, runs: Runs) -> np.ndarray:
        """What to add to the prior's log-odds, for each row."""
        of_runs = np.bincount(runs.rows, self.run_weights[runs.hashes], minlength=len(features["meaning"]))
        return np.concatenate(list(features.values()), axis=1) @ self.weights + self.run_step * of_runs + self.bias


def run_table(texts: Sequence[Runs]) -> sparse.csr_array:
    hashes = [runs.hashes[runs.rows == 0] for runs in texts]
    ends = np.cumsum([0, *map(len, hashes)])
    return sparse.csr_array((np.ones(ends[-1]), np.concatenate(hashes).astype(np.int32), ends), (len(hashes), HASHES))


def _regression(
    dense: np.ndarray,
    counts: sparse.csr_array,
    shares: np.ndarray,
    run_scale: np.ndarray,
    offsets: np.ndarray,
    truth: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, float]:
    """The weights of the scaled features, the weights of the runs, and the bias."""
    from scipy.optimize import minimize  # Large, and of no use to a process that only gives hints.

    transposed, bias_scale, width = counts.T.tocsr(), np.sqrt(VARIANCE["bias"]), dense.shape[1]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        of_runs = weights[width:-1] * run_scale
        shift = bias_scale * weights[-1] - shares @ of_runs
        odds = offsets + dense @ weights[:width].astype(np.float32) + counts @ of_runs + shift
        errors = expit(odds) - truth
        total = errors.sum()
        along_runs = (transposed @ errors - total * shares) * run_scale
        slope = np.concatenate([errors.astype(np.float32) @ dense, along_runs, [bias_scale * total]])
        return np.logaddexp(0, odds).sum() - truth @ odds + weights @ weights / 2, slope + weights

    options = {"maxiter": 100, "ftol": 1e-5, "maxcor": 6}
    best = minimize(loss, np.zeros(width + len(shares) + 1), jac=True, method="L-BFGS-B", options=options).x
    return best[:width].astype(np.float32), best[width:-1] * run_scale, float(bias_scale * best[-1])


def _run_scales(runs: sparse.csr_array, shares: np.ndarray, guesses: np.ndarray) -> np.ndarray:
    """Labels move a run further if, across the class, it goes with the texts that seem to have the idea."""
    spreads = (shares * (1 - shares)).clip(0)
    standard = (guesses - guesses.mean()) / (guesses.std() + 1e-6)
    telling = (standard @ runs / len(guesses) / (np.sqrt(spreads) + 1e-3)).clip(0)
    return np.hypot(_scale("runs", spreads.sum()), telling * _scale("telling_runs", telling**2 @ spreads))


def _scale(group: str, spread: float) -> float:
    if group == "denied":
        return float(np.sqrt(VARIANCE[group]))  # It is in log-odds already.
    # The floor keeps a group that hardly varies in a few texts from being blown up.
    return float(np.sqrt(VARIANCE[group] / max(spread, 0.02)))
