import pytest

from feedback.activities import start_new_term
from feedback.models import Answer
from lti.models import GradeDelivery, Role
from scoring import library
from tests.feedback.authoring.browsing import decide, edit, saved, submit, text_of
from tests.feedback.factories import answer, check, client_for, make_activity, term_of
from tests.lti.factories import make_member

FIRST_IS_RIGHT = {"choices0-correct": "on", "choices2-correct": []}
REVERSED = [f"choices{place}" for place in (4, 3, 2, 1, 0)]


@pytest.fixture
def activity(db):
    return make_activity(grading="with_answer", least_words=1)


def answers(activity, name, sections=(), **given):
    client = client_for(activity, member=make_member(activity.course, name=name, sections=list(sections)))
    check(client, "I use energy.")
    assert answer(client, **given).status_code == 200


@pytest.fixture
def answered(activity):
    answers(activity, "Ada", ["A"], choice=0)
    answers(activity, "Ben", ["B"], choice=2)
    answers(activity, "Cy", choice=1)


def right():
    return set(Answer.objects.filter(correct=True).values_list("work__member__name", flat=True))


def test_it_shows_who_is_affected_then_marks_and_grades_again(activity, instructor, answered):
    review = edit(instructor, **FIRST_IS_RIGHT)
    assert [name in text_of(review) for name in ("Ada", "Ben", "Cy")] == [True, True, False]
    assert right() == {"Ben"}
    submit(instructor, review)
    assert right() == {"Ada"}
    assert dict(GradeDelivery.objects.values_list("member__name", "score")) == {"Ada": 10, "Ben": 5, "Cy": 5}


def test_it_mends_a_grade_that_stands_while_a_fresh_answer_is_awaited(instructor, answered):
    ada = GradeDelivery.objects.get(member__name="Ada")
    instructor.post(f"/app/students/{ada.member_id}/fresh-answer/")
    review = edit(instructor, **FIRST_IS_RIGHT)
    assert "Ada" in text_of(review)
    submit(instructor, review)
    assert (ada.score, GradeDelivery.objects.get(pk=ada.pk).score) == (5, 10)


def test_a_designer_sees_counts_and_no_names(activity, answered):
    shown = text_of(edit(client_for(activity, Role.DESIGNER), **FIRST_IS_RIGHT))
    assert "1 student’s answer is marked wrong" in shown
    assert "Ada" not in shown and "Ben" not in shown


def test_staff_of_one_section_see_only_its_names(activity, answered):
    shown = text_of(edit(client_for(activity, Role.INSTRUCTOR, only_sections=["A"]), **FIRST_IS_RIGHT))
    assert "Ada" in shown and "Ben" not in shown


def test_those_who_followed_the_old_key_can_keep_their_marks(instructor, answered):
    decide(instructor, edit(instructor, **FIRST_IS_RIGHT), "yes", "no")
    assert right() == {"Ada", "Ben"}


def test_a_mark_that_was_left_alone_is_not_asked_about_again(instructor, answered):
    decide(instructor, edit(instructor, **FIRST_IS_RIGHT), "yes", "no")
    assert edit(instructor, choices=REVERSED).status_code == 204
    assert right() == {"Ada", "Ben"}


def test_a_reworded_choice_is_asked_about_again_when_the_right_choice_changes(instructor, answered):
    decide(instructor, edit(instructor, **{"choices0-text": "Reworded"}), "no")
    assert edit(instructor, **{"choices4-text": "Nobody chose this"}).status_code == 204
    decide(instructor, edit(instructor, **FIRST_IS_RIGHT), "yes", "yes")
    assert right() == {"Ada"}


def test_an_answer_follows_its_choice_through_reordering_and_adding(activity, instructor, answered):
    assert edit(instructor, choices=["new1", *REVERSED], **{"new1-text": "None"}).status_code == 204
    assert right() == {"Ben"}
    answers(activity, "Di", choice=5)
    answers(activity, "Ed", choice=0)
    submit(instructor, edit(instructor, **{"choices5-correct": "on", "choices3-correct": []}))
    assert right() == {"Ada", "Di"}


@pytest.mark.parametrize(("decision", "expected"), [("no", {"Ben"}), ("yes", set())])
def test_a_reworded_choice_is_left_to_the_instructor(activity, instructor, answered, decision, expected):
    review = edit(instructor, **{"choices2-text": "The root of 2gh"})
    assert "reworded or removed" in text_of(review)
    assert submit(instructor, review).status_code == 422
    decide(instructor, review, decision)
    assert (right(), activity.version.number, saved(activity).answer.choices[2].text) == (
        expected,
        1,
        "The root of 2gh",
    )


def test_a_decision_does_not_carry_over_to_another_key(instructor, answered):
    review = edit(instructor, **FIRST_IS_RIGHT)
    assert submit(instructor, review, **{"choices3-correct": "on"}).status_code == 422
    assert right() == {"Ben"}


def test_an_archived_terms_labels_are_mended_without_grades(activity, instructor, answered):
    start_new_term(term_of(activity))
    assert edit(instructor, **FIRST_IS_RIGHT).status_code == 204
    assert right() == {"Ada"}
    assert not GradeDelivery.objects.exists()


def test_another_kind_of_question_leaves_the_marks(instructor, answered):
    assert edit(instructor, kind="number", value="0").status_code == 204
    assert right() == {"Ben"}


class TestNumbers:
    @pytest.fixture
    def activity(self, db):
        activity = make_activity(problem=library.get("cliff_throw"))
        answers(activity, "Ada", number="50")
        answers(activity, "Ben", number=str(activity.problem.answer.value))
        return activity

    def test_they_are_compared_with_the_new_value(self, instructor):
        submit(instructor, edit(instructor, value="50,2", tolerance="0.5"))
        assert right() == {"Ada"}

    @pytest.mark.parametrize("changes", [{"unit": "cm"}, {"statement": "Now the cliff is higher."}])
    def test_answers_to_another_problem_are_not_marked_by_default(self, instructor, changes):
        review = edit(instructor, value="3640", **changes)
        assert "another statement or unit" in text_of(review)
        assert submit(instructor, review).status_code == 422
        assert right() == {"Ben"}
