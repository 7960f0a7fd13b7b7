from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from feedback.learning import changes, rescoring, schedule, training
from feedback.learning.accuracy import correctness_accuracy
from feedback.learning.scorers import assess, taught_for
from feedback.learning.training import learn_now, queue_due
from feedback.models import Activity, Draft, Learning, ProblemVersion
from feedback.models.work import pack
from lti.models import Role
from scoring import Problem, Scorer
from tests.feedback.factories import answer, check, client_for, store_draft, term_of
from tests.feedback.learning.classes import TRUTH, enrol_sample, in_order, label, label_sample, store_answer
from tests.lti.factories import make_member

PLAN = "The kinetic energy after the impact becomes potential energy at the top of the swing."


@pytest.fixture
def taught(activity):
    enrol_sample(activity, 14)
    label_sample(activity, 12)
    learn_now(activity)
    return activity


def make_due(activity):
    Learning.objects.filter(pk=activity.pk).update(due_at=timezone.now())


def verdicts(activity, text=PLAN):
    activity.refresh_from_db()
    return pack(assess(activity, activity.version_id, text))


def edit(activity, change, outdated=()):
    data = activity.problem.to_dict()
    change(data)
    activity.version = ProblemVersion.store(Problem.from_dict(data), activity.registration_id, number=2)
    activity.save(update_fields=["version"])
    changes.problem_changed(activity, outdated)


def test_labels_change_the_verdicts_without_a_restart(activity):
    enrol_sample(activity, 14)
    before = verdicts(activity)
    label_sample(activity, 12)
    schedule.train_after_label(activity.pk)
    queue_due()
    assert verdicts(activity) == before
    make_due(activity)
    queue_due()
    assert verdicts(activity) != before
    learning = Learning.of(activity)
    assert (learning.in_use.label_count, learning.due_at, learning.rescoring) == (12, None, None)


def test_a_hint_costs_no_query(taught, django_assert_num_queries):
    verdicts(taught)
    with django_assert_num_queries(0):
        assess(taught, taught.version_id, PLAN)


def test_stored_verdicts_are_scored_again_in_batches_and_what_was_shown_is_not(activity, monkeypatch):
    enrol_sample(activity, 12)
    label_sample(activity, 12)
    shown = dict(Draft.objects.values_list("pk", "shown"))
    monkeypatch.setattr(rescoring, "BATCH", 4)
    training.retrain(activity.pk)
    assert rescoring.rescore_batch(activity.pk)
    assert sum(draft.verdicts != draft.shown["verdicts"] for draft in Draft.objects.all()) == 4
    queue_due()
    assert all(draft.verdicts == verdicts(activity, draft.text) for draft in Draft.objects.all())
    assert dict(Draft.objects.values_list("pk", "shown")) == shown


def test_somebody_who_keeps_labelling_cannot_put_training_off_for_ever(activity):
    schedule.train_after_label(activity.pk)
    first = Learning.of(activity).due_at
    schedule.train_after_label(activity.pk)
    second = Learning.of(activity).due_at
    Learning.objects.update(waiting_since=timezone.now() - schedule.LONGEST_WAIT)
    schedule.train_after_label(activity.pk)
    assert first < second == Learning.of(activity).due_at


def test_a_lost_task_is_queued_again(activity):
    enrol_sample(activity, 4)
    label_sample(activity)
    Learning.objects.update(due_at=timezone.now(), queued_at=timezone.now())
    queue_due()
    assert Learning.of(activity).in_use is None
    Learning.objects.update(queued_at=timezone.now() - timedelta(minutes=1))
    queue_due()
    assert Learning.of(activity).in_use.label_count == 4


def test_a_label_given_during_training_is_still_due(activity, monkeypatch):
    tallies = training.tallies
    monkeypatch.setattr(training, "tallies", lambda *args: schedule.train_after_label(activity.pk) or tallies(*args))
    training.retrain(activity.pk)
    assert Learning.of(activity).due_at is not None


def test_training_that_was_overtaken_by_an_edit_is_thrown_away(activity, monkeypatch):
    tallies = training.tallies
    monkeypatch.setattr(training, "tallies", lambda *args: changes.problem_changed(activity) or tallies(*args))
    training.retrain(activity.pk)
    assert Learning.of(activity).in_use is None


