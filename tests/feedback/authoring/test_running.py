from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from feedback.models import Activity
from lti.models import GradeDelivery, Link, Role
from tests.feedback.authoring.browsing import destination, form_of, page_of, submit, text_of
from tests.feedback.factories import answer, check, client_for, term_of


def change(client, **changes):
    return submit(client, client.get("/app/settings/"), **changes)


def confirm(client, asked, **changes):
    return submit(client, asked, confirmed=page_of(asked).xpath("//button[@name='confirmed']/@value"), **changes)


def take_part(activity, *, rightly=False):
    student = client_for(activity)
    check(student, "I use energy in the swing.")
    answer(student, choice=[choice.correct for choice in activity.problem.answer.choices].index(rightly))
    return student.member


def scores():
    return list(GradeDelivery.objects.order_by("member").values_list("score", flat=True))


@pytest.fixture
def graded(activity, instructor):
    """A student with a wrong answer and one with the right one, who both have all 10 points."""
    change(instructor, least_words="3")
    members = [take_part(activity), take_part(activity, rightly=True)]
    for member, name in zip(members, ["Wanda", "Rita"], strict=True):
        member.name = name
        member.save()
    return members


def test_every_setting_is_stored(activity, instructor):
    wanted = {
        "reveal": "never",
        "hints": "half",
        "max_checks": 3,
        "grading": "with_answer",
        "points": 2.5,
        "answer_percent": 30,
        "least_words": 12,
        "time_zone": "Asia/Kolkata",
    }
    assert change(instructor, **wanted).status_code == 204
    assert Activity.objects.values(*Activity.SETTINGS).get() == wanted


@pytest.mark.parametrize("locale", ["en", "de"])
def test_times_are_read_and_shown_in_the_chosen_zone(activity, locale):
    instructor = client_for(activity, Role.INSTRUCTOR, locale=locale)
    change(
        instructor,
        time_zone="America/New_York",
        opens_at="2030-01-10T09:00",
        closes_at="2030-07-10T09:00",
        points="2.5",
    )
    term = term_of(activity)
    assert (term.opens_at, term.closes_at) == (
        datetime(2030, 1, 10, 14, tzinfo=UTC),
        datetime(2030, 7, 10, 13, tzinfo=UTC),
    )
    fields = form_of(instructor.get("/app/settings/"))[1]
    assert (fields["closes_at"], fields["points"]) == (["2030-07-10T09:00"], ["2.5"])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"closes_at": "2030-10-27T02:30"}, "clocks change"),
        ({"opens_at": "2030-03-31T02:30"}, "clocks change"),
        ({"opens_at": "2030-05-02T10:00", "closes_at": "2030-05-01T10:00"}, "must come after"),
        ({"closes_at": "0001-01-01T00:00"}, "between the years"),
        ({"closes_at": "soon"}, "Give a date and a time"),
        ({"time_zone": "Mars/Olympus", "closes_at": "2030-05-01T10:00"}, "valid choice"),
        ({"max_checks": "0"}, "greater than or equal to 1"),
    ],
)
def test_a_bad_setting_is_refused_and_the_others_stay_as_typed(activity, instructor, changes, cause):
    refused = change(instructor, **{"time_zone": "Europe/Berlin", "least_words": "7"} | changes)
    assert (refused.status_code, cause in text_of(refused)) == (422, True)
    assert form_of(refused)[1]["least_words"] == ["7"]
    assert Activity.objects.get().least_words == 20


def test_a_change_to_the_credit_works_grades_out_again(activity, instructor):
    take_part(activity)
    assert not GradeDelivery.objects.exists()
    change(instructor, least_words="3", points="4")
    assert GradeDelivery.objects.get().score == 4


def test_settings_that_lower_grades_say_whose_and_wait_for_confirmation(graded, instructor):
    asked = change(instructor, grading="with_answer", answer_percent="25")
    text = text_of(asked)
    assert ("lower 1 student’s grade" in text, "Wanda" in text, "Rita" in text) == (True, True, False)
    assert submit(instructor, asked).status_code == 422
    assert confirm(instructor, asked, answer_percent="90").status_code == 422
    assert (Activity.objects.get().grading, scores()) == ("taking_part", [10, 10])
    assert confirm(instructor, asked).status_code == 204
    assert scores() == [7.5, 10]


