"""Learning curves, and how many labels it would take to reach a kappa that can be relied on."""

import random
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from scoring.agreement import RELIABLE_KAPPA, kappa, mean
from scoring.evaluation.figures import counted, overall_keys
from scoring.evaluation.runs import Progress, Run, Verdicts, fit, judge
from scoring.evaluation.study import Study, is_labelled
from scoring.scorer import Scorer

SIZES = (0, 15, 30, 60, 120, 250, 500, 1000, 2000, 4000, 8000)
ENOUGH_TESTED = 200
"""Every point costs a fit per fold, so a curve uses only as many folds as it takes to test this many answers."""
FURTHEST_GUESS = 10
"""An estimate is given up to this many times the labels at hand."""

Points = list[tuple[int, float]]
"""Labelled training answers, and kappa."""


class Curve(NamedTuple):
    method: str
    overall: Points
    concepts: dict[str, Points]


def learning_curve(scorer: Scorer, study: Study, whole: Run, progress: Progress) -> Curve:
    """Each size's labels include the smaller sizes', and all methods get the same ones."""
    tested_before = accumulate((len(fold.test) for fold in study.folds), initial=0)
    folds = [fold for fold, before in zip(study.folds, tested_before, strict=False) if before < ENOUGH_TESTED]
    pools = [[at for at in fold.train if is_labelled(study.rows[at])] for fold in folds]
    rng = random.Random(study.seed)
    for pool in pools:
        rng.shuffle(pool)
    most = min(map(len, pools))
    by_size: dict[int, Verdicts] = {size: {} for size in SIZES if size < 0.9 * most}
    for size, verdicts in by_size.items():
        progress(f"{whole.method}: learning curve, {size} of {most} labels")
        for fold, pool in zip(folds, pools, strict=True):
            fit(scorer, study, fold.train, set(pool[:size]))
            verdicts |= judge(scorer, study, fold.test)
    by_size[most] = whole.verdicts
    tested = [at for fold in folds for at in fold.test]
    keys = overall_keys(study)
    kappas = {size: [kappa(counted(study, by_size[size], key, tested)) for key in keys] for size in by_size}
    concepts = {key: _known({size: each[nth] for size, each in kappas.items()}) for nth, key in enumerate(keys)}
    return Curve(whole.method, _known({size: mean(each) for size, each in kappas.items()}), concepts)


def _known(kappas: dict[int, float | None]) -> Points:
    return [(size, value) for size, value in kappas.items() if value is not None]


def labels_needed(points: Points) -> str:
    """Read off the curve where it rises above the bar for good, or else extrapolated as 1 − kappa = a · labels^−b."""
    if points and points[-1][1] >= RELIABLE_KAPPA:
        for (fewer, below), (more, above) in reversed(list(pairwise(points))):
            if below < RELIABLE_KAPPA:
                return f"about {_rounded(np.interp(RELIABLE_KAPPA, (below, above), (fewer, more)))}"
        return f"{points[0][0]} or fewer" if points[0][0] else "0"
    trained = np.array([(size, max(1 - value, 0.01)) for size, value in points if size])
    if len(trained) < 3:
        return "too few labels to tell"
    sizes, disagreements = np.log(trained).T
    slope, start = np.polyfit(sizes, disagreements, 1)
    most = points[-1][0]
    if slope >= 0 or start + slope * np.log(FURTHEST_GUESS * most) > np.log(1 - RELIABLE_KAPPA):
        return f"not within {_rounded(FURTHEST_GUESS * most)}"
    needed = np.exp((np.log(1 - RELIABLE_KAPPA) - start) / slope)
    return f"about {_rounded(needed)} (extrapolated)" if needed > most else f"somewhat over {most}"


def _rounded(count: float) -> int:
    return max(1, round(float(f"{count:.2g}")))
