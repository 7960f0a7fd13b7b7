"""A deep link, a student's work and their grade, through the real product."""

import re
import uuid

import pytest
from django.test import Client

from feedback.models import Activity
from forethought.admin_area import reinstalling
from lti import grades
from tests.feedback.factories import answer, check
from tests.lti.platforms.canvas import Canvas, Moodle
from tests.lti.platforms.openedx import OpenEdx

pytestmark = pytest.mark.filterwarnings("ignore:::lti_consumer")

STRATEGY = (
    "Momentum is conserved while the two things stick together, which tells me how fast they move just afterwards. "
    "From there on their kinetic energy turns into potential energy, and that gives me the height that they reach."
)


@pytest.fixture(autouse=True)
def real_product(lti_alone, settings):
    settings.ROOT_URLCONF = "forethought.urls"
    settings.PLATFORM_NAME = "Open edX"


def open_as(lms, user, item=None):
    shell = lms.launch(Client(), user, item)
    token = re.search(r'data-token="(.+?)"', shell.text)[1]
    return Client(headers={"Authorization": f"Bearer {token}"})


def add_activity(lms):
    form = {"grading": Activity.Grading.TAKING_PART, "points": 4, "answer_percent": 50, "request_id": uuid.uuid4()}
    page = open_as(lms, "teacher").post("/app/choose/preview/?problem=library/ballistic_pendulum", form)
    [item] = lms.content_items(page.context["jwt"])
    return item


@pytest.mark.parametrize("platform", [Canvas, Moodle, OpenEdx])
def test_a_students_work_on_a_deep_linked_problem_reaches_the_gradebook(tool_keys, platform):
    with platform(tool_keys) as lms:
        lms.register()
        item = add_activity(lms)
        assert item["lineItem"]["scoreMaximum"] == 4
        student = open_as(lms, "student", item)
        assert check(student, STRATEGY).status_code == answer(student, choice=0).status_code == 200
        grades.deliver_due()
        assert lms.gradebook["1", "student"].fraction == 1
        assert "1 of 1" in open_as(lms, "teacher", item).get("/app/", follow=True).text


def test_after_a_reinstall_the_student_finds_their_work_and_the_grade_arrives(canvas, other_school):
    item = add_activity(canvas)
    student = open_as(canvas, "student", item)
    check(student, STRATEGY)
    answer(student, choice=0)
    reinstalled = other_school
    assert reinstalled.launch(Client(), "student", item).status_code == 403
    assert reinstalled.registration.launch_failures.get().cause == "unknown_link"
    reinstalling.replace(canvas.registration, reinstalled.registration)
    assert "stick together" in open_as(reinstalled, "student", item).get("/app/student/").text
    grades.deliver_due()
    assert reinstalled.gradebook["1", "student"].fraction == 1


def test_a_problem_chosen_again_while_waiting_opens_with_the_classs_work_once_replaced(canvas, other_school):
    def work(lms, user, item):
        lms.people[user] = lms.people["student"]
        student = open_as(lms, user, item)
        check(student, f"{STRATEGY} So says {user}.")
        answer(student, choice=0)

    item = add_activity(canvas)
    for user in ("student", "early"):
        work(canvas, user, item)
    reinstalled, item = other_school, add_activity(other_school)
    work(reinstalled, "student", item)
    reinstalling.replace(canvas.registration, reinstalled.registration)
    reinstalled.people = canvas.people
    assert "So says early" in open_as(reinstalled, "early", item).get("/app/student/").text
    grades.deliver_due()
    assert [reinstalled.gradebook["1", user].fraction for user in ("student", "early")] == [1, 1]
