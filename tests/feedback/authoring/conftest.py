import pytest

from lti.models import Role
from tests.feedback.factories import client_for, make_activity


@pytest.fixture
def activity(db):
    return make_activity()


@pytest.fixture
def instructor(activity):
    return client_for(activity, Role.INSTRUCTOR)
