import time
from datetime import timedelta

import jwt
import pytest
from django.test import Client
from django.utils import timezone

from lti.launching import lms_keys
from lti.models import Course, Launch, Member, Registration, Role
from tests.lti.launching import launch, log_in, signed_form
from tests.lti.platforms.canvas import AGS, INSTRUCTOR, LEARNER, LIS, LTI, NRPS, SCORE, private_key
from tests.lti.platforms.server import Reply

ASSISTANT = LIS + "membership/Instructor#TeachingAssistant"


def test_the_authentication_request_has_only_the_standard_parameters(client, canvas):
    asked = log_in(client, canvas)
    assert len(asked.pop("state")) > 30
    assert len(asked.pop("nonce")) > 30
    assert asked == {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": canvas.client_id,
        "redirect_uri": "https://testserver/lti/launch",
        "login_hint": "student",
        "lti_message_hint": "a hint & more",
    }


def test_a_launch_stores_the_course_link_and_person(client, canvas):
    custom = {"Problem": 7, "due": "$Canvas.assignment.dueAt", "empty": None, "course_history": "3, 2"}
    opened = launch(client, canvas, canvas.claims(custom=custom)).launch
    member = opened.member
    assert (member.lms_id, member.name, member.role, member.course.title) == (
        "student",
        "Student",
        "student",
        "Mechanics",
    )
    assert (opened.link.lineitem_url, opened.locale, opened.only_sections) == (canvas.lineitem(), "en-GB", None)
    assert opened.custom == {"problem": "7", "course_history": "3, 2", "section_restricted": "False"}
    assert opened.course_history == ["3", "2"]
    registration = Registration.objects.get()
    assert registration.deployment_ids == ["7:abc"]
    assert registration.last_launch_at


def test_the_cookie_is_partitioned_and_is_removed_after_the_launch(client, canvas):
    form = signed_form(client, canvas)
    name = f"__Host-lti-{form['state']}"
    for attribute in ("HttpOnly", "Secure", "SameSite=None; Partitioned", "Path=/"):
        assert attribute in client.cookies[name].OutputString()
    assert client.post("/lti/launch", form).cookies[name]["max-age"] == 0


def test_over_plain_http_the_cookie_is_one_that_browsers_keep(client, canvas, settings):
    settings.PUBLIC_URL = "http://127.0.0.1:8000"
    form = signed_form(client, canvas)
    assert not client.cookies[f"lti-{form['state']}"]["secure"]
    assert client.post("/lti/launch", form).status_code == 200


def test_two_tabs_can_launch_at_once(client, canvas):
    forms = [signed_form(client, canvas), signed_form(client, canvas)]
    assert len({client.post("/lti/launch", form).token for form in forms}) == 2


def test_any_site_may_frame_a_launch_and_nothing_may_cache_it(client, canvas):
    for response in (launch(client, canvas), client.get("/lti/launch"), client.get("/lti/login")):
        assert "X-Frame-Options" not in response
        assert "frame-ancestors *" in response["Content-Security-Policy"]
        assert response["Cross-Origin-Opener-Policy"] == "unsafe-none"
        assert "no-store" in response["Cache-Control"]


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        ([INSTRUCTOR], Role.INSTRUCTOR),
        ([INSTRUCTOR, ASSISTANT], Role.ASSISTANT),
        ([INSTRUCTOR, ASSISTANT + "Section"], Role.ASSISTANT),
        ([LIS + "membership#ContentDeveloper"], Role.DESIGNER),
        ([LIS + "membership#Mentor"], Role.OBSERVER),
        ([LEARNER, LIS + "institution/person#Instructor", LIS + "institution/person#Administrator"], Role.STUDENT),
        ([LIS + "system/person#Administrator", LIS + "institution/person#Learner"], Role.OBSERVER),
        ([LEARNER, LIS + "membership/Learner#Instructor"], Role.STUDENT),
        (["https://other.test/membership#Instructor", None, 3], Role.OBSERVER),
        (["Learner"], Role.STUDENT),
        ("Instructor", Role.OBSERVER),
        ([], Role.OBSERVER),
    ],
)
def test_only_roles_in_the_course_count(client, canvas, roles, role):
    assert launch(client, canvas, canvas.claims() | {LTI + "roles": roles}).launch.role == role


def test_a_role_that_is_taken_away_ends_the_sessions_that_had_it(client, canvas):
    launch(client, canvas, canvas.claims("teacher"))
    canvas.people["teacher"] = [LEARNER]
    launch(client, canvas, canvas.claims("teacher"))
    assert [opened.role for opened in Launch.objects.all()] == [Role.STUDENT]


def test_canvass_test_student_is_no_real_student(client, canvas):
    canvas.people["student"].append("http://purl.imsglobal.org/vocab/lti/system/person#TestUser")
    member = launch(client, canvas).launch.member
    assert (member.role, member.is_real_student) == (Role.STUDENT, False)


def test_an_anonymous_person_keeps_one_pseudonym(client, canvas):
    names = {launch(client, canvas, canvas.claims() | {"name": None}).launch.member.display_name for _ in range(2)}
    assert names == {Member.objects.get().pseudonym}


