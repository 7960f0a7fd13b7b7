import pytest
from django.utils import timezone

from feedback.activities import KEY_PARAMETER, UnknownKey, bind, create_activity, start_new_term
from feedback.models import Activity, Term, Work
from lti.models import GradeDelivery
from tests.feedback.factories import answer, check, client_for, make_activity, term_of
from tests.feedback.student.strategies import LONG
from tests.lti.factories import make_course, make_launch, make_link, make_member


@pytest.fixture
def original(db):
    return make_activity(least_words=7)


def open_link(course, key, link=None, history=()):
    custom = {KEY_PARAMETER: key} if key else {}
    history = [earlier.context_id for earlier in history]
    launch, _ = make_launch(make_member(course), link or make_link(course), custom, course_history=history)
    term = bind(launch)
    return term and term.activity


def test_the_first_launch_binds_a_deep_linked_activity(original):
    picked = create_activity(original.course, original.version)
    link = make_link(original.course)
    assert open_link(original.course, picked.key, link) == open_link(original.course, picked.key, link) == picked


def test_a_course_copy_keeps_the_problem_and_settings_but_no_students_or_dates(original):
    check(client_for(original), LONG)
    Term.objects.update(closes_at=timezone.now())
    copy = open_link(make_course(original.registration), original.key)
    assert copy != original
    assert (copy.version, copy.least_words, term_of(copy).closes_at) == (original.version, 7, None)
    assert not term_of(copy).works.exists()


def test_a_copy_of_a_copy_takes_after_its_parent(original):
    parent = open_link(make_course(original.registration), original.key)
    Activity.objects.filter(pk=parent.pk).update(least_words=33)
    copy = open_link(make_course(original.registration), original.key, history=[parent.course, original.course])
    assert copy.least_words == 33


def test_a_link_duplicated_in_its_course_gets_an_activity_of_its_own(original):
    assert open_link(original.course, original.key) not in (original, None)


def test_deleting_the_source_course_breaks_no_link(original):
    original.course.delete()
    assert open_link(make_course(original.registration), original.key).version == original.version


def test_another_registration_is_refused(original):
    with pytest.raises(UnknownKey):
        open_link(make_course(), original.key)


def test_choosing_another_problem_in_the_lms_takes_effect(original):
    picked = create_activity(original.course, original.version)
    assert open_link(original.course, picked.key, original.link) == picked


def test_a_link_made_by_hand_has_no_problem_unless_it_is_a_copy(original):
    Activity.objects.update(key="")
    course = make_course(original.registration)
    assert open_link(course, "", make_link(course, title=original.link.title)) is None
    assert open_link(course, "", history=[original.course]) is None
    assert open_link(course, "", make_link(course, title=original.link.title), [original.course]).least_words == 7


def test_in_a_new_term_a_repeating_student_starts_afresh(original):
    student = client_for(original)
    check(student, LONG)
    answer(student, choice=0)
    term = term_of(original)
    for _ in range(2):
        start_new_term(term)
    assert student.get("/api/work").json()["draft"] is None
    assert (Term.objects.count(), Work.objects.get(term=term).text) == (2, LONG)
    assert not GradeDelivery.objects.filter(status="pending").exists()
    check(student, LONG)
    answer(student, choice=0)
    assert GradeDelivery.objects.get().status == "pending"
