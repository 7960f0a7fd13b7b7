from queue import SimpleQueue
from threading import Event, current_thread

import pytest
from celery import Celery, shared_task
from django.db import transaction

from feedback.background.broker import broker
from feedback.background.queue import THREADS, enqueue

pytestmark = pytest.mark.django_db(transaction=True)
ran = SimpleQueue()
release = Event()


@shared_task
def chore(name):
    if name == "fail":
        raise ValueError(name)
    ran.put((name, current_thread().name.partition("_")[0]))


@shared_task(queue="hints")
def hint(name):
    chore(name)


@shared_task(queue="training")
def train():
    release.wait(30)


@pytest.fixture
def celery_on_redis(in_redis, redis_url):
    with Celery(fixups=[], set_as_current=False) as other:
        other.config_from_object("django.conf:settings", namespace="CELERY")
        other.conf.update(CELERY_BROKER_URL=redis_url)
        yield other


def test_a_task_runs_on_its_own_queue(in_threads):
    enqueue(hint, "a")
    assert ran.get(timeout=30) == ("a", "hints")
    enqueue(chore, "b", delay=0.01)
    assert ran.get(timeout=30) == ("b", "background")


def test_a_task_of_a_rolled_back_transaction_never_runs(in_threads):
    with transaction.atomic():
        enqueue(chore, "rolled back")
        transaction.set_rollback(True)
    with transaction.atomic():
        enqueue(chore, "committed")
        assert ran.empty()
    assert ran.get(timeout=30)[0] == "committed"


def test_neither_training_nor_failures_hold_up_other_tasks(in_threads):
    release.clear()
    for _ in range(sum(THREADS.values())):
        enqueue(train)
        enqueue(chore, "fail")
    enqueue(chore, "grade")
    assert ran.get(timeout=20)[0] == "grade"
    release.set()


def test_tasks_reach_redis_and_a_dead_redis_raises_nothing(celery_on_redis, redis_server, caplog):
    enqueue(celery_on_redis.tasks[hint.name], "a")
    enqueue(celery_on_redis.tasks[chore.name], "b")
    assert (broker().llen("hints"), broker().llen("background")) == (1, 1)
    redis_server.kill()
    enqueue(celery_on_redis.tasks[hint.name], "c")
    assert "waits for the sweeper" in caplog.text