def test_a_later_closing_time_asks_before_it_takes_back_marks(graded, instructor):
    confirm(instructor, change(instructor, grading="with_answer", closes_at="2020-05-01T10:00"))
    asked = change(instructor, closes_at="2090-05-01T10:00")
    assert "lower 1 student’s grade. 1 has the right answer" in text_of(asked)
    assert scores() == [5, 10]
    confirm(instructor, asked)
    assert scores() == [5, 5]


def test_it_counts_grades_left_in_the_gradebook_and_answers_given_back(graded, instructor):
    assert change(instructor, grading="none").status_code == 204
    graded[0].works.update(answer=None)
    assert "lower 1 student’s grade" in text_of(change(instructor, grading="with_answer"))


def test_asking_takes_no_more_queries_for_a_larger_class(activity, graded, instructor):
    counts = []
    for _ in range(2):
        take_part(activity)
        with CaptureQueriesContext(connection) as queries:
            assert change(instructor, grading="with_answer", closes_at="2090-05-01T10:00").status_code == 422
        counts.append(len(queries))
    assert counts[1] <= counts[0]


def test_settings_that_lower_nobodys_share_are_saved_at_once(graded, instructor):
    confirm(instructor, change(instructor, grading="with_answer", answer_percent="33"))
    for changes in ({"points": "2.5"}, {"points": "10"}, {"least_words": "100"}, {"answer_percent": "20"}):
        assert change(instructor, **changes).status_code == 204
    assert scores() == [8, 10]


def test_a_colleagues_change_is_not_undone_unasked(activity, instructor):
    opened = instructor.get("/app/settings/")
    change(client_for(activity, Role.INSTRUCTOR), hints="off")
    warned = submit(instructor, opened, max_checks="5")
    assert "They differ in: Hints; Checks for each student" in text_of(warned)
    assert Activity.objects.values_list("hints", "max_checks").get() == ("off", None)
    submit(instructor, warned, hints="off")
    assert Activity.objects.values_list("hints", "max_checks").get() == ("off", 5)


def test_it_says_when_there_is_no_gradebook_column(instructor):
    assert "no gradebook column" not in text_of(instructor.get("/app/settings/"))
    Link.objects.update(lineitem_url="")
    assert "no gradebook column" in text_of(instructor.get("/app/settings/"))
    change(instructor, grading="none")
    assert "no gradebook column" not in text_of(instructor.get("/app/settings/"))


def test_it_says_when_the_key_waits_for_a_closing_that_never_comes(instructor):
    change(instructor, grading="with_answer")
    assert "no closing time is set" in text_of(instructor.get("/app/settings/"))
    change(instructor, closes_at="2030-05-01T10:00")
    assert "no closing time is set" not in text_of(instructor.get("/app/settings/"))


def test_the_browsers_zone_is_offered_only_until_a_time_is_set(instructor):
    assert page_of(instructor.get("/app/settings/")).xpath("//form[@data-has-no-zone]")
    change(instructor, closes_at="2030-05-01T10:00")
    assert not page_of(instructor.get("/app/settings/")).xpath("//form[@data-has-no-zone]")


def test_a_new_term_is_confirmed_first_and_starts_once(activity, instructor):
    change(instructor, least_words="3", closes_at="2030-05-01T10:00")
    take_part(activity)
    asked = instructor.get("/app/settings/new-term/")
    assert "The work of 1 student is archived" in text_of(asked)
    assert "1 grade is not in the gradebook" in text_of(asked)
    assert activity.terms.count() == 1
    submit(instructor, asked)
    assert "already" in destination(submit(instructor, asked))["message"]
    assert (activity.terms.count(), term_of(activity).closes_at, term_of(activity).works.count()) == (2, None, 0)
