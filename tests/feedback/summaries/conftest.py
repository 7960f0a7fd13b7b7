import pytest
from django.core.cache import cache
from django.utils import timezone

from feedback.models import Analysis
from lti.models import Role
from tests.feedback.factories import client_for, make_activity, store_draft
from tests.lti.factories import make_member


@pytest.fixture
def activity(db):
    cache.clear()
    return make_activity()


@pytest.fixture
def instructor(activity):
    return client_for(activity, Role.INSTRUCTOR)


@pytest.fixture
def assistant(activity):
    """Canvas restricts them to section A."""
    return client_for(activity, Role.ASSISTANT, only_sections=["A"])


@pytest.fixture
def write(activity):
    """Add a student with one draft for each list of ideas, and give their work."""

    def write(*drafts, text="My plan is a short one.", **member_fields):
        member = make_member(activity.course, **member_fields)
        return [store_draft(activity, member, text, present) for present in drafts][-1].work

    return write


@pytest.fixture
def summary_for():
    """The summary's context, with the slow parts worked out afresh."""

    def summary_for(client):
        Analysis.objects.update(due_at=timezone.now())
        return client.get("/app/class/").context

    return summary_for
