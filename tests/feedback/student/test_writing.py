import uuid
from datetime import timedelta

import pytest
from django.utils import timezone

from feedback.models import Draft, ProblemVersion, Term, Work
from feedback.student import writing
from lti.models import Role
from tests.feedback.factories import check, client_for, make_activity
from tests.feedback.student.strategies import APPLIED, NAMED, UNRELATED


def save(client, text, revision):
    return client.put("/api/text", {"text": text, "revision": revision}, content_type="application/json")


def change_problem(activity, **changes):
    problem = activity.version.with_figure().model_copy(update=changes)
    activity.version = ProblemVersion.store(problem, activity.registration_id, number=2)
    activity.save()


def test_it_keeps_every_draft(student):
    check(student, NAMED)
    check(student, APPLIED)
    work = Work.objects.get()
    assert [work.first_draft.text, work.latest_draft.text, work.draft_count] == [NAMED, APPLIED, 2]


def test_a_late_retry_makes_no_draft_and_leaves_newer_text(student):
    request_id = str(uuid.uuid4())
    check(student, NAMED, request_id=request_id)
    check(student, APPLIED)
    retry = check(student, NAMED, request_id=request_id, revision=0)
    assert (retry.status_code, retry.json()["text"], Draft.objects.count()) == (200, APPLIED, 2)


def test_the_same_text_again_makes_no_draft(student):
    check(student, NAMED)
    assert check(student, f"{NAMED} ").json()["draft"]["number"] == 1


def test_a_relaunch_shows_the_same_work(activity, student):
    save(student, "Half a thought", 0)
    assert client_for(activity, member=student.member).get("/api/work").json()["text"] == "Half a thought"


def test_a_classmate_sees_nothing_of_it(activity, student):
    check(student, APPLIED)
    classmate = client_for(activity)
    assert APPLIED not in classmate.get("/app/student/").text
    assert classmate.get("/api/drafts/1").status_code == 404


def test_a_stale_tab_cannot_overwrite_newer_text(student):
    save(student, "newer", 0)
    assert save(student, "older", 0).json()["code"] == "stale"
    assert check(student, "older", revision=0).status_code == 409
    assert (Work.objects.get().text, Draft.objects.count()) == ("newer", 0)


def test_saving_twice_is_no_conflict(student):
    assert save(student, "once", 0).json() == save(student, "once", 0).json() == {"revision": 1}


@pytest.mark.parametrize(
    ("text", "code"), [("", "empty"), (" \n. ", "empty"), ("word " * 3000, "too_long"), ("a\0b", "invalid")]
)
def test_it_refuses_what_is_no_strategy(student, text, code):
    response = check(student, text)
    assert (response.status_code, response.json()["code"], Draft.objects.count()) == (400, code, 0)


def test_text_too_long_to_check_is_still_saved(student):
    assert save(student, "word " * 3000, 0).status_code == 200


def test_a_huge_request_is_refused(student):
    assert save(student, "x" * 20_000_000, 0).status_code == 413


def test_it_limits_drafts(student, monkeypatch):
    monkeypatch.setattr(writing, "MOST_DRAFTS", 1)
    check(student, NAMED)
    assert check(student, APPLIED).json()["code"] == "too_many_drafts"


def test_past_the_cap_a_draft_is_kept_but_gets_no_reply(db):
    student = client_for(make_activity(max_checks=1))
    assert check(student, UNRELATED[0]).json()["draft"]["hint"]
    reply = check(student, APPLIED).json()
    assert reply["draft"] == {"number": 2, "status": "scored", "hint": None}
    assert "<mark" not in reply["panels"]["reply"]
    assert Draft.objects.get(number=2).verdicts["energy"][1] is True


@pytest.mark.parametrize(
    ("hints", "half", "hinted"), [("off", True, False), ("half", False, False), ("half", True, True)]
)
def test_hints_follow_the_setting(db, hints, half, hinted):
    student = client_for(make_activity(hints=hints))
    student.get("/api/work")
    Work.objects.update(in_hinted_half=half)
    assert bool(check(student, NAMED).json()["draft"]["hint"]) == hinted


def test_nothing_is_shown_before_opening(activity, student):
    Term.objects.update(opens_at=timezone.now() + timedelta(hours=1))
    assert "bullet" not in student.get("/app/student/").text
    assert student.get("/api/work").status_code == 403
    assert "bullet" in client_for(activity, Role.INSTRUCTOR).get("/app/student/").text


def test_after_closing_only_an_extension_lets_a_draft_in(student):
    Term.objects.update(closes_at=timezone.now())
    assert check(student, NAMED).json()["code"] == "closed"
    Work.objects.update(extended_until=timezone.now() + timedelta(hours=1))
    assert check(student, NAMED).status_code == 200


def test_a_reworded_problem_must_be_read_again(activity, student):
    wording = student.get("/api/work").json()["wording"]
    change_problem(activity, statement="Another question.")
    assert check(student, NAMED, wording=wording).json()["code"] == "problem_changed"


def test_an_edit_that_students_cannot_see_interrupts_nobody(activity, student):
    wording = student.get("/api/work").json()["wording"]
    change_problem(activity, references=("Another model strategy.",))
    assert check(student, NAMED, wording=wording).status_code == 200


def test_an_observer_gets_a_preview_only(activity):
    observer = client_for(activity, Role.OBSERVER)
    assert "bullet" in observer.get("/app/student/").text
    assert observer.get("/api/work").status_code == 403
    assert not Work.objects.exists()


def test_only_staff_can_start_again(activity, student):
    instructor = client_for(activity, Role.INSTRUCTOR)
    for client in (student, instructor):
        check(client, NAMED)
        client.post("/app/student/again/")
    assert Work.objects.get().member == student.member


def test_the_rate_limit_is_each_students_own(activity, student, monkeypatch):
    monkeypatch.setattr("feedback.student.framework.StudentThrottle.rate", "2/min")
    assert [student.get("/api/work").status_code for _ in range(3)] == [200, 200, 429]
    assert client_for(activity).get("/api/work").status_code == 200


def test_text_too_long_even_to_save_is_refused_in_plain_words(student):
    text = "w" * (writing.LONGEST_SAVED_TEXT + 1)
    for refusal in (save(student, text, 0), check(student, text)):
        message = "That is far too long to be saved. A strategy may have 12000 characters."
        assert refusal.json() == {"code": "too_long", "message": message}


def test_a_closed_activity_does_not_ask_for_more_work(activity, student):
    activity.hints = "off"
    activity.save(update_fields=["hints"])
    assert "You can revise it" in check(student, NAMED).json()["panels"]["reply"]
    Term.objects.update(closes_at=timezone.now() - timedelta(minutes=1))
    panels = student.get("/api/work").json()["panels"]
    assert "Draft 1 is handed in.</p>" in panels["reply"]
    assert "Missing when the activity closed" in panels["credit"]
