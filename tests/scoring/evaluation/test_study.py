from dataclasses import replace

import pytest

from scoring.evaluation.study import StudyError, cross_validation, held_out_groups, second_table
from scoring.tables import Row
from tests.scoring.methods.answers import PROBLEM

ROWS = [
    Row(at + 2, str(at), f"Answer {at}", f"s{at % 10}", "spring" if at < 4 else "autumn", {"energy": at % 2})
    for at in range(30)
] + [Row(32, "30", "Not labelled", "s0", "autumn", {"energy": None})]


def students(places):
    return {ROWS[at].student for at in places}


def test_a_student_s_answers_stay_in_one_fold_and_each_labelled_one_is_tested_once():
    study = cross_validation(PROBLEM, ROWS, 3, seed=0)
    assert all(students(fold.train).isdisjoint(students(fold.test)) for fold in study.folds)
    assert study.tested == list(range(30))
    assert sum(30 in fold.train for fold in study.folds) == 2


def test_the_seed_decides_the_folds():
    first, again, other = (cross_validation(PROBLEM, ROWS, 3, seed).folds for seed in (0, 0, 1))
    assert first == again != other


def test_there_are_no_more_folds_than_students():
    assert len(cross_validation(PROBLEM, ROWS, 50, 0).folds) == 10
    with pytest.raises(StudyError, match="two students"):
        cross_validation(PROBLEM, ROWS[::10], 5, 0)


def test_a_tested_group_s_students_are_not_trained_on_in_another_group():
    [fold] = held_out_groups(PROBLEM, ROWS, ["spring"], 0).folds
    assert fold.test == [0, 1, 2, 3]
    assert students(fold.train) == {f"s{number}" for number in range(4, 10)}
    with pytest.raises(StudyError, match="The groups are: autumn, spring"):
        held_out_groups(PROBLEM, ROWS, ["winter"], 0)


def test_an_answer_that_is_in_both_tables_is_not_trained_on():
    study = second_table(PROBLEM, ROWS[:20], ROWS[15:], 0)
    assert [study.rows[at] for at in study.folds[0].train] == ROWS[:15]
    assert "5 answers that are in both" in study.design
    with pytest.raises(StudyError, match="left to train on"):
        second_table(PROBLEM, ROWS, ROWS, 0)


def test_a_repeated_answer_is_known_by_its_text_unless_two_students_wrote_it():
    def trained_on(train, test):
        study = second_table(PROBLEM, train, test, 0)
        return [study.rows[at].text for at in study.folds[0].train]

    nameless = [replace(row, student="") for row in ROWS[:2]]
    assert trained_on(nameless, [replace(nameless[1], id="another place")]) == ["Answer 0"]
    assert trained_on(ROWS[:2], nameless[1:]) == trained_on(nameless, ROWS[1:2]) == ["Answer 0"]
    assert trained_on(ROWS[:2], [replace(ROWS[1], student="someone else")]) == ["Answer 0", "Answer 1"]


def test_a_repeated_row_stays_in_one_fold_without_a_student_column():
    rows = [replace(row, student="") for row in ROWS[:10]] * 2
    for fold in cross_validation(PROBLEM, rows, 5, 0).folds:
        assert {rows[at].text for at in fold.train}.isdisjoint(rows[at].text for at in fold.test)
