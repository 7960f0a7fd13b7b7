from datetime import timedelta

import pytest
from django.utils import timezone

from lti import sessions
from lti.models import Launch
from tests.lti.factories import make_course, make_launch, make_member

pytestmark = pytest.mark.django_db


@pytest.fixture
def member():
    return make_member(make_course())


@pytest.fixture
def ask(rf):
    return lambda token, **options: sessions.launch_for(
        rf.get("/", headers={"Authorization": f"Bearer {token}"}), **options
    )


def ago(**length):
    return timezone.now() - timedelta(**length)


def test_one_query_brings_the_member_course_and_link(member, ask, django_assert_num_queries):
    launch, token = make_launch(member)
    with django_assert_num_queries(1):
        found = ask(token)
        assert (found, found.member, found.link.course) == (launch, member, member.course)


def test_neither_the_launch_id_nor_the_stored_hash_opens_a_session(member, ask, rf):
    launch, _ = make_launch(member)
    for wrong in (launch.id, launch.token_hash, "", "ü"):
        with pytest.raises(sessions.NoLaunch):
            ask(wrong)
    with pytest.raises(sessions.NoLaunch):
        sessions.launch_for(rf.get("/"))


@pytest.mark.parametrize(("field", "hours"), [("used_at", 3), ("created_at", 13)])
def test_an_idle_or_old_session_is_refused_and_purged(member, ask, field, hours):
    _, token = make_launch(member, **{field: ago(hours=hours)})
    fresh, _ = make_launch(member)
    with pytest.raises(sessions.NoLaunch):
        ask(token)
    sessions.purge()
    assert list(Launch.objects.all()) == [fresh]


def test_work_renews_a_session_and_polling_does_not(member, ask):
    _, token = make_launch(member, used_at=ago(hours=1))
    ask(token, renew=False)
    assert Launch.objects.get().used_at < ago(minutes=59)
    ask(token)
    assert Launch.objects.get().used_at > ago(minutes=1)


def test_signing_out_ends_the_persons_other_tabs_and_nobody_elses(member):
    launch, _ = make_launch(member)
    make_launch(make_member(make_course(member.course.registration), lms_id=member.lms_id))
    classmate, _ = make_launch(make_member(member.course))
    same_id_elsewhere, _ = make_launch(make_member(make_course(), lms_id=member.lms_id))
    sessions.end(launch)
    assert set(Launch.objects.all()) == {classmate, same_id_elsewhere}
