"""The share of a class that has a concept, corrected for the detector's errors."""

from math import sqrt

import numpy as np

from scoring.agreement import DRAWS, Z_95, Confusion, Estimate, proportion


def post_stratified(checked: Confusion, detected: int, undetected: int) -> Estimate | None:
    """From random labels of this class, or None if there are none.

    `checked` sets those labels against out-of-fold verdicts. `detected` and `undetected` count the verdicts on the
    class's other answers, which nobody labelled.
    """
    if not checked.total:
        return None
    rng = np.random.default_rng(0)
    expected, drawn = float(checked.positives), np.full(DRAWS, checked.positives)
    for present, absent, unlabelled in (
        (checked.true_positives, checked.false_positives, detected),
        (checked.false_negatives, checked.true_negatives, undetected),
    ):
        expected += unlabelled * (present + 0.5) / (present + absent + 1)
        drawn += rng.binomial(unlabelled, rng.beta(present + 0.5, absent + 0.5, DRAWS))
    size = checked.total + detected + undetected
    return Estimate.from_draws(expected / size, drawn / size)


def from_other_class(elsewhere: Confusion, detected: int, total: int) -> Estimate | None:
    """From the detector's error rates in another class. None unless it clearly did better than chance there."""
    if not (total and elsewhere.positives and elsewhere.negatives):
        return None
    separation = elsewhere.true_positives / elsewhere.positives - elsewhere.false_positives / elsewhere.negatives
    hit_spread = _spread(elsewhere.true_positives, elsewhere.positives)
    alarm_spread = _spread(elsewhere.false_positives, elsewhere.negatives)
    hit_variance, alarm_variance = hit_spread / elsewhere.positives, alarm_spread / elsewhere.negatives
    if separation <= Z_95 * sqrt(hit_variance + alarm_variance):
        return None
    share = _clipped((detected / total - elsewhere.false_positives / elsewhere.negatives) / separation)
    in_this_class = (share * hit_spread + (1 - share) * alarm_spread) / total
    margin = Z_95 * sqrt(in_this_class + share**2 * hit_variance + (1 - share) ** 2 * alarm_variance) / separation
    return Estimate(share, _clipped(share - margin), _clipped(share + margin))


def from_labels_alone(checked: Confusion) -> Estimate | None:
    """What the random labels say without the detector."""
    return proportion(checked.positives, checked.total)


def _spread(count: int, total: int) -> float:
    """rate × (1 − rate), with one more of each outcome: labels with no error must not give an interval of no width."""
    rate = (count + 1) / (total + 2)
    return rate * (1 - rate)


def _clipped(share: float) -> float:
    return min(1.0, max(0.0, share))
