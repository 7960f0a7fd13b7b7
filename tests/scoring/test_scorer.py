import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import joblib
import numpy as np
import pandas as pd
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from scoring import Problem, Scorer, library
from scoring.scorer import stamp

PENDULUM = library.get("ballistic_pendulum")
DRAFTS = [draft for student in library.sample_class() for draft in student.drafts]
TEXTS = [draft.text for draft in DRAFTS]
BARE = {"title": "Fall", "language": "en", "statement": "A stone falls. How fast does it land?"}


@pytest.fixture(scope="module")
def fitted():
    labels = {key: [draft.labels[key] for draft in DRAFTS] for key in DRAFTS[0].labels}
    return Scorer(PENDULUM).fit(TEXTS, labels | {"correct": labels["energy"]})


def test_importing_it_loads_no_large_library():
    program = "import sys, scoring; print(*{'numpy', 'spacy', 'sklearn', 'onnxruntime'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.strip() == b""


def test_correct_is_predicted_only_with_references_or_labels():
    scorer = Scorer(Problem.from_dict(BARE))
    assert scorer.predict(["It speeds up."]) == {}
    assert scorer.fit(["It speeds up."], {"correct": [None]}).assess("It speeds up.").correct is None
    assert list(scorer.fit(["It speeds up."], {"correct": [1]}).predict(["It falls."])) == ["correct"]
    assert list(Scorer(Problem.from_dict(BARE | {"references": ["Use v^2 = 2gh."]})).predict([])) == ["correct"]


@pytest.mark.parametrize(
    ("texts", "labels", "message"),
    [
        (["a"], {"enrgy": [1]}, "'enrgy' is not in this problem"),
        (["a", "b"], {"energy": [1]}, "1 labels for 2 texts"),
        (["a"], {"energy": ["yes"]}, "must be 0, 1 or None"),
        ("ab", {}, "list of texts"),
        ([None], {}, "Text 1 is a NoneType"),
        (pd.DataFrame({"text": ["a", "b"]}), {}, "list of texts, not a DataFrame"),
        ({"r1": "a"}, {}, "list of texts, not a dict"),
        ({"a", "b"}, {}, "list of texts, not a set"),
        (["a", "b"], {"energy": {0: 1, 1: 0}}, "labels for 'energy', not a dict"),
        (["a"], [1], "a list for each concept"),
    ],
)
def test_bad_input_is_named_and_leaves_the_scorer_as_it_was(fitted, texts, labels, message):
    before = fitted.predict_proba(TEXTS[:2])
    with pytest.raises((ValueError, TypeError), match=message):
        fitted.fit(texts, labels)
    assert fitted.predict_proba(TEXTS[:2]) == before


@pytest.mark.parametrize(
    "column",
    [
        tuple,
        lambda labels: np.array(labels, float),
        lambda labels: pd.Series(labels, range(len(labels), 0, -1), float),
        lambda labels: pd.Series(labels, dtype="Int64"),
        lambda labels: pd.Series(labels, dtype="boolean"),
    ],
)
def test_arrays_and_series_with_empty_cells_are_read_like_lists(column):
    problem = Problem.from_dict(BARE | {"concepts": [{"id": "energy", "description": "Uses energy."}]})
    texts, labels = TEXTS[:4], [1, None, 0, 1]
    expected = Scorer(problem).fit(texts, {"energy": labels}).predict_proba(texts)
    scorer = Scorer(problem).fit(pd.Series(texts), {"energy": column(labels), "correct": column([None] * 4)})
    assert scorer.predict_proba(np.array(texts)) == expected


def test_a_problem_s_raw_data_is_refused_with_the_way_to_read_it():
    with pytest.raises(TypeError, match="from_dict"):
        Scorer(BARE)


def test_an_unknown_method_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="Choose from: default"):
        Scorer(PENDULUM, method="magic")


def test_an_assessment_says_when_the_language_is_another(fitted):
    assert fitted.assess("Ich benutze die Energieerhaltung, weil es keine Reibung gibt.").notice == "other_language"
    assert fitted.assess(TEXTS[1]).notice == ""


def test_a_stored_scorer_is_small_and_scores_alike(fitted):
    blob = io.BytesIO()
    joblib.dump(fitted, blob)
    assert blob.tell() < 800_000
    assert joblib.load(io.BytesIO(blob.getvalue())).predict_proba(TEXTS) == fitted.predict_proba(TEXTS)


def test_threads_can_share_a_scorer(fitted):
    texts = [f"{text} That is try {number}." for number, text in enumerate(TEXTS)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(fitted.assess, texts)) == fitted.assess_all(texts)


def test_the_stamp_names_the_encoder_and_the_libraries():
    assert "all-MiniLM-L6-v2" in stamp(PENDULUM)
    assert "onnxruntime 1." in stamp(PENDULUM)


def test_it_computes_on_one_thread_and_leaves_the_callers_setting(monkeypatch):
    scorer, during = Scorer(library.get("ballistic_pendulum")), []

    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    monkeypatch.setattr(scorer.method_, "_verdicts", lambda text: during.append(threads()))
    with threadpool_limits(2):
        before = threads()
        scorer.judge(["Energy is conserved."])
        assert (during, threads()) == ([{1}], before)
