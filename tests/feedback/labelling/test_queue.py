from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from feedback.learning import changes
from feedback.models import Dispute, Draft, Import, Label, Learning, ProblemVersion, Turn
from lti.models import Role
from scoring import Problem, library
from tests.feedback.authoring.browsing import form_of, page_of, submit, text_of
from tests.feedback.factories import client_for, make_activity, store_draft
from tests.feedback.learning.classes import enrol_numbered, in_order, label
from tests.lti.factories import make_member

QUEUE, SECOND = "/app/labelling/", "/app/labelling/second/"


def asked(response):
    return list(dict.fromkeys(page_of(response).xpath("//input[@type='radio']/@name")))


def say_no(client, response, **given):
    return submit(client, response, **dict.fromkeys(asked(response), "no") | given)


def work_through(client, count, address=QUEUE):
    response = client.get(address)
    for _ in range(count):
        response = say_no(client, response)
    return response


def undo(client, response):
    return client.post(page_of(response).xpath("//button[@data-undo]/@hx-post")[0])


def label_thirty(activity):
    for draft in in_order(activity)[:30]:
        label(activity, draft, {idea.id: 0 for idea in activity.problem.ideas})


def import_answers(activity, count):
    batch = Import.objects.create(activity=activity)
    for number in range(count):
        batch.answers.create(activity=activity, fingerprint=number, text=f"Last year's plan {number}.")


@pytest.mark.parametrize("address", [QUEUE, SECOND, "/app/labelling/detector/"])
def test_only_instructors_and_assistants_may_look(activity, address):
    statuses = {role: client_for(activity, role).get(address).status_code for role in Role}
    assert {role for role in Role if statuses[role] == 200} == {Role.INSTRUCTOR, Role.ASSISTANT}
    assert set(statuses.values()) == {200, 403}
    assert Client().get(address).status_code == 401


def test_nobody_else_can_save_or_undo_a_raters_answer(activity, instructor):
    enrol_numbered(activity, 3)
    response = work_through(instructor, 1)
    outsider = client_for(make_activity(), Role.INSTRUCTOR)
    for other in (outsider, *(client_for(activity, role) for role in (Role.ASSISTANT, Role.DESIGNER, Role.STUDENT))):
        say_no(other, response)
        assert undo(other, response).status_code in (403, 404)
    assert Label.objects.count() == 1


def test_the_first_thirty_are_first_drafts_by_lot_and_not_by_arrival(activity, instructor):
    enrol_numbered(activity, 45, drafts=2)
    for member in (make_member(activity.course, Role.ASSISTANT), make_member(activity.course, is_test_student=True)):
        store_draft(activity, member, "Only trying.")
    assert "29 of 30" in text_of(response := work_through(instructor, 29))
    assert "Random sample done" in text_of(say_no(instructor, response))
    labelled = [each.draft for each in Label.objects.filter(origin="first", rater=instructor.member).order_by("pk")]
    assert labelled == in_order(activity)[:30] != sorted(labelled, key=lambda draft: draft.pk)
    assert Learning.of(activity).due_at


def test_a_random_answer_comes_with_no_name_verdict_dispute_or_choice_made(activity, instructor):
    member = make_member(activity.course, name="Ada Lovelace")
    draft = store_draft(activity, member, "<b>Energy</b> is kept.", present=["energy"])
    Dispute.objects.create(draft=draft, concept="system", start=0, end=5)
    response = instructor.get(QUEUE)
    assert "&lt;b&gt;Energy" in response.text
    assert not any(word in response.text for word in ("Lovelace", member.pseudonym, "Detector:", "points to"))
    assert not page_of(response).xpath("//input[@checked]")


def test_then_latest_drafts_disputes_and_doubtful_answers_take_turns(activity, instructor):
    enrol_numbered(activity, 40, drafts=2)
    label_thirty(activity)
    latest = in_order(activity, "latest")
    Dispute.objects.create(draft=latest[20], concept="energy", start=0, end=4)
    Draft.objects.filter(pk=latest[-3].pk).update(
        verdicts={idea.id: [0.5, True, 0, 1] for idea in activity.problem.ideas}
    )
    response = work_through(instructor, 1)
    assert "points to sentence 1" in text_of(response)
    assert "Detector: no" in text_of(response)
    work_through(instructor, 4)
    drawn = list(Label.objects.filter(rater=instructor.member).order_by("pk").values_list("origin", "draft"))
    assert [origin for origin, _ in drawn] == ["latest", "disputed", "chosen", "latest", "chosen"]
    assert [pk for _, pk in drawn[:4]] == [latest[place].pk for place in (0, 20, -3, 1)]


def test_students_who_write_after_the_sample_was_drawn_still_get_into_it(activity, instructor):
    enrol_numbered(activity, 30)
    label_thirty(activity)
    late = enrol_numbered(activity, 120, drafts=2)
    assert "Most of the class has written since" in text_of(instructor.get("/app/labelling/detector/"))
    work_through(instructor, 3)
    assert Label.objects.get(rater=instructor.member, origin="first").draft.work.member in late


def test_an_answer_that_was_labelled_beside_its_verdicts_is_still_drawn(activity, instructor):
    enrol_numbered(activity, 3)
    label(activity, in_order(activity)[0], {"energy": 1}, "chosen")
    instructor.get(QUEUE)
    assert Turn.objects.get().draft == in_order(activity)[0]


def test_imported_answers_stand_in_until_the_class_has_written(activity, instructor):
    import_answers(activity, 40)
    enrol_numbered(activity, 2)
    work_through(instructor, 32)
    origins = list(Label.objects.order_by("pk").values_list("origin", flat=True))
    assert origins == ["first"] * 2 + ["part"] * 29 + ["chosen"]


