"""Each bad launch gets a page that says what to do, leaves a cause for the admin, and opens nothing."""

import time
from datetime import timedelta

import jwt
import pytest
from django.test import Client
from django.utils import timezone
from django.utils.html import escape

from lti.launching import views
from lti.models import Course, Launch, LaunchFailure, Login
from tests.lti.launching import launch, log_in, signed_form
from tests.lti.platforms.canvas import DL, LTI, private_key
from tests.lti.platforms.server import Reply

ABSENT = object()
NOW = int(time.time())


def assert_refused(response, cause):
    failure = LaunchFailure.objects.latest("pk")
    assert (response.status_code, failure.cause) == (400, cause)
    assert escape(failure.explanation) in response.text
    assert "open the activity again" in response.text
    assert not Launch.objects.exists()
    assert not Course.objects.exists()


def changed(lms, changes):
    return lambda given: lms.sign({name: value for name, value in (given | changes).items() if value is not ABSENT})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"exp": NOW - 300}, "clock"),
        ({"iat": NOW + 86400}, "clock"),
        ({"nbf": NOW + 86400}, "clock"),
        ({"exp": ABSENT}, "claim"),
        ({"iat": ABSENT}, "claim"),
        ({"exp": "soon"}, "malformed"),
        ({"exp": [1]}, "malformed"),
        ({"exp": float("inf")}, "malformed"),
        ({"iss": "https://other.test"}, "misaddressed"),
        ({"iss": "https://canvas"}, "misaddressed"),
        ({"iss": ABSENT}, "claim"),
        ({"aud": "other"}, "misaddressed"),
        ({"aud": {"a": 1}}, "misaddressed"),
        ({"aud": ABSENT}, "claim"),
        ({"azp": "other"}, "misaddressed"),
        ({"aud": ["10000000000001", "other"], "azp": ABSENT}, "misaddressed"),
        ({"nonce": "another"}, "misaddressed"),
        ({"nonce": ABSENT}, "claim"),
        ({"sub": ABSENT}, "no_user"),
        ({"sub": ""}, "no_user"),
        ({"sub": "a\x00"}, "no_user"),
        ({"sub": "a" * 256}, "no_user"),
        ({"sub": {"id": 1}}, "no_user"),
        ({LTI + "version": "1.1"}, "claim"),
        ({LTI + "version": ABSENT}, "claim"),
        ({LTI + "message_type": ABSENT}, "claim"),
        ({LTI + "message_type": "DataPrivacyLaunchRequest"}, "claim"),
        ({LTI + "deployment_id": ABSENT}, "claim"),
        ({LTI + "roles": ABSENT}, "claim"),
        ({LTI + "resource_link": ABSENT}, "claim"),
        ({LTI + "resource_link": {"title": "No id"}}, "claim"),
        ({LTI + "resource_link": {"id": ["1"]}}, "claim"),
        ({LTI + "resource_link": "1"}, "malformed"),
        ({LTI + "context": ABSENT}, "no_course"),
        ({LTI + "context": {"id": None}}, "no_course"),
        ({LTI + "message_type": "LtiDeepLinkingRequest"}, "claim"),
    ],
    ids=lambda value: value if isinstance(value, str) else "+".join(name.rpartition("/")[2] for name in value),
)
def test_a_signed_message_with_a_bad_claim(client, canvas, changes, cause):
    assert_refused(launch(client, canvas, sign=changed(canvas, changes)), cause)


@pytest.mark.parametrize(
    "changes",
    [{"deep_link_return_url": "javascript:alert(1)"}, {"deep_link_return_url": None}, {"accept_types": ["file"]}],
)
def test_a_deep_linking_request_that_cannot_be_answered(client, canvas, changes):
    claims = canvas.claims("teacher", link=None)
    claims[DL + "deep_linking_settings"] |= changes
    assert_refused(launch(client, canvas, claims), "claim")


SIGNERS = {
    "alg none": (lambda c: jwt.encode(c, None, "none", {"kid": "present"}), "signature"),
    "shared secret": (
        lambda c: jwt.encode(c, jwt.PyJWK({"kty": "oct", "k": "s" * 44}), "HS256", {"kid": "present"}),
        "signature",
    ),
    "no key id": (lambda c: jwt.encode(c, private_key("present"), "RS256"), "signature"),
    "unknown key": (lambda c: jwt.encode(c, private_key("future"), "RS256", {"kid": "future"}), "signature"),
    "another key": (lambda c: jwt.encode(c, private_key("future"), "RS256", {"kid": "present"}), "signature"),
    "not an object": (lambda c: jwt.PyJWS().encode(b"[]", private_key("past"), "RS256", {"kid": "past"}), "malformed"),
    "two parts": (lambda c: "e30.e30", "malformed"),
    "not a token": (lambda c: "ü\x00.?.!", "malformed"),
    "empty": (lambda c: "", "incomplete"),
}


