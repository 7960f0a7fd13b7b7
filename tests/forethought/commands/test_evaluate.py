import json
import re

import pytest
from click.testing import CliRunner

from forethought.cli import main
from scoring.files import write_problem
from scoring.tables import csv_lines
from tests.scoring.methods.answers import LABELS, PROBLEM, TEXTS
from tests.support.browser import assert_accessible

MARKUP = "<script>alert(1)</script> $x^$"
# `keyword` finds "kinetic", so it misses the first two answers, which lose that word.
COLUMNS = {
    "text": [f"{text.replace('kinetic', 'motion')} {MARKUP}" for text in TEXTS[:2]] + TEXTS[2:],
    "group": ["spring"] * 16 + [MARKUP] * 8,
    "energy": LABELS["energy"],
    "mass": [0] * 24,
    "correct": [1, 1] + [0] * 22,
    "second:energy": [0, *LABELS["energy"][1:]],
    "energy_spans": ["potential" if label else "" for label in LABELS["energy"]],
}


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "problem.yaml").write_text(write_problem(PROBLEM))

    def invoke(*arguments, **changes):
        columns = COLUMNS | changes
        (tmp_path / "labels.csv").write_text("".join(csv_lines([columns, *zip(*columns.values(), strict=True)])))
        return CliRunner().invoke(main, ["evaluate", "problem.yaml", "labels.csv", *arguments], catch_exceptions=False)

    return invoke


def test_json_holds_each_figure(evaluate):
    result = evaluate("--method", "keyword", "svm:resampling=weights", "--json")
    figures = json.loads(result.stdout)
    keyword, svm = figures["methods"]
    energy = keyword["concepts"]["energy"]
    assert list(energy["confusion"].values()) == [10, 0, 2, 12]
    assert (energy["precision"], energy["recall"], energy["kappa"]["value"]) == pytest.approx((1, 10 / 12, 10 / 12))
    assert keyword["overall"]["kappa"]["low"] < 10 / 12 < keyword["overall"]["kappa"]["high"]
    assert (keyword["overall"]["micro_f1"], keyword["overall"]["hamming_score"]) == pytest.approx((20 / 22, 22 / 24))
    assert svm["overall"]["kappa_above_first"]["value"] == pytest.approx(2 / 12)
    assert list(keyword["by_sentence"]["energy"]["confusion"].values()) == [10, 0, 2, 62]
    assert figures["raters"][0]["kappa"] == pytest.approx(11 / 12)
    assert "keyword: fold 5 of 5" in result.stderr


def test_a_concept_with_one_class_or_too_few_labels_gets_words_and_no_number(evaluate):
    printed = evaluate("--method", "keyword").stdout
    assert re.search(r"mass +one class only \(all 24 labels are 0\)\n", printed)
    assert re.search(r"correct +too few labels \(2 yes, 22 no", printed)
    assert re.search(r"energy +keyword +0\.83 \[", printed)
    assert re.search(r"rater second +0\.92 \[", printed)


def test_it_runs_the_default_method_and_gives_the_same_figures_again(evaluate):
    first, again = (json.loads(evaluate("--json", "--folds", "2").stdout)["methods"][0] for _ in range(2))
    assert first["method"] == "default"
    assert (first["overall"], first["concepts"]) == (again["overall"], again["concepts"])


def test_it_tests_on_a_group_or_a_second_table(evaluate, tmp_path):
    assert "16 of 24 answers tested" in evaluate("--method", "svm", "--test-group", "spring").stdout
    (tmp_path / "later.csv").write_text("text,energy\nIt gains kinetic energy.,1\nNo idea.,0\n")
    assert "2 of 26 answers tested" in evaluate("--method", "svm", "--test", "later.csv").stdout


def test_methods_keep_their_order_and_may_stand_before_the_files(evaluate):
    evaluate("--method", "keyword")
    methods = ["--method=svm", "keyword", "--method", "svm:resampling=over"]
    result = CliRunner().invoke(main, ["evaluate", *methods, "problem.yaml", "labels.csv", "--json"])
    names = [method["method"] for method in json.loads(result.stdout)["methods"]]
    assert names == ["svm", "keyword", "svm:resampling=over"]


def test_a_note_says_if_it_holds_in_only_some_folds(evaluate):
    printed = evaluate("--method", "svm", "--folds", "24").stdout
    assert "svm: mass: always 0" in printed
    assert "svm: In 2 of 24 folds: correct: always 0" in printed


