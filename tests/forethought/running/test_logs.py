import io
import logging

import pytest
from celery import shared_task
from django.db import IntegrityError, OperationalError, connection, transaction

from forethought.running.logs import DiscreetFormatter
from lti.models import Member
from tests.lti.factories import make_course, make_member

SECRET = "Ada Lovelace"
logger = logging.getLogger("feedback.test")


@pytest.fixture
def log():
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(DiscreetFormatter())
    logging.root.addHandler(handler)
    yield handler.stream.getvalue
    logging.root.removeHandler(handler)


@shared_task
def choke(text):
    try:
        float(text)
    except ValueError as error:
        raise KeyError(text) from error


def test_the_settings_log_only_through_the_discreet_formatter(settings):
    assert {handler["formatter"] for handler in settings.LOGGING["handlers"].values()} == {"discreet"}
    assert logging.getLogger("django").handlers == []


def test_a_traceback_shows_where_and_what_kind_but_not_the_values(log):
    try:
        choke(SECRET)
    except KeyError as error:
        logger.exception("Scoring draft %s failed: %r", 7, error)
    assert SECRET not in log()
    assert all(part in log() for part in ["draft 7", "ValueError", "KeyError", "float(text)"])


def test_a_failed_task_logs_neither_its_arguments_nor_its_message(log):
    choke.apply([SECRET], throw=False)
    assert "choke" in log()
    assert SECRET not in log()


def test_a_database_error_does_not_quote_the_row(db, log):
    member = make_member(make_course(), lms_id=SECRET)
    try:
        with transaction.atomic():
            Member.objects.create(course=member.course, lms_id=SECRET)
    except IntegrityError:
        logger.exception("Failed")
    assert "IntegrityError" in log()
    assert SECRET not in log()


def test_an_outage_keeps_its_message(log):
    try:
        raise OperationalError from connection.Database.OperationalError("the disk is full")
    except OperationalError:
        logger.exception("Failed")
    assert "the disk is full" in log()


def test_an_address_is_logged_as_its_route(db, client, log):
    client.get("/Lovelace?invitation=Lovelace")
    client.post("/healthz?Lovelace")
    assert "404 for an unknown address" in log()
    assert "405 for /healthz" in log()
    assert "Lovelace" not in log()
