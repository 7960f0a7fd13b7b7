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
    "ideas": 0.5,
    "class_words": 2.0,
    "meaning": 2.0,
    "focus": 4.0,
}


class Correction:
    """Fitted on the labelled texts. The others show what is usual in the class, which sets each group's scale."""

    def __init__(
        self, features: Sequence[Features], runs: sparse.csr_array, priors: np.ndarray, labels: np.ndarray
    ) -> None:
        """`runs` says which hashes each text has, and `labels` is NaN where there is none."""
        from scipy.optimize import minimize  # Large, and of no use to a process that only gives hints.

        known = ~np.isnan(labels)
        groups = {name: np.array([each[name][0] for each in features], np.float32) for name in features[0]}
        scales = [np.full(values.shape[1], _scale(name, values.var(axis=0).sum())) for name, values in groups.items()]
        dense = np.hstack(list(groups.values()))
        usual, scale = dense.mean(axis=0), np.concatenate(scales).astype(np.float32)
        dense = (dense[known] - usual) * scale

        shares = runs.mean(axis=0)
        run_scale = _scale("runs", (shares * (1 - shares)).sum())
        seen = np.flatnonzero(runs[known].sum(axis=0))
        counts, usual_runs = runs[known][:, seen] * run_scale, shares[seen] * run_scale
        transposed, bias_scale, width = counts.T.tocsr(), np.sqrt(VARIANCE["bias"]), len(usual)
        offsets, truth = priors[known], labels[known]

        def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
            for_runs = weights[width:-1]
            shift = bias_scale * weights[-1] - usual_runs @ for_runs
            odds = offsets + dense @ weights[:width].astype(np.float32) + counts @ for_runs + shift
            errors = expit(odds) - truth
            total = errors.sum()
            slope = [errors.astype(np.float32) @ dense, transposed @ errors - total * usual_runs, [bias_scale * total]]
            misfit = np.logaddexp(0, odds).sum() - truth @ odds
            return misfit + weights @ weights / 2, np.concatenate(slope) + weights

        options = {"maxiter": 100, "ftol": 1e-5, "maxcor": 6}
        best = minimize(loss, np.zeros(width + len(seen) + 1), jac=True, method="L-BFGS-B", options=options).x
        self.weights = (best[:width] * scale).astype(np.float32)
        of_runs = best[width:-1] * run_scale
        self.run_step = float(np.abs(of_runs).max(initial=1e-9) / 127)
        self.run_weights = np.zeros(HASHES, np.int8)
        self.run_weights[seen] = np.rint(of_runs / self.run_step)
        self.bias = float(bias_scale * best[-1] - shares @ self.run_weights * self.run_step - usual @ self.weights)

    def __call__(self, features: Features, runs: Runs) -> np.ndarray:
        """What to add to the prior's log-odds, for each row."""
        of_runs = np.bincount(runs.rows, self.run_weights[runs.hashes], minlength=len(features["meaning"]))
        return np.concatenate(list(features.values()), axis=1) @ self.weights + self.run_step * of_runs + self.bias


def run_table(texts: Sequence[Runs]) -> sparse.csr_array:
    hashes = [runs.hashes[runs.rows == 0] for runs in texts]
    ends = np.cumsum([0, *map(len, hashes)])
    return sparse.csr_array((np.ones(ends[-1]), np.concatenate(hashes).astype(np.int32), ends), (len(hashes), HASHES))


def _scale(group: str, spread: float) -> float:
    # The floor keeps a group that hardly varies in a few texts from being blown up.
    return float(np.sqrt(VARIANCE[group] / max(spread, 0.02)))
