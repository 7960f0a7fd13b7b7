import os
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from forethought.practice import messages, setup
from forethought.practice.models import Assignment, Person
from lti import grades, roster
from lti.deep_linking import response_form
from lti.models import Launch, Registration, Role


@pytest.fixture(autouse=True)
def practice(db, settings):
    settings.ROOT_URLCONF = "forethought.practice.urls"
    settings.PRACTICE_URL = settings.PRACTICE_SERVICES_URL = "https://testserver"
    setup.install()


def person(lms_id):
    return Person.objects.get(lms_id=lms_id)


def follow_frame(client, url):
    """Does what the browser does with the page's frame."""
    onward = client.get(client.get(client.get(url).context["login_url"])["Location"]).context
    assert client.post(onward["action"], onward["fields"]).status_code == 200
    return Launch.objects.get()


def test_installing_again_follows_a_new_address_and_adds_nothing(settings):
    settings.PRACTICE_URL = "https://lms.test"
    setup.install()
    assert Registration.objects.get().auth_url == "https://lms.test/practice/auth"
    assert Person.objects.count() == 5


@pytest.mark.parametrize(("lms_id", "role"), [("student-2", Role.STUDENT), ("instructor", Role.INSTRUCTOR)])
def test_an_activity_opens_with_a_signed_launch(client, lms_id, role):
    assignment = setup.add_assignment("Pendulum", {}, 2)
    launch = follow_frame(client, f"/practice/activities/{assignment.pk}?as={lms_id}")
    assert (launch.member.lms_id, launch.role, launch.link.title) == (lms_id, role, "Pendulum")


def test_the_browsers_language_becomes_the_launchs_locale(client):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de-CH,en;q=0.5"
    assert follow_frame(client, "/practice/add").locale == "de"


def test_a_deep_link_adds_an_activity_to_the_first_page(client):
    url, token = response_form(follow_frame(client, "/practice/add"), title="<Loop>", custom={"a": "b"}, points=3)
    assert client.post(url, {"JWT": token[:-4]}).status_code == 400
    client.post(url, {"JWT": token})
    assert list(Assignment.objects.values_list("custom", "points")) == [({"a": "b"}, 3)]
    assert "&lt;Loop&gt;" in client.get("/").text


def test_a_launch_goes_nowhere_but_to_the_tool(client):
    asked = {"redirect_uri": "https://elsewhere.test/", "login_hint": "instructor", "lti_message_hint": "new"}
    assert client.get("/practice/auth", asked).status_code == 400


def test_grades_and_the_roster_pass_through_its_services(client, settings, live_server):
    settings.PRACTICE_SERVICES_URL, settings.LTI_PRIVATE_HOSTS = live_server.url, ["localhost"]
    setup.install()
    launch, _ = setup.launch_as(person("student-2"), setup.add_assignment("Pendulum", {}, 10))
    for score in (1, 3):
        grades.record(launch.link, launch.member, score, 4, datetime(2026, 1, 1, tzinfo=UTC))
        grades.deliver_due()
    assert "<td>7.50</td>" in client.get("/practice/gradebook").text
    assert roster.sync(launch.member.course)
    assert launch.member.course.members.filter(role=Role.STUDENT).count() == 4
    assert client.get(messages.service_url("members")).status_code == 401


def test_localhost_is_sent_to_the_address_at_which_frames_keep_their_cookie(client, settings):
    settings.PRACTICE_URL = "http://127.0.0.1:8000"
    assert client.get("/", headers={"Host": "localhost:8000"})["Location"] == "http://127.0.0.1:8000/"


def test_its_settings_never_open_a_real_installations_database():
    real = {"DATABASE_URL": "postgres://real.test/real", "REDIS_URL": "redis://real.test"}
    code = "from forethought.practice.settings import *; print(DATABASES['default']['NAME'].name, REDIS_URL)"
    assert subprocess.check_output([sys.executable, "-c", code], env=os.environ | real).split() == [b"demo.sqlite3"]