def test_a_failure_keeps_the_scorer_and_is_not_retried_at_once(taught, monkeypatch):
    before, tries = verdicts(taught), []
    monkeypatch.setattr(training, "retrain", lambda pk: tries.append(pk) or 1 / 0)
    make_due(taught)
    queue_due()
    queue_due()
    assert (tries, Learning.of(taught).failed, verdicts(taught)) == ([taught.pk], True, before)


def test_no_strategy_is_checked_by_a_scorer_that_saw_its_author_or_its_words(activity, fits, monkeypatch):
    works = enrol_sample(activity, 16)
    only_draft = next(work.first_draft for work in works if work.draft_count == 1)
    copied = [store_draft(activity, make_member(activity.course), only_draft.text) for _ in range(3)][-1]
    for draft in Draft.objects.all():
        label(activity, draft)
    checked, real = [], Scorer.assess
    monkeypatch.setattr(Scorer, "assess", lambda self, text: checked.append((self.was_given, text)) or real(self, text))
    training.retrain(activity.pk)
    by_author = {draft.text: {other.text for other in draft.work.drafts.all()} for draft in Draft.objects.all()}
    assert any(len(texts) > 1 for texts in by_author.values())
    assert {text for given, text in checked if given} == set(by_author) >= {copied.text}
    assert all(given.isdisjoint(by_author[text]) for given, text in checked)


def test_an_undone_label_and_staff_answers_teach_nothing(activity, fits):
    enrol_sample(activity, 3)
    kept, undone, _ = label_sample(activity)
    label(activity, undone.draft, {}, undoes=undone)
    store_answer(store_draft(activity, make_member(activity.course, Role.INSTRUCTOR), "Just trying.").work, True)
    learn_now(activity)
    assert undone.draft_id not in {int(ref[1:]) for ref in Learning.of(activity).held_out}
    assert kept.draft.text in fits[-1]
    assert not any("Just trying." in texts for texts in fits)


def test_a_draft_that_made_scoring_fail_is_not_learnt_from(activity, fits):
    works = enrol_sample(activity, 3)
    label_sample(activity)
    Draft.objects.filter(pk=works[0].first_draft_id).update(status=Draft.Status.FAILED)
    learn_now(activity)
    assert fits
    assert not any(works[0].first_draft.text in texts for texts in fits)


def test_a_clearly_worse_scorer_is_not_used_until_it_is_asked_for(activity):
    enrol_sample(activity)
    sampled = {each.draft_id for each in label_sample(activity, 12)}
    learn_now(activity)
    good, before = Learning.of(activity).in_use, verdicts(activity)
    for draft in Draft.objects.exclude(pk__in=sampled):
        label(activity, draft, {key: 1 - value for key, value in TRUTH[draft.text].items()}, "imported")
    learn_now(activity)
    worse = activity.scorer_versions.latest("number")
    assert (worse.clearly_worse, Learning.of(activity).in_use, verdicts(activity)) == (True, good, before)
    learn_now(activity)
    assert activity.scorer_versions.latest("number") == worse
    changes.freeze(activity, worse)
    learn_now(activity)
    assert verdicts(activity) != before


def test_going_back_gives_that_versions_verdicts_again(taught):
    earlier, before = Learning.of(taught).in_use, verdicts(taught)
    first = taught.labels.earliest("pk")
    label(taught, first.draft, {}, undoes=first)
    label(taught, in_order(taught)[12])
    enrol_sample(taught, 3)
    learn_now(taught)
    assert verdicts(taught) != before
    changes.freeze(taught, earlier)
    queue_due()
    assert verdicts(taught) == before


def test_a_frozen_detector_is_checked_by_new_labels_but_not_changed(taught):
    before = verdicts(taught)
    changes.freeze(taught)
    new = label(taught, in_order(taught)[12])
    learn_now(taught)
    assert verdicts(taught) == before
    assert f"d{new.draft_id}" in Learning.of(taught).held_out
    changes.unfreeze(taught)
    queue_due()
    assert verdicts(taught) != before


