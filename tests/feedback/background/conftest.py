import pytest

from feedback.background import queue


@pytest.fixture
def in_threads(settings):
    """Tasks run as they do on a site without Redis."""
    settings.TASKS_RUN_INLINE = False


@pytest.fixture
def in_redis(settings, redis_url, in_threads):
    settings.REDIS_URL = redis_url


@pytest.fixture(params=["in_threads", pytest.param("in_redis", marks=pytest.mark.services)])
def either_way(request, transactional_db):
    request.getfixturevalue(request.param)


@pytest.fixture(autouse=True)
def broker_is_not_known_to_be_down(monkeypatch):
    monkeypatch.setattr(queue, "_broker_is_down_until", 0.0)
