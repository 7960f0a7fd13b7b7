import pytest

from feedback.activities import KEY_PARAMETER
from feedback.models import Activity
from feedback.shell import on_launch
from lti.models import Role
from tests.feedback.factories import client_for, make_activity
from tests.lti.factories import make_course, make_launch, make_member

pytestmark = pytest.mark.django_db


def test_the_shell_holds_no_course_data_and_can_be_framed(client):
    student = client_for(make_activity())
    response = client.get(f"/launch/{student.launch.pk}")
    assert 'data-token=""' in response.text
    assert not any(word in response.text for word in (student.member.name, "pendulum", "Physics"))
    assert "frame-ancestors *" in response["Content-Security-Policy"]
    assert "X-Frame-Options" not in response


@pytest.mark.parametrize(
    ("role", "name"),
    [(Role.STUDENT, "student"), (Role.OBSERVER, "student"), (Role.ASSISTANT, "summary"), (Role.DESIGNER, "editor")],
)
def test_each_role_has_its_first_page(role, name):
    assert client_for(make_activity(), role).get("/app/", follow=True).resolver_match.url_name == name


def test_until_a_link_has_a_problem_students_get_a_kind_message_and_instructors_the_picker():
    activity = make_activity()
    student, instructor = client_for(activity), client_for(activity, Role.INSTRUCTOR)
    Activity.objects.all().delete()
    assert "not ready yet" in student.get("/app/").text
    assert instructor.get("/app/", follow=True).resolver_match.url_name == "picker"


def test_a_link_from_another_registration_is_refused_without_a_token(rf):
    launch, token = make_launch(make_member(make_course()), custom={KEY_PARAMETER: make_activity().key})
    response = on_launch(rf.post("/lti/launch"), launch, token)
    assert response.status_code == 403
    assert token not in response.text


def test_signing_out_ends_the_session():
    student = client_for(make_activity())
    student.post("/app/sign-out/")
    assert student.get("/app/student/").status_code == student.get("/api/work").status_code == 401
