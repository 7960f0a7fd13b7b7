import pytest

from forethought.running.logs import DiscreetFormatter
from lti import roster
from lti.models import Role
from tests.lti.factories import make_member
from tests.lti.launching import launch
from tests.lti.platforms.canvas import LEARNER, ROSTER, Canvas
from tests.lti.platforms.server import Reply


@pytest.fixture
def course(client, canvas):
    canvas.people |= {f"student-{number}": [LEARNER] for number in range(120)}
    return launch(client, canvas, canvas.claims("teacher")).launch.member.course


def test_every_page_is_read_with_the_sections(course, canvas):
    canvas.sections["student-119"] = {"section_ids": "4", "section_names": '["Lab"]'}
    assert roster.sync(course)
    assert course.members.filter(role=Role.STUDENT, has_launched=False, active=True).count() == 121
    last = course.members.get(lms_id="student-119")
    assert (last.name, last.sections) == ("Student-119", ["Lab (#4)"])
    assert course.roster_synced_at


def test_someone_who_left_is_kept_as_inactive_and_can_return(course, canvas):
    roster.sync(course)
    before = course.members.get(lms_id="student")
    del canvas.people["student"]
    roster.sync(course)
    assert list(course.members.filter(active=False)) == [before]
    canvas.people["student"] = [LEARNER]
    roster.sync(course)
    assert course.members.get(pk=before.pk, active=True).pseudonym == before.pseudonym


def test_only_active_members_with_an_id_count(course, canvas):
    people = [{"user_id": name, "status": name, "roles": ["Learner"]} for name in ("Active", "Inactive", "Deleted")]
    canvas.interrupt("names_and_roles", Reply({"members": [*people, {"name": "No id"}, None]}))
    roster.sync(course)
    assert [member.lms_id for member in course.members.filter(active=True)] == ["Active"]


def test_the_launchs_role_wins_over_the_rosters(course, canvas):
    canvas.people["teacher"] = ["Learner"]
    roster.sync(course)
    assert course.members.get(lms_id="teacher").role == Role.INSTRUCTOR


@pytest.mark.parametrize("second_page", [Reply(status=429), Reply({}), Reply("<p>Sign in")])
def test_a_roster_that_breaks_off_changes_nothing(course, canvas, second_page):
    make_member(course)
    following = {"Link": f'<{canvas.url}/second>; rel="next"'}
    canvas.interrupt("names_and_roles", Reply({"members": [{"user_id": "new"}]}, headers=following))
    canvas.interrupt("second", second_page)
    assert not roster.sync(course)
    assert [member.active for member in course.members.all()] == [True, True]


def test_the_token_does_not_follow_a_link_to_another_server(course, canvas):
    with Canvas({}) as other:
        canvas.interrupt("names_and_roles", Reply({"members": []}, headers={"Link": f'<{other.url}/>; rel="next"'}))
        assert not roster.sync(course)
    assert not other.calls


def test_a_withheld_scope_only_means_no_roster(course, canvas, caplog):
    caplog.set_level("INFO")
    canvas.scopes.remove(ROSTER)
    assert not roster.sync(course)
    assert DiscreetFormatter().format(caplog.records[-1]).endswith("was not read: not_allowed")
    assert course.roster_synced_at is None
