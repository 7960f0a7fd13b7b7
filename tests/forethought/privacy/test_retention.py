from datetime import timedelta

import pytest
from django.utils import timezone

from feedback.models import AuditEntry, Draft
from forethought.privacy.retention import apply_retention, set_retention_days
from lti.models import Course
from tests.feedback.factories import make_activity, store_draft
from tests.lti.factories import make_member


def ago(days):
    return timezone.now() - timedelta(days=days)


@pytest.fixture
def courses(db):
    running, reset, abandoned = make_activity(), make_activity(), make_activity()
    for activity, days, text in [(running, 89, "recent"), (running, 91, "left"), (abandoned, 400, "old")]:
        store_draft(activity, make_member(activity.course, last_seen_at=ago(days)), text)
    store_draft(reset, make_member(reset.course), "a repeating student's last term")
    reset.terms.update(ended_at=ago(91))
    return {running.course, reset.course}


def test_nothing_is_deleted_until_a_period_is_set(courses):
    apply_retention()
    assert Draft.objects.count() == 4


def test_only_what_is_past_the_period_is_deleted_and_that_is_audited_once(courses):
    set_retention_days(90)
    apply_retention()
    apply_retention()
    assert Draft.objects.get().text == "recent"
    assert set(Course.objects.all()) == courses
    assert AuditEntry.objects.get().subject == "people: 2, pieces of work in ended terms: 1"


def test_a_course_whose_people_were_deleted_one_by_one_goes_too(db):
    make_activity()
    set_retention_days(90)
    apply_retention()
    assert not Course.objects.exists()