def test_an_assistant_sees_only_their_sections_and_their_draws_are_marked_so(activity):
    enrol_numbered(activity, 5, sections=["B"])
    own = enrol_numbered(activity, 2, sections=["A"])
    import_answers(activity, 3)
    assistant = client_for(activity, Role.ASSISTANT, only_sections=["A"])
    assert "Nothing to label" in text_of(work_through(assistant, 2))
    assert {(each.draft.work.member, each.origin) for each in Label.objects.all()} == {(one, "part") for one in own}
    work_through(client_for(activity, Role.INSTRUCTOR), 8)
    assert "Nothing to label" in text_of(assistant.get(SECOND))


def test_every_question_needs_an_answer_and_what_was_chosen_is_kept(activity, instructor):
    enrol_numbered(activity, 1)
    response = submit(instructor, instructor.get(QUEUE), **{"has-energy": "yes"})
    assert (response.status_code, Label.objects.count()) == (422, 0)
    assert form_of(response)[1]["has-energy"] == ["yes"]


def test_a_label_records_its_sentence_and_what_could_not_be_told(activity, instructor):
    draft = store_draft(activity, make_member(activity.course), "First 🙂 I think. Then energy is kept.")
    given = {"has-energy": "yes", "in-energy": "2", "has-system": "unsure", "in-justification": "1"}
    say_no(instructor, instructor.get(QUEUE), **given)
    saved = Label.objects.get()
    assert (saved.values["energy"], saved.values["justification"], saved.values["system"]) == (1, 0, None)
    assert {key: draft.text[slice(*spans[0])] for key, spans in saved.spans.items()} == {
        "energy": "Then energy is kept."
    }


def test_sending_twice_records_one_label_and_reloading_draws_no_other(activity, instructor):
    enrol_numbered(activity, 3)
    response = instructor.get(QUEUE)
    Turn.objects.update(created_at=timezone.now() - timedelta(hours=1))
    assert form_of(instructor.get(QUEUE)) == form_of(response)
    say_no(instructor, response)
    say_no(instructor, response)
    assert Label.objects.count() == 1


def test_undo_appends_and_brings_each_answer_back_filled_in(activity, instructor):
    enrol_numbered(activity, 5)
    response = say_no(instructor, instructor.get(QUEUE), **{"has-energy": "yes", "in-energy": "1"})
    response = say_no(instructor, response)
    undo(instructor, response)
    response = undo(instructor, undo(instructor, response))
    assert (Label.objects.count(), Label.objects.standing().count()) == (4, 0)
    assert (form_of(response)[1]["has-energy"], form_of(response)[1]["in-energy"]) == (["yes"], ["1"])
    submit(instructor, response, **{"has-system": "yes"})
    saved = Label.objects.standing().get()
    assert (saved.draft, saved.origin, saved.values["system"]) == (in_order(activity)[0], "first", 1)


def test_two_raters_at_once_share_out_the_sample(activity, instructor):
    enrol_numbered(activity, 3)
    instructor.get(QUEUE)
    client_for(activity, Role.ASSISTANT).get(QUEUE)
    assert [turn.draft for turn in Turn.objects.order_by("pk")] == in_order(activity)[:2]


def test_a_second_rater_labels_the_same_answers_and_overrules_nothing(activity, instructor):
    enrol_numbered(activity, 4)
    work_through(instructor, 3)
    assert "Nothing to label" in text_of(instructor.get(SECOND))
    colleague = client_for(activity, Role.ASSISTANT)
    response = say_no(colleague, work_through(colleague, 2, SECOND), **{"has-energy": "yes"})
    assert "Nothing to label" in text_of(response)
    card = instructor.get("/app/labelling/detector/").context["cards"][0]
    assert (card.people.counts.agreed, card.people.counts.total, card.drawn) == (2, 3, 3)


def test_only_a_problem_with_no_question_asks_whether_the_plan_would_work(activity, instructor):
    enrol_numbered(activity, 1)
    assert "has-correct" not in asked(instructor.get(QUEUE))
    open_ended = make_activity(problem=library.get("measuring_g"))
    enrol_numbered(open_ended, 2)
    rater = client_for(open_ended, Role.INSTRUCTOR)
    say_no(rater, say_no(rater, rater.get(QUEUE), **{"has-correct": "yes"}), **{"has-correct": ""})
    assert [each.values.get("correct") for each in open_ended.labels.order_by("pk")] == [1, None]


def test_after_an_edit_the_sample_is_asked_only_about_what_has_changed(activity, instructor):
    enrol_numbered(activity, 3)
    stale = work_through(instructor, 2)
    data = activity.problem.to_dict()
    data["concepts"].append({"id": "units", "description": "Checks the units."})
    activity.version = ProblemVersion.store(Problem.from_dict(data), activity.registration_id)
    activity.save(update_fields=["version"])
    changes.problem_changed(activity, ["energy"])
    response = say_no(instructor, stale)
    assert "has just been edited" in text_of(response)
    assert Label.objects.count() == 2
    assert asked(say_no(instructor, response)) == ["has-energy", "has-units"]


@pytest.mark.parametrize("address", [QUEUE, SECOND, "/app/labelling/detector/", "/app/transfer/"])
def test_the_number_of_queries_does_not_grow_with_the_class(activity, instructor, address):
    counts = []
    for students in (35, 70):
        enrol_numbered(activity, students, drafts=2)
        Label.objects.all().delete()
        for draft in in_order(activity)[: students - 2]:
            label(activity, draft, {idea.id: 0 for idea in activity.problem.ideas})
        Turn.objects.all().delete()
        with CaptureQueriesContext(connection) as queries:
            assert instructor.get(address).status_code == 200
        counts.append(len(queries))
    assert counts[1] <= counts[0]
