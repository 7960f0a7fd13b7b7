from html import unescape

import pytest
from django.utils import timezone

from feedback.models import Dispute, Draft, Work
from feedback.student import replying
from scoring.assessment import Assessment, Verdict
from tests.feedback.factories import check, post
from tests.feedback.student.strategies import APPLIED, NAMED, UNRELATED


@pytest.fixture
def lost_tasks(monkeypatch):
    monkeypatch.setattr("feedback.student.writing.enqueue", lambda *args: None)
    monkeypatch.setattr("feedback.student.api.WAIT_SECONDS", 0)


def sweep():
    Draft.objects.update(queued_at=timezone.now() - 2 * replying.OVERDUE)
    replying.requeue_overdue()


def judge_as(monkeypatch, activity, notice="", **probabilities):
    def assess(_activity, _version, text):
        chances = {idea.id: probabilities.get(idea.id, 0.0) for idea in activity.problem.ideas}
        return Assessment({key: Verdict(p, p >= 0.5, 0, len(text)) for key, p in chances.items()}, notice=notice)

    monkeypatch.setattr(replying, "assess", assess)


def test_naming_the_law_gets_the_first_hint_and_applying_it_is_found(activity, student):
    energy = activity.problem.concepts[0]
    assert check(student, NAMED).json()["draft"]["hint"] == energy.hints[0]
    reply = check(student, f"Hello.\n{APPLIED}").json()["panels"]["reply"]
    assert f'<mark class="good">{APPLIED}</mark>' in reply
    assert energy.label in reply


def test_nothing_unearned_leaves_the_server(activity, student):
    sent = unescape(check(student, UNRELATED[0]).text + student.get("/app/student/").text)
    problem = activity.problem
    secrets = [*problem.references, *(text for c in problem.concepts for text in (c.label, *c.examples, *c.hints))]
    assert [secret for secret in secrets if secret[:60] in sent] == [problem.concepts[0].hints[0]]


def test_each_real_edit_earns_the_next_rung(activity, student):
    hints = [check(student, text).json()["draft"]["hint"] for text in (UNRELATED[0], UNRELATED[0] + "!", UNRELATED[1])]
    ladder = activity.problem.concepts[0].hints
    assert hints == [ladder[0], ladder[0], ladder[1]]


def test_an_unsure_concept_marks_the_sentence_without_naming_the_concept(activity, student, monkeypatch):
    judge_as(monkeypatch, activity, energy=0.69)
    reply = check(student, NAMED).json()["panels"]["reply"]
    assert f'<mark class="warn">{NAMED}</mark>' in reply
    assert activity.problem.concepts[0].label not in reply


def test_with_everything_found_it_says_that_the_reasoning_was_not_checked(activity, student, monkeypatch):
    judge_as(monkeypatch, activity, **{concept.id: 0.7 for concept in activity.problem.concepts})
    assert "reasoning was not checked" in check(student, NAMED).json()["panels"]["reply"]


def test_another_language_gets_a_message_and_uses_no_hint(activity, student, monkeypatch):
    judge_as(monkeypatch, activity, notice="other_language")
    reply = check(student, "Ich rechne mit Energie.").json()
    assert "does not seem to be in English" in reply["panels"]["reply"]
    assert reply["draft"]["hint"] is None


def test_a_strategy_stays_text(student):
    check(student, "<script>alert(1)</script> $x$ {{ 7 }}")
    panels = check(student, "<img src=x onerror=alert(1)> and more").json()["panels"]
    assert "&lt;img src=x" in panels["reply"]
    assert "&lt;script&gt;alert(1)&lt;/script&gt; $x$ {{ 7 }}" in panels["history"]


def test_a_lost_task_gives_202_until_the_sweeper_brings_it_back(student, lost_tasks):
    assert check(student, NAMED).status_code == student.get("/api/drafts/1").status_code == 202
    sweep()
    assert student.get("/api/drafts/1").json()["draft"]["status"] == "scored"


def test_a_draft_that_makes_scoring_raise_fails_and_costs_no_check(student, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(replying, "assess", lambda *args: 1 / 0)
        assert check(student, NAMED).json()["draft"]["status"] == "failed"
    assert Work.objects.get().checks_used == 0
    assert check(student, NAMED).json()["draft"]["status"] == "scored"


def test_a_draft_that_keeps_killing_its_worker_is_given_up(student, lost_tasks):
    check(student, NAMED)
    Draft.objects.update(retries=replying.MOST_RETRIES)
    sweep()
    assert Draft.objects.get().status == "failed"


def test_a_dispute_moves_on_once_however_often_it_is_sent(activity, student):
    check(student, UNRELATED[1])
    replies = [post(student, "/api/drafts/1/disputes", hint=1, sentence=1).json() for _ in range(2)]
    following = activity.problem.concepts[1].hints[0]
    assert [reply["draft"]["hint"] for reply in replies] == [following, following]
    dispute = Dispute.objects.get()
    assert (dispute.concept, dispute.sentence) == ("energy", "Afterwards some algebra gives my result.")


def test_a_disputed_concept_is_not_hinted_again(activity, student):
    check(student, UNRELATED[0])
    post(student, "/api/drafts/1/disputes", hint=1, sentence=0)
    assert check(student, UNRELATED[1]).json()["draft"]["hint"] not in activity.problem.concepts[0].hints


def test_a_dispute_needs_a_sentence_of_the_latest_draft(student):
    check(student, UNRELATED[0])
    assert post(student, "/api/drafts/1/disputes", hint=1, sentence=9).status_code == 400
    check(student, UNRELATED[1])
    assert post(student, "/api/drafts/1/disputes", hint=1, sentence=0).status_code == 409


def test_the_student_sees_the_reply_to_a_dispute(student):
    check(student, UNRELATED[0])
    post(student, "/api/drafts/1/disputes", hint=1, sentence=0)
    Dispute.objects.update(reply="Say what the picture shows.")
    assert "Say what the picture shows." in student.get("/api/work").json()["panels"]["history"]