def test_a_frozen_detector_has_a_verdict_for_every_idea_of_every_version(taught):
    before, old_version = verdicts(taught), taught.version_id
    changes.freeze(taught)

    def rewrite(data):
        data["concepts"][0]["description"] = "Draws a diagram."
        data["concepts"][2] = {"id": "units", "description": "Checks the units of the result."}

    edit(taught, rewrite, ["energy"])
    learn_now(taught)
    after, untaught = verdicts(taught), pack(Scorer(taught.problem).assess(PLAN))
    assert after.keys() == untaught.keys()
    assert (after["energy"], after["units"]) == (untaught["energy"], untaught["units"])
    assert after["justification"] == before["justification"] != untaught["justification"]
    assert "system" in assess(taught, old_version, PLAN).verdicts
    assert all("units" in draft.verdicts for draft in Draft.objects.all())


def test_a_new_concept_is_counted_in_older_drafts_before_any_label(activity):
    enrol_sample(activity, 2)
    edit(activity, lambda data: data["concepts"].append({"id": "units", "description": "Checks the units."}))
    queue_due()
    assert all("units" in draft.verdicts for draft in Draft.objects.all())


def test_outdated_labels_are_kept_and_no_longer_count(taught):
    edit(taught, lambda data: data["concepts"][0].update(description="Draws a diagram."), ["energy"])
    assert changes.labelled_concepts(taught).keys() == {idea.id for idea in taught.problem.ideas} - {"energy"}
    assert taught.labels.filter(values__has_key="energy").count() == 12
    label(taught, in_order(taught)[0])
    assert changes.labelled_concepts(taught)["energy"] == 1


@pytest.mark.parametrize("harm", ["damaged", "stale", "emptied"])
def test_a_scorer_that_cannot_be_trusted_is_not_unpickled_and_is_fitted_again(taught, monkeypatch, harm):
    before = verdicts(taught)
    if harm == "stale":
        monkeypatch.setattr("feedback.learning.scorers.stamp", lambda problem: "newer libraries")
    else:
        Learning.objects.update(**{"blob": b"damaged"} if harm == "damaged" else {"blob": b"", "seal": ""})
    Activity.objects.update(scorer_token=uuid4())
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr("joblib.load", lambda file: pytest.fail("Unpickled"))
        assert verdicts(taught) == pack(Scorer(taught.problem).assess(PLAN))
    queue_due()
    assert verdicts(taught) == before


def test_an_answer_asks_for_training_later_and_the_next_one_does_not_put_it_off(activity):
    times = []
    for student in (client_for(activity), client_for(activity)):
        check(student, PLAN)
        answer(student, choice=0)
        times.append(Learning.of(activity).due_at)
    assert times[0] == times[1] > timezone.now()


def test_a_few_more_answers_are_checked_but_make_no_new_version(activity):
    works = enrol_sample(activity, 16)
    for work in works[:12]:
        store_answer(work, bool(TRUTH[work.latest_draft.text]["energy"]))
    learn_now(activity)
    version = Learning.of(activity).in_use
    assert version.answer_count == 12
    assert "correct" in taught_for(activity).scorer.method_.corrections_
    store_answer(works[12], True)
    store_answer(works[0], False)
    learn_now(activity)
    assert (Learning.of(activity).in_use, Learning.of(activity).rescoring) == (version, None)
    assert correctness_accuracy(term_of(activity)).counts.total == 13


def test_what_only_answers_teach_waits_while_students_wait_for_hints(activity):
    works = enrol_sample(activity, 2)
    Draft.objects.filter(pk=works[0].first_draft_id).update(status=Draft.Status.PENDING)
    make_due(activity)
    queue_due()
    assert Learning.of(activity).in_use is None
    Draft.objects.update(status=Draft.Status.SCORED)
    queue_due()
    assert Learning.of(activity).due_at is None


def test_asking_to_reread_turns_itself_off_when_the_prediction_is_weak(activity):
    Activity.objects.update(asks_to_reread=True)
    for place, work in enumerate(enrol_sample(activity, 32)):
        store_answer(work, place % 2 == 0)
    learn_now(activity)
    assert correctness_accuracy(term_of(activity)).kappa < 0.6
    assert not activity.asks_to_reread
