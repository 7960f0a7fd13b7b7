from itertools import count
from types import SimpleNamespace

import pytest
from django.db import transaction
from django.utils import timezone

from feedback import rush, tasks
from feedback.models import Draft
from lti.models import Role
from tests.feedback.factories import client_for, make_activity, store_draft
from tests.lti.factories import make_member


@pytest.fixture
def lecture(db, monkeypatch):
    """An activity that has just had one draft more than a quiet site gets."""
    monkeypatch.setattr(rush, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setattr(rush, "DRAFTS", 3)
    monkeypatch.setattr(rush, "WITHIN", rush.WITHIN * 1000)
    activity = make_activity()
    for _ in range(4):
        store_draft(activity, make_member(activity.course), "A plan.")
    return activity


def test_the_page_is_told_of_a_rush_until_it_has_passed(lecture):
    student = client_for(lecture)
    assert student.get("/api/work").json()["busy"]
    Draft.objects.filter(pk=Draft.objects.earliest("pk").pk).update(created_at=timezone.now() - rush.WITHIN)
    assert not student.get("/api/work").json()["busy"]


def test_grades_trickle_during_a_rush_and_all_go_after_it(lecture, monkeypatch):
    waiting = [1] * 100
    monkeypatch.setattr(tasks.grades, "deliver_due", lambda most: sum(waiting.pop() for _ in waiting[:most]))
    tasks.send_grades()
    assert 90 < len(waiting) < 100
    Draft.objects.update(created_at=timezone.now() - rush.WITHIN)
    tasks.send_grades()
    assert not waiting


def test_a_page_that_updates_itself_gives_way_for_a_limited_time_and_one_that_is_asked_for_does_not(
    transactional_db, monkeypatch
):
    instructor, patience = client_for(make_activity(), Role.INSTRUCTOR), []
    monkeypatch.setattr(rush, "wait_for_a_lull", patience.append)
    assert instructor.get("/app/class/").status_code == 200
    assert not patience
    assert instructor.get("/app/class/", headers={"Forethought-Poll": "1"}).status_code == 200
    assert rush.MOST_SECONDS_GIVEN >= patience[0] > patience[-1]


def test_a_transaction_never_gives_way(transactional_db, monkeypatch):
    waits = []
    monkeypatch.setattr(rush, "wait_for_a_lull", waits.append)
    with transaction.atomic(), rush.giving_way():
        Draft.objects.count()
    assert not waits
