import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn import metrics

from scoring import agreement
from scoring.agreement import Confusion, confusion

RNG = np.random.default_rng(0)
LABELS = (RNG.random((80, 3)) < 0.4).astype(int)
VERDICTS = np.where(RNG.random((80, 3)) < 0.2, 1 - LABELS, LABELS)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (agreement.precision, metrics.precision_score),
        (agreement.recall, metrics.recall_score),
        (agreement.f1, metrics.f1_score),
        (agreement.accuracy, metrics.accuracy_score),
        (agreement.kappa, metrics.cohen_kappa_score),
    ],
)
def test_figures_match_scikit_learn(ours, theirs):
    assert ours(confusion(LABELS[:, 0], VERDICTS[:, 0])) == pytest.approx(theirs(LABELS[:, 0], VERDICTS[:, 0]))
    assert ours(Confusion()) is None


def test_figures_over_several_concepts_match_scikit_learn():
    counts = list(map(confusion, LABELS.T, VERDICTS.T))
    micro, macro = (metrics.f1_score(LABELS, VERDICTS, average=kind) for kind in ("micro", "macro"))
    overlap = metrics.jaccard_score(LABELS, VERDICTS, average="samples", zero_division=1)
    assert agreement.f1(agreement.pooled(counts)) == pytest.approx(micro)
    assert agreement.mean(map(agreement.f1, counts)) == pytest.approx(macro)
    assert agreement.hamming_score(LABELS, VERDICTS) == pytest.approx(overlap)


def test_unlabelled_answers_are_left_out():
    assert confusion([1, None, 0, 1], [True, True, True, None]) == Confusion(1, 1, 0, 0)


def test_labels_of_one_class_have_no_kappa_or_smd():
    counts = confusion([1, 1, 1], [1, 0, 1])
    assert (agreement.kappa(counts), agreement.kappa_interval(counts), agreement.smd(counts)) == (None, None, None)


def test_smd_is_positive_when_the_detector_is_generous():
    expected = 0.25 / np.std([1, 0, 0, 0], ddof=1)
    assert agreement.smd(confusion([1, 0, 0, 0], [1, 1, 0, 0])) == pytest.approx(expected)


@pytest.mark.parametrize("count", [0, 7, 30])
def test_a_proportion_has_wilson_s_interval(count):
    expected = binomtest(count, 30).proportion_ci(method="wilson")
    assert agreement.proportion(count, 30) == pytest.approx((count / 30, *expected), abs=1e-6)


def test_a_few_labels_that_all_agree_leave_kappa_in_doubt():
    found = agreement.kappa_interval(Confusion(5, 0, 0, 5))
    assert found.value == found.high == 1
    assert found.low < 0.7


def test_kappa_s_interval_covers_the_truth_with_thirty_labels():
    cells = Confusion(30, 8, 10, 52)
    samples = np.random.default_rng(1).multinomial(30, np.divide(cells, 100), 300)
    intervals = [agreement.kappa_interval(Confusion(*sample)) for sample in samples]
    assert np.mean([found.low <= agreement.kappa(cells) <= found.high for found in intervals]) >= 0.9
