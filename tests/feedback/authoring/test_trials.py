from datetime import timedelta

import pytest
from django.utils import timezone

from feedback.authoring import trials
from feedback.authoring.checks import check
from feedback.models import Draft, ProblemVersion, Trial
from lti.models import Role
from scoring import Problem, Scorer, library
from tests.feedback.authoring.browsing import form_of, page_of, text_of
from tests.feedback.factories import client_for, make_activity

PENDULUM = library.get("ballistic_pendulum")
APPLIED = PENDULUM.concepts[0].examples[0]


def try_out(client, **changes):
    return client.post("/app/problem/try/", form_of(client.get("/app/problem/"))[1] | changes)


def findings(*concepts):
    concepts = [{"id": f"c{at}", "description": "Uses energy."} | concept for at, concept in enumerate(concepts)]
    problem = Problem.from_dict({"title": "A", "language": "en", "statement": PENDULUM.statement, "concepts": concepts})
    return [(finding.kind, finding.text) for finding in check(Scorer(problem))]


def test_it_shows_the_evidence_and_the_unsaved_hint_and_stores_nothing(instructor):
    tried = try_out(instructor, strategy=f"I read <b>it</b> twice. {APPLIED}", **{"concepts1-hints": "A new hint?"})
    assert page_of(tried).xpath("//mark[@class='good']/text()") == [APPLIED]
    assert "A new hint?" in text_of(tried) and "<b>it</b>" in text_of(tried)
    assert (ProblemVersion.objects.count(), Draft.objects.count(), Trial.objects.count()) == (1, 0, 0)


def test_a_half_written_problem_can_be_tried(instructor):
    tried = try_out(instructor, strategy=APPLIED, statement="", kind="number", **{"concepts1-description": ""})
    assert page_of(tried).xpath("//mark")
    assert "Describe a concept first" in text_of(try_out(instructor, concepts=[], misconceptions=[]))
    assert "at most 12000" in text_of(try_out(instructor, strategy="a" * 12_001))


def test_a_slow_worker_is_polled_by_the_writer_alone_and_then_given_up(activity, instructor, monkeypatch):
    monkeypatch.setattr(trials, "enqueue", lambda *_: None)
    waiting = try_out(instructor, strategy=APPLIED)
    assert waiting.status_code == 202
    assert client_for(activity, Role.INSTRUCTOR).get(waiting["Location"]).status_code == 404
    Trial.objects.update(created_at=timezone.now() - timedelta(minutes=3))
    assert "did not answer" in text_of(instructor.get(waiting["Location"]))


def test_a_hint_that_states_its_concept_is_warned_of():
    hint = "The kinetic energy after the hit turns into potential energy at the top."
    assert ("gives_away", hint) in findings({"examples": [APPLIED], "hints": [hint]})


def test_a_first_hint_that_names_its_concept_is_warned_of():
    hint = "Have you thought about conservation of energy?"
    assert ("gives_away", hint) in findings({"name": "Energy conservation", "hints": [hint, "And then?"]})


def test_concepts_that_say_the_same_are_warned_of():
    one = {"examples": ["The kinetic energy after the impact becomes potential energy at the top."]}
    other = {"name": "Twin", "examples": ["Kinetic energy after the collision turns into potential energy at the top."]}
    assert ("alike", "Twin") in findings(one, other)


def test_an_example_that_is_also_a_non_example_is_warned_of():
    found = findings({"examples": [APPLIED], "non_examples": [APPLIED]})
    assert {("missed_example", APPLIED), ("counted_non_example", APPLIED)}.intersection(found)


def test_a_nudge_and_distinct_concepts_get_no_warning():
    energy = {"name": "Energy", "examples": [APPLIED], "hints": ["What is different at the end of the swing?"]}
    assert findings(energy, {"examples": ["The tension does no work, being perpendicular to the motion."]}) == []


@pytest.mark.parametrize("notice", ["", "Read by the English encoder."])
def test_staff_are_told_when_german_is_read_by_the_english_encoder(db, monkeypatch, notice):
    monkeypatch.setattr(trials, "encoder_notice", lambda _: notice)
    instructor = client_for(make_activity(problem=library.get("vertical_loop_de")), Role.INSTRUCTOR)
    (address,) = page_of(instructor.get("/app/settings/")).xpath("//div/@hx-get")
    assert ("multilingual encoder" in instructor.get(address).text) == bool(notice)
    assert ("multilingual encoder" in try_out(instructor, language="en").text) == bool(notice)


@pytest.mark.parametrize("name", library.names())
def test_a_library_problem_opens_without_a_warning(name):
    assert check(Scorer(library.get(name))) == []
