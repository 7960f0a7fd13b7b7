"""schemathesis makes requests from `/api/schema`. None may fail, and each reply must be as the schema says."""

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from feedback.student.framework import StudentThrottle
from scoring import library
from tests.feedback.factories import check, client_for, make_activity
from tests.feedback.student.strategies import NAMED


@pytest.fixture(params=["ballistic_pendulum", "cliff_throw"])
def student(transactional_db, monkeypatch, request):
    monkeypatch.setattr(StudentThrottle, "rate", "100000/min")
    client = client_for(make_activity(problem=library.get(request.param)))
    client.wording = check(client, NAMED).json()["wording"]
    return client


def test_no_request_breaks_the_api(student):
    api = schemathesis.openapi.from_wsgi("/api/schema?format=json", WSGIHandler())
    called = set()

    @settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.one_of(api.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode))
    def call(case):
        # A made-up fingerprint would be refused before the rest of the request was looked at.
        if isinstance(case.body, dict) and "wording" in case.body:
            case.body["wording"] = student.wording
        case.call_and_validate(
            headers={"Authorization": student.defaults["HTTP_AUTHORIZATION"]},
            checks=[not_a_server_error, response_schema_conformance],
        )
        called.add(case.path)

    call()
    assert called >= {"/api/text", "/api/drafts", "/api/answer", "/api/drafts/{number}/disputes"}
