from datetime import timedelta

import pytest
from django.utils import timezone

from feedback import grading
from feedback.models import Answer, Term, Work
from lti.models import GradeDelivery, Link, Role
from tests.feedback.factories import answer, check, client_for, make_activity, term_of
from tests.feedback.student.strategies import LONG, NAMED
from tests.lti.factories import make_member

pytestmark = pytest.mark.django_db
RIGHT, WRONG = 2, 0


def scores():
    return list(GradeDelivery.objects.values_list("score", flat=True))


def test_taking_part_needs_a_strategy_and_any_answer():
    student = client_for(make_activity())
    assert "Your latest draft has 6." in check(student, NAMED).json()["panels"]["credit"]
    check(student, LONG)
    assert scores() == []
    assert "10 of 10 points" in answer(student, choice=WRONG).json()["panels"]["credit"]
    assert scores() == [10]


def test_a_strategy_can_be_made_up_after_answering_and_a_later_draft_lowers_nothing():
    student = client_for(make_activity())
    answer(student, choice=WRONG)
    assert scores() == []
    check(student, LONG)
    check(student, "idk")
    grading.regrade(Term.objects.get())
    assert scores() == [10]


def test_pasted_or_repeated_words_earn_nothing():
    activity = make_activity()
    student = client_for(activity)
    for text in (activity.problem.statement, activity.problem.references[0], "word " * 50, f"{NAMED} " * 9):
        check(student, text)
    assert Work.objects.get().qualified_at is None


@pytest.mark.parametrize(("choice", "points"), [(RIGHT, 10), (WRONG, 7)])
def test_part_of_the_grade_can_be_for_the_answer(choice, points):
    student = client_for(make_activity(grading="with_answer", answer_percent=30))
    check(student, LONG)
    answer(student, choice=choice)
    assert scores() == [points]


def test_marks_for_the_answer_wait_for_closing_and_carry_the_students_time(monkeypatch):
    student = client_for(make_activity(grading="with_answer"))
    closing = timezone.now() + timedelta(hours=1)
    Term.objects.update(closes_at=closing)
    check(student, LONG)
    answer(student, choice=RIGHT)
    grading.regrade_due()
    assert scores() == [5]
    monkeypatch.setattr(timezone, "now", lambda: closing)
    grading.regrade_due()
    assert GradeDelivery.objects.values_list("score", "earned_at").get() == (10, Answer.objects.get().created_at)


def test_lowering_the_least_length_credits_earlier_drafts():
    activity = make_activity()
    student = client_for(activity)
    check(student, NAMED)
    answer(student, choice=WRONG)
    activity.least_words = 5
    activity.save()
    grading.regrade(term_of(activity))
    assert scores() == [10]


@pytest.mark.parametrize(
    ("settings", "role", "fields"),
    [({"grading": "none"}, Role.STUDENT, {}), ({}, Role.INSTRUCTOR, {}), ({}, Role.STUDENT, {"is_test_student": True})],
)
def test_some_work_is_never_graded(settings, role, fields):
    activity = make_activity(**settings)
    client = client_for(activity, member=make_member(activity.course, role, **fields))
    check(client, LONG)
    answer(client, choice=RIGHT)
    assert (Answer.objects.count(), scores()) == (1, [])


def test_grades_earned_before_the_link_had_a_column_are_sent_once_it_has_one():
    activity = make_activity()
    Link.objects.update(lineitem_url="")
    student = client_for(activity)
    check(student, LONG)
    answer(student, choice=WRONG)
    assert scores() == []
    activity.link.save()
    grading.notice_column(term_of(activity), activity.link)
    assert scores() == [10]
