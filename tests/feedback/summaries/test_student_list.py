from datetime import timedelta
from urllib.parse import urlencode

import pytest
from django.core.cache import cache
from django.utils import timezone

from feedback.activities import start_new_term
from feedback.models import Answer, Dispute, Learning
from feedback.summaries import student_list
from lti import grades, roster
from lti.models import GradeDelivery
from tests.feedback.factories import term_of
from tests.feedback.summaries.reading import text_of
from tests.lti.factories import make_member


def searching(client, words="", **asked):
    return client.get("/app/students/", asked, headers={"Forethought-Search": urlencode({"words": words})})


def names(client, **asked):
    return [entry.name for entry in searching(client, **asked).context["entries"]]


@pytest.fixture
def three(activity, write):
    make_member(activity.course, name="Zoë Müller", sections=["A"], has_launched=False)
    return write([], [], ["energy"], name="Émile Roux", sections=["A", "B"]), write([], name="bo Chen", sections=["B"])


@pytest.fixture
def stuck(activity, write):
    def stuck(status, reason):
        member = write([]).member
        grades.record(activity.link, member, 10, 10, timezone.now())
        member.deliveries.update(status=status, reason=reason)
        return member.deliveries.get()

    return stuck


def states():
    return list(GradeDelivery.objects.order_by("pk").values_list("status", "overwrite"))


def test_an_empty_list_says_when_students_will_appear(instructor):
    page = text_of(instructor.get("/app/students/"))
    assert "No students yet" in page and "has not shared its class list" in page


@pytest.mark.parametrize(
    ("asked", "listed"),
    [
        ({}, "bÉZ"),
        ({"down": 1}, "ZÉb"),
        ({"sort": "drafts", "down": 1}, "ÉbZ"),
        ({"sort": "found"}, "ZbÉ"),
        ({"sort": "section"}, "ZÉb"),
        ({"words": "MULLER zoe"}, "Z"),
        ({"words": "Émile"}, "É"),
        ({"words": "%"}, ""),
        ({"section": "B"}, "bÉ"),
        ({"show": "not-started"}, "Z"),
        ({"show": "not-started", "section": "B"}, ""),
        ({"sort": "lms_id", "show": "x", "page": "x"}, "bÉZ"),
    ],
)
def test_it_sorts_and_filters(instructor, three, asked, listed):
    assert "".join(name[0] for name in names(instructor, **asked)) == listed


def test_pages_keep_the_order_and_put_no_name_in_an_address(instructor, three, monkeypatch):
    monkeypatch.setattr(student_list, "PAGE_SIZE", 2)
    assert '"#/app/students/?sort=name&amp;page=2"' in searching(instructor, "e", sort="name").text
    assert names(instructor, page=2) == names(instructor, page=99) == ["Zoë Müller"]


def test_an_assistant_sees_only_their_sections(assistant, three):
    assert names(assistant) == ["Émile Roux", "Zoë Müller"]
    assert assistant.get("/app/students/").context["sections"] == ["A"]


def test_someone_who_left_is_listed_only_if_they_took_part(activity, instructor, write):
    make_member(activity.course, active=False)
    write([], name="Gone", active=False)
    assert names(instructor) == ["Gone"]


def test_without_a_roster_last_terms_students_are_not_awaited(activity, instructor, three):
    start_new_term(term_of(activity))
    make_member(activity.course, name="New")
    assert names(instructor) == ["New"]


def test_it_lists_open_disputes(instructor, three):
    for work, replied_at in zip(three, (None, timezone.now()), strict=True):
        Dispute.objects.create(draft=work.first_draft, concept="energy", start=0, end=2, replied_at=replied_at)
    assert names(instructor, show="disputes") == ["Émile Roux"]


def test_the_prediction_comes_with_its_accuracy_and_ends_with_the_answer(activity, instructor, three):
    for work in three:
        work.latest_draft.verdicts["correct"] = [0.2, False, 0, 0]
        work.latest_draft.save()
    work.answer = Answer.objects.create(work=work, version=activity.version, choice=2, correct=True)
    work.save()
    assert names(instructor, show="struggling") == ["Émile Roux"]
    assert "It is unchecked so far" in text_of(instructor.get("/app/students/"))
    Learning.objects.filter(pk=Learning.of(activity).pk).update(tallies={"correct": [20, 4, 6, 10]})
    page = text_of(instructor.get("/app/students/"))
    assert "75% of 40 answers" in page and "10 of the 14 wrong ones, and 6 of the 26 right ones" in page
    assert "not enough to rely on" in page


def test_a_stale_roster_is_asked_for_once(activity, instructor, monkeypatch):
    asked = []
    monkeypatch.setattr(roster, "sync", asked.append)
    activity.course.roster_url = "https://lms.test/roster"
    for age, times in ((timedelta(minutes=5), 0), (timedelta(hours=2), 1)):
        cache.clear()
        activity.course.roster_synced_at = timezone.now() - age
        activity.course.save()
        instructor.get("/app/students/")
        instructor.get("/app/class/")
        assert len(asked) == times


def test_a_stuck_grade_shows_its_reason_and_can_be_resent(instructor, stuck):
    delivery = stuck("failed", "no_column")
    stuck("sent", "")
    assert names(instructor, show="grades") == [delivery.member.name]
    assert delivery.explanation in text_of(instructor.get("/app/students/"))
    instructor.post(f"/app/students/{delivery.member_id}/resend/", {"status": "failed"})
    assert states() == [("pending", False), ("sent", False)]


def test_a_teachers_grade_is_replaced_only_by_its_own_button(instructor, stuck):
    held = stuck("held", "teachers_grade")
    stuck("failed", "no_column")
    stuck("held", "unreadable")
    instructor.post("/app/students/resend-refused/")
    assert states() == [("held", False), ("pending", False), ("held", False)]
    instructor.post("/app/students/resend-unread/")
    instructor.post(f"/app/students/{held.member_id}/resend/", {"status": "failed"})
    assert states() == [("held", False), ("pending", False), ("pending", True)]
    instructor.post(f"/app/students/{held.member_id}/resend/", {"status": "held"})
    assert states()[0] == ("pending", True)
