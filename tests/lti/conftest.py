import os
from functools import cache

import pytest
from django.core.cache import cache as django_cache

from lti import keys
from tests.lti.platforms.canvas import Canvas, Moodle

collect_ignore = [] if os.environ.get("MOODLE_URL") else ["test_real_moodle.py"]

first_key = cache(keys.new_private_pem)


@pytest.fixture(autouse=True)
def lti_alone(settings):
    settings.ROOT_URLCONF = "tests.lti.urls"
    settings.LTI_PRIVATE_HOSTS = ["127.0.0.1"]
    django_cache.clear()


@pytest.fixture
def tool_keys(db):
    """The tool's published keys. Making a key for each test would take most of its time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(keys, "new_private_pem", first_key)
        return keys.key_set()


@pytest.fixture
def canvas(tool_keys):
    with Canvas(tool_keys) as lms:
        lms.registration = lms.register()
        yield lms


@pytest.fixture
def other_school(tool_keys):
    """Another Canvas, with the same issuer, keys and ids."""
    with Canvas(tool_keys, client_id="20000000000001") as lms:
        lms.registration = lms.register()
        yield lms


@pytest.fixture
def moodle(tool_keys):
    with Moodle(tool_keys) as lms:
        lms.registration = lms.register()
        yield lms


@pytest.fixture(params=["canvas", "moodle"])
def lms(request, db):
    return request.getfixturevalue(request.param)
