import re

import pytest

from feedback.activities import start_new_term
from feedback.learning.schedule import train_after_label
from feedback.learning.training import learn_now, queue_due
from feedback.models import Learning
from lti.models import Role
from tests.feedback.authoring.browsing import page_of, text_of
from tests.feedback.factories import client_for, make_activity, term_of
from tests.feedback.learning.classes import enrol_numbered, enrol_sample, in_order, label, label_sample

PAGE = "/app/labelling/detector/"


def energy_card(client):
    return " ".join(page_of(client.get(PAGE)).get_element_by_id("card-energy").text_content().split())


def check_against(activity, hits, false_alarms, misses, rejections):
    pairs = [(1, True)] * hits + [(0, True)] * false_alarms + [(1, False)] * misses + [(0, False)] * rejections
    enrol_numbered(activity, len(pairs))
    held_out = {}
    for draft, (value, detected) in zip(in_order(activity), pairs, strict=True):
        label(activity, draft, {"energy": value})
        held_out[f"d{draft.pk}"] = ["energy"] * detected
    Learning.objects.update(held_out=held_out, held_out_for=activity.version_id)


@pytest.mark.parametrize(
    ("counts", "phrases"),
    [
        ((0, 0, 0, 0), ["Unchecked", "Label 30 more"]),
        ((10, 0, 0, 10), ["Rough", "20 of 20", "100% (likely 84% to 100%)", "Label 10 more", "20 labels in all"]),
        ((0, 1, 0, 9), ["9 of 10", "none of them has this"]),
        ((9, 0, 1, 0), ["9 of 10", "all of them have this"]),
        ((13, 2, 2, 13), ["Reliable", "26 of 30", "likely 70% to 95%", "Nothing more"]),
        ((4, 0, 0, 26), ["Rough", "Too few of the random answers have this"]),
        ((26, 0, 0, 4), ["Rough", "Too few of the random answers lack this"]),
        ((8, 1, 7, 14), ["Rough", "missed 7 of the 15", "students’ own words"]),
        ((14, 7, 1, 8), ["Rough", "saw it in 7 of the 15", "should not count"]),
    ],
)
def test_a_card_says_how_far_to_trust_it_and_what_would_help(activity, instructor, counts, phrases):
    check_against(activity, *counts)
    card = energy_card(instructor)
    assert [phrase for phrase in phrases if phrase not in card] == []


def test_a_new_term_starts_unchecked(activity, instructor):
    check_against(activity, 13, 2, 2, 13)
    start_new_term(term_of(activity))
    assert "Unchecked" in energy_card(instructor)


def test_the_page_updates_when_training_ends_and_uses_no_jargon(activity, instructor):
    enrol_sample(activity, 6)
    label_sample(activity)
    train_after_label(activity.pk)
    poll = page_of(instructor.get(PAGE)).xpath("//*[@hx-trigger]/@hx-get")[0]
    assert instructor.get(poll).status_code == 204
    learn_now(activity)
    updated = instructor.get(poll)
    assert "of 6 random answers" in text_of(updated)
    assert not page_of(updated).xpath("//*[@hx-trigger]")
    assert not re.search(r"kappa|classifier|\btrain|\bfold|\bmodel|precision|recall", text_of(updated), re.I)


def test_an_instructor_can_go_back_and_let_it_learn_again(activity, instructor):
    enrol_sample(activity, 4)
    label_sample(activity)
    learn_now(activity)
    for action, label_count in (("versions/1/use/", 0), ("unfreeze/", 4), ("freeze/", 4)):
        assert instructor.post(PAGE + action).status_code == 204
        queue_due()
        assert Learning.of(activity).in_use.label_count == label_count
    assert "frozen at version" in text_of(instructor.get(PAGE))


@pytest.mark.parametrize("action", ["freeze/", "unfreeze/", "versions/1/use/", "reread/"])
def test_only_the_courses_instructor_may_steer_it(activity, action):
    learn_now(activity)
    for role in (Role.ASSISTANT, Role.DESIGNER, Role.STUDENT):
        assert client_for(activity, role).post(PAGE + action).status_code == 403
    client_for(make_activity(), Role.INSTRUCTOR).post(PAGE + action)
    assert Learning.of(activity).due_at is None


@pytest.mark.parametrize(
    ("counts", "offered"), [([17, 3, 3, 17], True), ([15, 5, 5, 15], False), ([9, 0, 0, 9], False)]
)
def test_asking_to_reread_is_offered_only_when_the_prediction_has_earned_it(activity, instructor, counts, offered):
    Learning.objects.update(tallies={"correct": counts})
    assert ("Ask students to reread" in text_of(instructor.get(PAGE))) == offered
    assert instructor.post(PAGE + "reread/", {"on": 1}).status_code == (204 if offered else 409)
    activity.refresh_from_db()
    assert activity.asks_to_reread == offered
    instructor.post(PAGE + "reread/")
    activity.refresh_from_db()
    assert not activity.asks_to_reread
