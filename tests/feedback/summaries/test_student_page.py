from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from feedback import grading
from feedback.models import Dispute, Draft, Work
from feedback.summaries import student_page
from tests.feedback.factories import answer, check, client_for, store_draft
from tests.feedback.summaries.reading import text_of

NEXT_YEAR = timezone.now().year + 1
PLAN = "My own idea is to think about what happens first, draw it well, then write down each step I need and check."


@pytest.fixture
def student(activity):
    return client_for(activity)


@pytest.fixture
def address(student):
    return f"/app/students/{student.member.pk}/"


@pytest.fixture
def closed(activity):
    activity.time_zone = "Europe/Berlin"
    activity.save()
    activity.terms.update(closes_at=timezone.now() - timedelta(hours=1))


def test_it_shows_each_draft_with_its_evidence_hint_and_changes(activity, instructor, student, address):
    hint = check(student, "I will use conservation of energy.").json()["draft"]["hint"]
    store_draft(activity, student.member, "I will use <i>KE = PE</i>.", ["energy"])
    response = instructor.get(address)
    assert hint in text_of(response) and "Not found: Why it applies" in text_of(response)
    assert '<mark class="good">I will use &lt;i&gt;KE = PE&lt;/i&gt;.</mark>' in response.text
    assert "<del>" in response.text and "<i>" not in response.text


def test_an_unread_draft_misses_nothing(instructor, write):
    work = write([])
    Draft.objects.update(status="failed", verdicts={}, shown={}, hints=[])
    page = text_of(instructor.get(f"/app/students/{work.member_id}/"))
    assert "could not be read" in page and "Not found" not in page


def test_it_says_where_the_student_was_told_otherwise(instructor, write):
    draft = write(["energy"]).first_draft
    draft.verdicts = draft.verdicts | {"energy": [0.1, False, 0, 0], "system": [0.9, True, 0, 2]}
    draft.save()
    page = text_of(instructor.get(f"/app/students/{draft.work.member_id}/"))
    assert "no longer counted: Energy in the swing" in page and "to the student as found: The system" in page


def test_unchecked_typing_stays_private(activity, instructor, student, address):
    student.get("/api/work")
    Work.objects.update(text="Half a thought")
    page = text_of(instructor.get(address))
    assert "Not started" in page and "Half a thought" not in page


def test_a_later_page_compares_with_the_draft_before_it(instructor, write, monkeypatch):
    monkeypatch.setattr(student_page, "DRAFTS_PER_PAGE", 2)
    page = text_of(instructor.get(f"/app/students/{write([], [], []).member_id}/?page=2"))
    assert "Draft 3" in page and "Changes since draft 2" in page and "Draft 2" not in page


def test_a_reply_reaches_the_student_and_an_empty_one_is_refused(instructor, student):
    check(student, "I will use conservation of energy.")
    student.post("/api/drafts/1/disputes", {"hint": 1, "sentence": 0}, content_type="application/json")
    url = f"/app/students/disputes/{Dispute.objects.get().pk}/"
    assert instructor.post(url, {"reply": " "}).status_code == 422
    too_long = instructor.post(url, {"reply": "x" * 2001})
    assert too_long.status_code == 422 and "x" * 2001 in too_long.text and Dispute.objects.get().replied_at is None
    assert "Replied" in text_of(instructor.post(url, {"reply": "Say <how> it applies."}))
    assert "Say &lt;how&gt; it applies." in student.get("/api/work").json()["panels"]["history"]


def test_an_extension_opens_the_activity_for_one_student(activity, instructor, student, address, closed):
    instructor.post(f"{address}extension/", {"until": f"{NEXT_YEAR}-07-01T12:00"})
    assert Work.objects.get().extended_until == datetime(NEXT_YEAR, 7, 1, 10, tzinfo=UTC)
    assert f'value="{NEXT_YEAR}-07-01T12:00"' in instructor.get(address).text
    assert check(student, PLAN).status_code == 200
    assert check(client_for(activity), PLAN).status_code == 403
    assert "Withdraw it" in instructor.post(f"{address}extension/", {"until": "2001-01-01T12:00"}).text
    instructor.post(f"{address}extension/", {"withdraw": 1})
    assert check(student, "Another plan.").status_code == 403


def test_no_extension_takes_back_the_answers_marks(activity, instructor, student, address, closed):
    activity.grading = "with_answer"
    activity.save()
    instructor.post(f"{address}extension/", {"until": f"{NEXT_YEAR}-07-01T12:00"})
    check(student, PLAN)
    answer(student, choice=2)
    assert student.member.deliveries.get().score == 10
    for change in ({"withdraw": 1}, {"until": f"{NEXT_YEAR}-07-01T12:00"}, {"until": f"{NEXT_YEAR}-08-01T12:00"}):
        instructor.post(f"{address}extension/", change)
        grading.regrade(activity.terms.get())
        assert student.member.deliveries.get().score == 10
        assert "10 of 10" in student.get("/api/work").json()["panels"]["credit"]


@pytest.mark.parametrize("until", ["", "soon", "2001-01-01T00:00", "9999-12-31T23:59", "0001-01-01T00:00"])
def test_a_useless_extension_is_refused(instructor, address, closed, until):
    assert instructor.post(f"{address}extension/", {"until": until}).status_code == 422
    assert not Work.objects.exists()


def test_a_fresh_answer_replaces_the_grade_only_once_it_is_given(activity, instructor, student, address):
    activity.grading, activity.reveal = "with_answer", "after_answer"
    activity.save()
    check(student, PLAN)
    answer(student, choice=0)
    assert "may have seen the right answer" in instructor.get(address).text
    instructor.post(f"{address}fresh-answer/")
    assert student.member.deliveries.get().score == 5
    answer(student, choice=2)
    assert student.member.deliveries.get().score == 10
