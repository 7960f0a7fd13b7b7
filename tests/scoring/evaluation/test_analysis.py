import pytest

from scoring import Scorer
from scoring.assessment import Verdict
from scoring.evaluation import mistakes
from scoring.evaluation.curves import labels_needed, learning_curve
from scoring.evaluation.runs import Run, run
from scoring.evaluation.study import cross_validation
from scoring.tables import Row
from tests.scoring.methods.answers import LABELS, PROBLEM, TEXTS

ROWS = [Row(at + 2, str(at), text, labels={"energy": LABELS["energy"][at]}) for at, text in enumerate(TEXTS)]
STUDY = cross_validation(PROBLEM, ROWS, 4, 0)


def saying(chance):
    chances = [chance(text) for text in TEXTS]
    return Run("fixed", {at: {"energy": Verdict(each, each > 0.5)} for at, each in enumerate(chances)})


class Spy(Scorer):
    def fit(self, texts, labels, spans=None):
        self.trained_on = set(texts)
        self.label_counts = [*getattr(self, "label_counts", []), sum(x is not None for x in labels.get("energy", []))]
        return super().fit(texts, labels, spans)

    def judge(self, texts):
        assert self.trained_on.isdisjoint(texts)
        return super().judge(texts)


def test_no_answer_is_judged_by_a_fit_that_saw_it_and_a_curve_hides_labels():
    spy, steps = Spy(PROBLEM, "svm"), []
    curve = learning_curve(spy, STUDY, run(spy, STUDY, steps.append), steps.append)
    assert spy.label_counts == [0] + [18] * 4 + [0] * 4 + [15] * 4
    assert curve.overall == [(0, 0), (15, 1), (18, 1)]
    assert steps[0] == "svm: fold 1 of 4"


@pytest.mark.parametrize(
    ("points", "needed"),
    [
        ([(0, 0.8), (30, 0.9)], "0"),
        ([(0, 0.2), (30, 0.6), (60, 0.8)], "about 45"),
        ([(0, 0.75), (30, 0.6), (60, 0.8)], "about 45"),
        ([(size, 1 - 3 / size**0.5) for size in (15, 30, 60)], "about 100 (extrapolated)"),
        ([(15, 0.3), (30, 0.31), (60, 0.32)], "not within 600"),
        ([(0, 0.1), (15, 0.3)], "too few labels to tell"),
    ],
)
def test_it_estimates_the_labels_needed(points, needed):
    assert labels_needed(points) == needed


def test_the_venn_diagram_crosses_people_with_two_methods():
    right, clock = saying(lambda text: float("kinetic" in text)), saying(lambda text: float("clock" in text))
    cells = {cell.says: cell for cell in mistakes.venn(STUDY, "energy", right, clock)}
    assert {says: cell.answers for says, cell in cells.items() if cell.answers} == {
        (1, 1, 0): 12,
        (0, 0, 1): 6,
        (0, 0, 0): 6,
    }
    assert cells[0, 0, 1].keywords[0] == "clock"
    assert all("clock" in row.text for row in cells[0, 0, 1].examples)


def test_the_surest_mistakes_come_first():
    judged = mistakes.judged(STUDY, saying(lambda text: 0.99 if "clock" in text else 0.6))
    assert [(each.label, each.probability) for each in mistakes.surest_mistakes(judged)] == [(0, 0.99)] * 6


def test_calibration_sets_probabilities_against_labels():
    found = mistakes.calibration(mistakes.judged(STUDY, saying(lambda text: 1.0 if "kinetic" in text else 0.25)))
    assert found == ([(0.25, 0, 12), (1, 1, 12)], 0.25**2 / 2, 0.125)


def test_lengths_cover_every_answer_once():
    assert sorted(at for places in mistakes.by_length(STUDY).values() for at in places) == STUDY.tested


def test_a_run_counts_unclear_replies_and_hides_its_endpoint_s_password(monkeypatch, tmp_path):
    def reply(self, session, body):
        return "Let me think" if "clock" in body["messages"][-1]["content"] else "Yes"

    monkeypatch.setattr("scoring.methods.llm.Llm._ask", reply)
    steps = []
    result = run(
        Scorer(PROBLEM, "llm:url=http://me:secret@llm.invalid/v1,model=m", cache=tmp_path), STUDY, steps.append
    )
    assert result.method == "llm:url=http://llm.invalid/v1,model=m"
    assert "secret" not in str(steps)
    assert result.notes[-1] == "6 of 24 verdicts were undecided, and count as no."