def test_the_figures_and_the_report_say_if_the_encoder_was_a_stand_in(evaluate, tmp_path, monkeypatch):
    monkeypatch.setattr("scoring.encoder.encoder_notice", lambda _: "Read by another encoder.")
    result = evaluate("--folds", "2", "--json", "--report", "report.html", "--no-curves")
    assert [method["notes"] for method in json.loads(result.stdout)["methods"]] == [["Read by another encoder."], []]
    assert "Read by another encoder." in (tmp_path / "report.html").read_text()


def test_labels_that_nothing_could_predict_are_not_called_missing(evaluate, tmp_path):
    (tmp_path / "later.csv").write_text("text,correct\nIt gains kinetic energy.,1\n")
    printed = evaluate("--method", "keyword", "--test", "later.csv", correct=[""] * 24).stdout
    assert re.search("correct +not predicted", printed)


def test_the_report_stands_alone_is_accessible_and_keeps_text_as_text(evaluate, tmp_path, browser_page):
    assert evaluate("--method", "svm", "--report", "report.html").exit_code == 0
    page = (tmp_path / "report.html").read_text()
    assert not re.search(r"<script|<link|(src|href)=\"(?!data:)", page)
    browser_page.set_content(page)
    assert browser_page.locator("h2").all_inner_texts() == [
        "Comparison",
        "Learning curves",
        "Calibration",
        "Agreement by answer length",
        "Agreement by group",
        "People against two methods",
        "The most confident mistakes",
    ]
    assert MARKUP in browser_page.get_by_role("group", name="Mistakes of keyword").inner_text()
    assert browser_page.locator("img").evaluate_all("images => images.every(image => image.naturalWidth)")
    assert_accessible(browser_page)


def test_a_report_can_leave_out_students_words(evaluate, tmp_path):
    evaluate("--method", "svm", "--report", "report.html", "--no-quotes", "--no-curves")
    page = (tmp_path / "report.html").read_text()
    assert "Row 2" in page
    assert not re.search("sledge is faster|clock|Learning curves", page)


def test_a_generous_concept_does_not_hide_a_harsh_one_in_a_subgroup(evaluate, tmp_path):
    def with_three(old, labels):
        changed = [at for at, label in enumerate(labels) if label == old][:3]
        return [1 - old if at in changed else label for at, label in enumerate(labels)]

    texts = [f"{'kinetic' * energy} {'heavier' * mass} plan" for energy, mass in zip(*LABELS.values(), strict=True)]
    labels = {"energy": with_three(1, LABELS["energy"]), "mass": with_three(0, LABELS["mass"])}
    same = {"text": texts, "group": ["all"] * 24, "energy_spans": [""] * 24}
    evaluate("--method", "keyword", "svm", "--report", "report.html", "--no-curves", **labels, **same)
    words = re.sub(r"(<[^>]*>|\s)+", " ", (tmp_path / "report.html").read_text())
    assert "all keyword 24 2 0.75 0.00 0.25 SMD" in words


def test_a_report_has_no_empty_chart(evaluate, tmp_path):
    evaluate("--method", "svm", "--report", "report.html", "--no-curves", group=list("abcd") * 6)
    page = (tmp_path / "report.html").read_text()
    assert "SMD by answer length" in page
    assert "SMD by group" not in page


def test_a_report_on_labels_of_one_class_says_so(evaluate, tmp_path):
    evaluate("--method", "svm", "--report", "report.html", energy=[1] * 24)
    assert "no concept has enough labels" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "changes", "message"),
    [
        (["--method", "keyword", "magic"], {}, "There is no method 'magic'"),
        (["--method", "svm:depth=3"], {}, "no option 'depth'"),
        (["svm"], {}, "Methods follow --method"),
        (["--folds", "3", "--test-group", "spring"], {}, "Choose one of"),
        (["--test-group", "winter"], {}, "No answer is in the group 'winter'"),
        (["--report", "labels.csv"], {}, "would overwrite"),
        (["--report", "nowhere/report.html"], {}, "cannot be written"),
        (["--report", "labels.csv/report.html"], {}, "cannot be written"),
        ([], {"mass": ["maybe"] * 24}, "labels.csv: Row 2: “maybe”"),
        ([], {"energy_probability": [0.5] * 24}, "detector's own verdicts"),
    ],
)
def test_a_mistake_is_explained_before_any_work(evaluate, arguments, changes, message):
    result = evaluate(*arguments, **changes)
    assert result.exit_code != 0
    assert message in result.stderr
    assert "fold 1" not in result.stderr
