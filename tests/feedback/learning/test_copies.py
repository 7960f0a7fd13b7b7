"""Learning passes down course copies, and goes when the students do."""

import pytest
from django.utils.html import escape

from feedback.activities import create_activity
from feedback.learning import changes
from feedback.learning.forgetting import before_deleting
from feedback.learning.scorers import taught_for
from feedback.learning.training import learn_now, queue_due
from feedback.models import Activity, Learning, Work
from lti.models import Role
from tests.feedback.factories import client_for, term_of
from tests.feedback.learning.classes import enrol_sample, in_order, label, label_sample, store_answer
from tests.lti.factories import make_course, make_link


def copy_of(source):
    course = make_course(source.registration)
    return create_activity(course, source.version, key=source.key, link=make_link(course), source=source)


def texts_seen(activity):
    activity.refresh_from_db()
    return taught_for(activity).scorer.was_given


@pytest.fixture
def copy(activity, fits):
    enrol_sample(activity, 6)
    label_sample(activity, 4)
    store_answer(in_order(activity)[4].work, True)
    learn_now(activity)
    copy = copy_of(activity)
    queue_due()
    return copy


def test_a_copy_and_its_copy_learn_from_labels_and_answers_so_far(activity, copy):
    expected = {draft.text for draft in [*in_order(activity)[:4], in_order(activity, "latest")[4]]}
    grandchild = copy_of(copy)
    queue_due()
    assert texts_seen(copy) == texts_seen(grandchild) == expected


def test_later_changes_reach_neither_side(activity, copy):
    inherited, first = changes.labelled_concepts(copy), activity.labels.earliest("pk")
    label(activity, first.draft, {}, undoes=first)
    changes.problem_changed(activity, ["system"])
    assert changes.labelled_concepts(copy) == inherited
    changes.problem_changed(copy, ["energy"])
    assert changes.labelled_concepts(activity)["energy"] == 3


def test_inherited_text_is_never_shown_or_exported_and_checks_nothing(activity, copy):
    instructor = client_for(copy, Role.INSTRUCTOR)
    pages = [instructor.get(f"/app/labelling/{page}").text for page in ("", "second/", "detector/")]
    exported = instructor.get(f"/app/transfer/terms/{term_of(copy).pk}/names.csv").getvalue().decode()
    assert all("Nothing to label" in page for page in pages[:2])
    assert not any(escape(draft.text) in pages[2] for draft in in_order(activity))
    assert len(exported.splitlines()) == 1
    assert pages[2].count("Unchecked") == len(copy.problem.ideas)


@pytest.mark.parametrize("place", [0, 4, 5], ids=["labelled", "answered", "only read"])
def test_deleting_a_student_rebuilds_each_scorer_that_saw_their_text_even_if_frozen(activity, copy, place):
    changes.freeze(activity)
    works = Work.objects.filter(pk=in_order(activity)[place].work_id)
    theirs = {draft.text for draft in works.get().drafts.all()}
    assert theirs & texts_seen(activity)
    before_deleting(works, Activity.objects.none())
    works.delete()
    assert bytes(Learning.of(activity).blob) == b""
    queue_due()
    assert theirs.isdisjoint(texts_seen(activity) | texts_seen(copy))


def test_deleting_the_source_course_leaves_a_copy_that_works_and_knows_nothing_of_it(activity, copy):
    before_deleting(Work.objects.all(), Activity.objects.filter(pk=activity.pk))
    activity.course.delete()
    queue_due()
    assert texts_seen(copy) == texts_seen(activity) == set()
