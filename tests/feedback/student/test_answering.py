import pytest
from django.utils import timezone

from feedback.models import Answer, Draft, Term
from scoring import Problem
from tests.feedback.factories import answer, check, client_for, make_activity
from tests.feedback.student.strategies import APPLIED, NAMED

MODEL = "Divide the distance by the time."
WALK = {"title": "A walk", "language": "en", "statement": "How fast?", "concepts": [], "references": [MODEL]}
KEY = {"value": 2.4, "tolerance": "2%", "unit": "m/s"}


def walker(key=KEY, **settings):
    return client_for(make_activity(problem=Problem.from_dict(WALK | {"answer": key}), **settings))


@pytest.mark.parametrize("typed", ["2,4", "2.4 m/s", "2.4e0"])
def test_it_reads_a_number_as_people_type_it(db, typed):
    answer(walker(), number=typed)
    assert Answer.objects.values_list("number", "correct").get() == (2.4, True)


@pytest.mark.parametrize("typed", ["2,400", "2 or 3", "2.4 km/h", "", "fast"])
def test_an_unclear_answer_is_not_used_up(db, typed):
    assert answer(walker(), number=typed).json()["code"] == "unclear_answer"
    assert not Answer.objects.exists()


def test_an_unconfirmed_answer_is_read_back_and_gives_nothing_away(db):
    student = walker()
    right, wrong = (answer(student, number=n, confirmed=False).json()["panels"]["answer"] for n in ("2,4", "7,5"))
    assert "2.4 m/s" in right
    assert right.replace("2.4", "7.5") == wrong
    assert MODEL not in right
    assert not Answer.objects.exists()


def test_the_first_answer_is_final_and_labels_the_draft_before_it(student):
    check(student, NAMED)
    answer(student, choice=0)
    check(student, APPLIED)
    answer(student, choice=2)
    assert Answer.objects.values_list("choice", "draft__text").get() == (0, NAMED)


def test_a_choice_must_exist(student):
    assert answer(student, choice=99).status_code == answer(student).status_code == 400


def test_the_key_and_model_strategy_follow_the_answer(db):
    panel = answer(walker(), number="9").json()["panels"]["answer"]
    assert "not the right answer" in panel
    assert "2.4 m/s" in panel
    assert MODEL in panel


@pytest.mark.parametrize(
    ("settings", "after_closing"),
    [({"reveal": "never"}, False), ({"reveal": "after_closing"}, True), ({"grading": "with_answer"}, True)],
)
def test_the_key_can_wait(db, settings, after_closing):
    student = walker(**settings)
    panel = answer(student, number="9").json()["panels"]["answer"]
    assert not any(secret in panel for secret in (MODEL, "2.4", "right"))
    Term.objects.update(closes_at=timezone.now())
    assert (MODEL in student.get("/api/work").json()["panels"]["answer"]) == after_closing


def test_with_no_question_finishing_shows_the_model_strategy(db):
    student = walker(key=None)
    assert MODEL not in student.get("/app/student/").text
    assert MODEL in answer(student).json()["panels"]["answer"]


def test_a_doubtful_plan_is_asked_about_once(db):
    student = client_for(make_activity(asks_to_reread=True))
    check(student, NAMED)
    Draft.objects.update(verdicts={"correct": [0.1, False, 0, 0]})
    asked = ["reading your plan" in answer(student, choice=0, confirmed=False).text for _ in range(2)]
    assert asked == [True, False]


def test_closing_does_not_show_the_key_to_a_student_who_may_yet_get_an_extension(db):
    student = walker()
    Term.objects.update(closes_at=timezone.now())
    assert not any(secret in student.get("/api/work").json()["panels"]["answer"] for secret in (MODEL, "2.4"))
