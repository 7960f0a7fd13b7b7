"""What holds for every method. Those of the research extra are collected where it is installed."""

import io

import joblib
import pytest

from scoring import Scorer
from scoring.methods import METHODS
from tests.scoring.methods.answers import HAS_RESEARCH_EXTRA, LABELS, PROBLEM, TEXTS, WITH_ENERGY, WITHOUT_ENERGY

RESEARCH = ("finetuned", "mensp")
ODD = ["", " \n", "?!", "😀 x\u0301 \x00 \ud83d", "能量守恒", "mgh=1/2mv^2"]
EXAMPLE = PROBLEM.concepts[0].examples[0]
FILLER = "And so on, and so on, and so on again. " * 150


@pytest.fixture(params=[name for name in METHODS if HAS_RESEARCH_EXTRA or name not in RESEARCH])
def scorer(request):
    options = {}
    if request.param == "llm":
        options = request.getfixturevalue("endpoint").options
    if request.param in RESEARCH:
        options = {"model": request.getfixturevalue("tiny_bert")}
    if request.param == "finetuned":
        options |= {"learning_rate": 0.01, "epochs": 20}
    return Scorer(PROBLEM, request.param, **options)


def chances(scorer, texts):
    return scorer.predict_proba(texts)["energy"]


def assert_well_formed(scorer, keys):
    texts = [WITH_ENERGY, *ODD]
    decided, probable = scorer.predict(texts), scorer.predict_proba(texts)
    assert list(decided) == list(probable) == keys
    for key in keys:
        assert len(decided[key]) == len(probable[key]) == len(texts)
        assert set(decided[key]) <= {0, 1}
        assert all(0 <= chance <= 1 for chance in probable[key])
    assert scorer.predict([]) == {key: [] for key in keys}


def test_it_predicts_every_key_from_no_labels_few_labels_or_one_class(scorer):
    assert_well_formed(scorer, ["energy", "mass"])
    scorer.fit(TEXTS[2:7], {"energy": [1, 1, 0, 0, None], "mass": [1, 1, 1, 1, None], "correct": [1, 0, 0, 0, None]})
    assert_well_formed(scorer, ["energy", "mass", "correct"])


def test_it_survives_training_answers_with_no_words(scorer):
    scorer.fit(["", "?", "", "?"], {"energy": [1, 0, 0, 1]})
    assert_well_formed(scorer, ["energy", "mass"])


def test_a_fitted_method_keeps_the_contract(scorer):
    """One test, because the fit is the slow part."""
    texts, labels = [*TEXTS, "Nobody labelled this."], {"energy": [*LABELS["energy"], None]}
    probes = [WITH_ENERGY, WITHOUT_ENERGY, TEXTS[5], FILLER + EXAMPLE, FILLER + WITHOUT_ENERGY]
    together = chances(scorer.fit(texts, labels), probes)

    if scorer.method != "mensp":  # It relies on pretraining, which the test's tiny model has not had.
        assert scorer.predict(probes[:2])["energy"] == [1, 0], "it learns"
    assert together[3] != together[4], "it reads a long answer to its end"
    assert [chances(scorer, [text])[0] for text in probes] == pytest.approx(together), "no answer sways another"
    assert chances(scorer, probes[::-1])[::-1] == pytest.approx(together), "it keeps the order"

    stored = io.BytesIO()
    joblib.dump(scorer, stored)
    assert chances(joblib.load(io.BytesIO(stored.getvalue())), probes) == together, "it can be stored"

    scorer.fit(TEXTS[2:6], {"energy": [0, 0, 1, 1]})
    assert chances(scorer.fit(texts, labels), probes) == together, "it forgets the past, and is deterministic"