@pytest.mark.parametrize(
    ("custom", "sections"),
    [
        ({"section_ids": "10,9", "section_names": '["Lab, A", "Lab B"]'}, ["Lab, A (#9)", "Lab B (#10)"]),
        ({"section_ids": "1,2", "section_names": '["Lab", "Lab"]'}, ["Lab (#1)", "Lab (#2)"]),
        ({"section_ids": 4, "section_names": '["Lab", "Lab"]'}, ["Lab (#4)"]),
        ({"section_ids": "4", "section_names": "not JSON"}, ["#4"]),
        ({"section_ids": "$Canvas.course.sectionIds"}, []),
    ],
)
@pytest.mark.parametrize("restricted", [True, "true"])
def test_restricted_staff_get_only_their_sections(client, canvas, custom, sections, restricted):
    opened = launch(client, canvas, canvas.claims("teacher", custom=custom | {"section_restricted": restricted})).launch
    assert opened.only_sections == opened.member.sections == sections


def test_optional_claims_may_be_absent_null_or_odd(client, canvas):
    optional = [LTI + "custom", LTI + "tool_platform", LTI + "launch_presentation", "name", "given_name"]
    optional += [AGS + "claim/endpoint", NRPS + "claim/namesroleservice"]
    for odd in (None, [], "a\x00\ud800" * 300, 7, {"scope": 1, "locale": {}, "\x00": "\x00"}):
        assert launch(client, canvas, canvas.claims() | dict.fromkeys(optional, odd)).status_code == 200


def test_a_link_has_no_column_unless_scores_may_be_sent(client, canvas):
    canvas.scopes.remove(SCORE)
    assert launch(client, canvas).launch.link.lineitem_url == ""


def test_a_new_deployment_is_the_same_course_and_person(client, canvas):
    first = launch(client, canvas).launch
    second = launch(client, canvas, canvas.claims() | {LTI + "deployment_id": "8:def"}).launch
    assert (first.member, first.link) == (second.member, second.link)
    assert Registration.objects.get().deployment_ids == ["7:abc", "8:def"]


def test_platforms_with_the_same_ids_share_nothing(client, canvas, other_school, moodle):
    launches = [launch(client, lms).launch for lms in (canvas, other_school, moodle)]
    assert (
        len({each.member for each in launches}) == len({each.link for each in launches}) == Course.objects.count() == 3
    )


def test_a_login_needs_a_client_id_only_when_the_issuer_is_shared(client, canvas, other_school, moodle):
    statuses = [
        client.get("/lti/login", {"iss": lms.issuer, "login_hint": "1"}).status_code for lms in (moodle, canvas)
    ]
    assert statuses == [302, 400]


@pytest.mark.parametrize("skew", [-60, 60])
def test_a_clock_that_is_a_minute_out_is_accepted(client, canvas, skew):
    issued = int(time.time()) + skew
    assert launch(client, canvas, canvas.claims() | {"iat": issued, "exp": issued + 5}).status_code == 200


def test_several_audiences_are_accepted_when_the_tool_is_the_authorized_party(client, canvas):
    assert launch(client, canvas, canvas.claims() | {"aud": ["other", canvas.client_id]}).status_code == 200


def test_the_lmss_keys_are_fetched_once(client, canvas):
    assert {launch(client, canvas).status_code for _ in range(3)} == {200}
    assert len(canvas.calls_to("jwks")) == 1


@pytest.mark.parametrize("kid", ["future", "present"])
def test_a_rotated_key_is_accepted_at_once(client, canvas, kid):
    launch(client, canvas)
    canvas.published[kid] = private_key("future")
    assert launch(client, canvas, sign=lambda claims: canvas.sign(claims, kid)).status_code == 200


def test_unknown_keys_cannot_make_the_tool_flood_the_lms(client, canvas, monkeypatch):
    monkeypatch.setattr(lms_keys, "WINDOW_SECONDS", 600)
    for number in range(12):
        launch(client, canvas, sign=lambda c, n=number: jwt.encode(c, private_key("past"), "RS256", {"kid": str(n)}))
    assert len(canvas.calls_to("jwks")) == 5


@pytest.mark.parametrize(("lms_is_up", "status"), [(True, 400), (False, 200)])
def test_old_keys_are_trusted_only_while_the_lms_cannot_be_asked(client, canvas, lms_is_up, status):
    launch(client, canvas)
    Registration.objects.update(keys_fetched_at=timezone.now() - timedelta(hours=2))
    form = signed_form(client, canvas)
    del canvas.published["present"]
    if not lms_is_up:
        canvas.interrupt("jwks", Reply(status=503))
    assert client.post("/lti/launch", form).status_code == status


def test_the_secret_from_storage_counts_only_from_the_tools_own_page(client, canvas):
    page = client.post("/lti/login", canvas.login_parameters(), headers={"Accept": "text/html"})
    nonce = page.context["auth_url"].partition("nonce=")[2].partition("&")[0]
    form = {"state": page.context["state"], "id_token": canvas.sign(canvas.claims() | {"nonce": nonce})}
    no_cookies = Client()

    def status(secret, origin):
        return no_cookies.post("/lti/launch", form | {"secret": secret}, headers={"Origin": origin}).status_code

    asking = no_cookies.post("/lti/launch", form)
    assert page.context["secret"] not in asking.text
    assert status(page.context["secret"], "https://elsewhere.test") == 400
    assert status("", "https://testserver") == status(form["state"], "https://testserver") == 400
    assert not Launch.objects.exists()
    assert status(page.context["secret"], "https://testserver") == 200
    assert Launch.objects.exists()
