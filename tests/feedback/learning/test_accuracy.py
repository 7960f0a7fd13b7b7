import random
import re

import pytest

from feedback.activities import start_new_term
from feedback.learning.accuracy import Agreement, Share, shares
from feedback.models import Label, Learning
from scoring.agreement import Confusion
from tests.feedback.factories import store_draft, term_of
from tests.feedback.learning.classes import enrol_numbered, in_order, label


def detected_in(drafts, found=()):
    return {draft.pk: {"energy"} if draft in found else set() for draft in drafts}


def settle(activity, detected, **fields):
    """As if the detector had been checked, and had said the same without the labels."""
    held_out = {f"d{pk}": list(keys) for pk, keys in detected.items()}
    Learning.objects.update(held_out=held_out, held_out_for=activity.version_id, **fields)


def energy(activity, detected, stage="first"):
    return shares(term_of(activity), stage, detected)["energy"]


def test_without_random_labels_a_share_is_the_detectors_count_and_unchecked(activity):
    enrol_numbered(activity, 4)
    drafts = in_order(activity)
    for draft, origin in zip(drafts, ["chosen", "disputed", "imported", "second"], strict=True):
        label(activity, draft, {"energy": 1}, origin)
    assert energy(activity, detected_in(drafts, drafts[:1])) == Share(0.25)


def test_random_labels_correct_a_detector_that_misses_half(activity):
    enrol_numbered(activity, 200)
    drafts = in_order(activity)
    have = drafts[::2]
    detected = detected_in(drafts, have[::2])
    for draft in drafts[:32]:
        label(activity, draft, {"energy": int(draft in have)})
    alone = energy(activity, detected)
    settle(activity, detected)
    corrected = energy(activity, detected)
    assert (corrected.value, corrected.labels) == (pytest.approx(0.5, abs=0.02), 32)
    assert 0.25 < corrected.low < 0.5 < corrected.high
    assert corrected.high - corrected.low < alone.high - alone.low
    Learning.objects.update(rescoring={"ideas": True})
    assert energy(activity, detected) == alone


def test_the_interval_holds_the_true_share_of_400_students_in_nine_runs_of_ten(activity):
    enrol_numbered(activity, 400)
    drafts, dice, held = in_order(activity), random.Random(0), 0
    ideas = [idea.id for idea in activity.problem.ideas]
    for _ in range(20):
        share = dice.uniform(0.1, 0.9)
        truth = {draft.pk: {key: int(dice.random() < share) for key in ideas} for draft in drafts}
        detected = {pk: {key for key in ideas if dice.random() < (0.1, 0.7)[has[key]]} for pk, has in truth.items()}
        Label.objects.all().delete()
        for draft in drafts[:30]:
            label(activity, draft, truth[draft.pk])
        settle(activity, detected)
        for key, estimate in shares(term_of(activity), "first", detected).items():
            held += estimate.low <= sum(has[key] for has in truth.values()) / 400 <= estimate.high
    assert held >= 0.9 * 20 * len(ideas)


def test_first_draft_labels_do_not_check_latest_drafts_once_students_revise(activity):
    enrol_numbered(activity, 40)
    for draft in in_order(activity)[:30]:
        label(activity, draft, {"energy": 0})
    assert energy(activity, detected_in(in_order(activity)), "latest").labels == 30
    for draft in in_order(activity)[1::2]:
        store_draft(activity, draft.work.member, "A revision.")
    latest = in_order(activity, "latest")
    assert not energy(activity, detected_in(latest), "latest").checked
    for draft in (latest[1], latest[3]):
        label(activity, draft, {"energy": 1}, "latest")
    assert energy(activity, detected_in(latest), "latest").labels == 4


def test_one_sections_labels_check_that_section_and_not_the_class(activity):
    enrol_numbered(activity, 60)
    drafts = in_order(activity)
    for draft in drafts[1::3][:12]:
        label(activity, draft, {"energy": 1}, "part")
    assert energy(activity, detected_in(drafts[1::3])).labels == 12
    assert not energy(activity, detected_in(drafts)).checked


def test_a_class_that_is_labelled_in_full_has_its_exact_share(activity):
    enrol_numbered(activity, 4)
    drafts = in_order(activity)
    for draft, value in zip(drafts, [1, 1, 1, 0], strict=True):
        label(activity, draft, {"energy": value})
    assert energy(activity, detected_in(drafts)) == Share(0.75, 0.75, 0.75, 4)


def test_one_label_gives_a_wide_interval_and_does_not_overrule_the_count(activity):
    enrol_numbered(activity, 20)
    drafts = in_order(activity)
    label(activity, drafts[0], {"energy": 1})
    share = energy(activity, detected_in(drafts, drafts[:8]))
    assert share.value == 0.4
    assert share.high - share.low > 0.7


def test_another_classs_labels_correct_first_drafts_but_leave_them_unchecked(activity):
    enrol_numbered(activity, 3)
    label(activity, in_order(activity)[0], {"energy": 1})
    start_new_term(term_of(activity))
    enrol_numbered(activity, 20)
    detected = detected_in(in_order(activity), in_order(activity)[:5])
    settle(activity, {}, tallies={"elsewhere": {"energy": [50, 0, 50, 100]}})
    share = energy(activity, detected)
    assert (share.value, share.checked) == (0.5, False)
    assert energy(activity, detected, "latest") == Share(0.25)


@pytest.mark.parametrize(
    ("counts", "reaches"),
    [((13, 2, 2, 13), True), ((12, 3, 2, 13), False), ((14, 0, 0, 15), False), ((4, 0, 0, 40), False)],
)
def test_the_bar_needs_thirty_labels_and_five_of_each_class(counts, reaches):
    assert Agreement(Confusion(*counts)).reaches(0.7) == reaches


def test_standing_labels_are_found_by_their_activity_and_not_among_all_the_sites(activity):
    assert not re.search(r"feedback_label USING .*undoes_id", activity.labels.standing().explain())