@pytest.mark.parametrize("name", SIGNERS)
def test_a_message_that_the_lms_did_not_sign(client, canvas, name):
    sign, cause = SIGNERS[name]
    assert_refused(launch(client, canvas, sign=sign), cause)


def test_a_message_altered_after_signing(client, canvas):
    def promoted(claims):
        header, _, signature = canvas.sign(claims).split(".")
        return f"{header}.{canvas.sign(claims | canvas.claims('teacher')).split('.')[1]}.{signature}"

    assert_refused(launch(client, canvas, sign=promoted), "signature")


def test_a_message_for_another_school_with_the_same_issuer_and_keys(client, canvas, other_school):
    assert_refused(launch(client, canvas, other_school.claims()), "misaddressed")


@pytest.mark.parametrize("with_new_state", [False, True])
def test_a_replay(client, canvas, with_new_state):
    form = signed_form(client, canvas)
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    client.post("/lti/launch", form).launch.member.course.delete()
    client.cookies.load(cookies)
    if with_new_state:
        form["state"] = log_in(client, canvas)["state"]
    assert_refused(client.post("/lti/launch", form), "misaddressed" if with_new_state else "stale")


@pytest.mark.parametrize(("state", "cause"), [("altered", "stale"), ("\x00" * 999, "stale"), ("", "incomplete")])
def test_a_wrong_state(client, canvas, state, cause):
    assert_refused(client.post("/lti/launch", signed_form(client, canvas) | {"state": state}), cause)


def test_a_login_from_long_ago(client, canvas):
    form = signed_form(client, canvas)
    Login.objects.update(created_at=timezone.now() - timedelta(minutes=11))
    assert_refused(client.post("/lti/launch", form), "stale")


@pytest.mark.parametrize("cookie", ["", "guessed"])
def test_a_launch_passed_to_another_browser(client, canvas, cookie):
    form = signed_form(client, canvas)
    Login.objects.update(storage_target="")
    other = Client()
    other.cookies[f"__Host-lti-{form['state']}"] = cookie
    assert_refused(other.post("/lti/launch", form), "other_browser")


def test_an_error_from_the_lms_in_place_of_a_message(client, canvas):
    form = {"state": log_in(client, canvas)["state"], "error": "login_required"}
    assert_refused(client.post("/lti/launch", form), "lms_error")
    assert LaunchFailure.objects.filter(registration=canvas.registration, detail="login_required").exists()


@pytest.mark.parametrize(
    "reply", [Reply(status=500), Reply("<p>Maintenance"), Reply([]), Reply({"keys": [1, {}]}), Reply(status=None)]
)
def test_keys_that_cannot_be_fetched(client, canvas, reply):
    canvas.interrupt("jwks", reply)
    assert_refused(launch(client, canvas), "no_keys")


def test_keys_at_an_address_that_is_not_allowed(client, canvas, settings):
    settings.LTI_PRIVATE_HOSTS = []
    assert_refused(launch(client, canvas), "no_keys")
    assert "FORETHOUGHT_PRIVATE_HOSTS" in LaunchFailure.objects.get().detail
    assert not canvas.calls


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"iss": "https://other.test\x00"}, "unregistered"),
        ({"client_id": "9" * 999}, "unregistered"),
        ({"iss": ""}, "incomplete"),
        ({"login_hint": ""}, "incomplete"),
    ],
)
def test_a_bad_login(client, canvas, changes, cause):
    assert_refused(client.post("/lti/login", canvas.login_parameters() | changes), cause)


def test_the_launch_address_opened_by_hand_explains_itself_and_is_no_failure(client, db):
    response = client.get("/lti/launch")
    assert (response.status_code, "did not come from an LMS" in response.text) == (400, True)
    assert not LaunchFailure.objects.exists()


def test_failures_are_bounded_and_junk_does_not_push_out_an_lmss(client, canvas, monkeypatch):
    monkeypatch.setattr(views, "FAILURES_KEPT", 3)
    launch(client, canvas, canvas.claims() | {"exp": 1})
    for _ in range(5):
        client.post("/lti/launch")
    assert [failure.cause for failure in LaunchFailure.objects.order_by("pk")] == ["clock", *["incomplete"] * 3]
