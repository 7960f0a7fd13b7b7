import pytest

from tests.feedback.factories import client_for, make_activity


@pytest.fixture
def activity(db):
    return make_activity()


@pytest.fixture
def student(activity):
    return client_for(activity)
