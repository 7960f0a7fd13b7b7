import numpy as np
import pytest

from scoring.agreement import Confusion, confusion
from scoring.shares import from_labels_alone, from_other_class, post_stratified

RUNS = 300


def simulate(rng, size, share, sensitivity, false_alarms):
    truth = rng.random(size) < share
    return truth, rng.random(size) < np.where(truth, sensitivity, false_alarms)


@pytest.mark.parametrize(
    ("share", "sensitivity", "false_alarms"), [(0.5, 0.85, 0.15), (0.2, 0.8, 0.05), (0.8, 0.9, 0.2), (0.4, 0.6, 0.05)]
)
def test_thirty_labels_in_400_cover_the_share_and_beat_the_labels_alone(share, sensitivity, false_alarms):
    rng = np.random.default_rng(1)
    covered, width, width_alone = 0, 0, 0
    for _ in range(RUNS):
        truth, verdicts = simulate(rng, 400, share, sensitivity, false_alarms)
        checked = confusion(truth[:30], verdicts[:30])
        found = post_stratified(checked, verdicts[30:].sum(), (~verdicts[30:]).sum())
        alone = from_labels_alone(checked)
        covered += found.low <= truth.mean() <= found.high
        width += found.high - found.low
        width_alone += alone.high - alone.low
    assert covered / RUNS >= 0.9
    assert width < width_alone


def test_another_class_s_error_rates_cover_the_share():
    rng = np.random.default_rng(2)
    covered = []
    for _ in range(RUNS):
        elsewhere = confusion(*simulate(rng, 60, 0.5, 0.8, 0.1))
        truth, verdicts = simulate(rng, 400, 0.25, 0.8, 0.1)
        found = from_other_class(elsewhere, verdicts.sum(), 400)
        covered.append(found.low <= truth.mean() <= found.high)
    assert np.mean(covered) >= 0.9


def test_the_correction_removes_the_detector_s_bias():
    assert from_other_class(Confusion(80, 10, 20, 90), 45, 100).value == pytest.approx(0.5)


def test_a_flawless_handful_from_another_class_leaves_doubt():
    found = from_other_class(Confusion(8, 0, 0, 8), 50, 100)
    assert found.high - found.low > 0.2


@pytest.mark.parametrize("elsewhere", [Confusion(), Confusion(9, 0, 1, 0), Confusion(6, 5, 4, 5)])
def test_a_detector_not_shown_to_beat_chance_corrects_nothing(elsewhere):
    assert from_other_class(elsewhere, 50, 100) is None


def test_a_wholly_labelled_class_has_an_exact_share():
    assert post_stratified(Confusion(5, 3, 1, 11), 0, 0) == (0.3, 0.3, 0.3)


def test_no_labels_give_no_share():
    assert post_stratified(Confusion(), 10, 10) is None
    assert from_labels_alone(Confusion()) is None


def test_the_same_counts_give_the_same_interval():
    assert post_stratified(Confusion(9, 2, 3, 16), 150, 220) == post_stratified(Confusion(9, 2, 3, 16), 150, 220)
