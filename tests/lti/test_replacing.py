from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from lti.models import Course, GradeDelivery, Member, Registration, Role
from lti.replacing import replace_registration
from tests.feedback.factories import make_activity, store_draft
from tests.lti.factories import make_course, make_launch, make_link, make_member, make_registration

pytestmark = pytest.mark.django_db


def row_counts():
    return {model.__name__: model._base_manager.count() for model in apps.get_models()}


@pytest.fixture
def activity():
    activity = make_activity()
    store_draft(activity, make_member(activity.course, lms_id="5"), "I use energy.")
    return activity


@pytest.fixture
def new(activity):
    return make_registration(issuer=activity.registration.issuer)


def test_every_row_moves_to_the_new_registration(activity, new):
    before = row_counts()
    replace_registration(activity.registration, new)
    assert row_counts() == before | {"Registration": 1}
    activity.refresh_from_db()
    assert activity.registration == activity.course.registration == activity.version.registration == new


def test_what_was_launched_under_both_is_merged(activity, new):
    member = Member.objects.get()
    twin = make_course(new, context_id=activity.course.context_id)
    link = make_link(twin, link_id=activity.link.link_id, lineitem_url="https://lms.test/new")
    launch, _ = make_launch(make_member(twin, lms_id="5"), link)
    newcomer = make_member(twin)
    made_since = make_activity(twin)
    replace_registration(activity.registration, new)
    for row in (activity, launch, newcomer, made_since):
        row.refresh_from_db()
    assert Course.objects.get() == activity.course == newcomer.course == made_since.course
    assert (launch.member, launch.link) == (member, activity.link)
    assert activity.link.lineitem_url == "https://lms.test/new"
    assert member.works.get().drafts.count() == 1


def test_a_person_keeps_their_latest_launch_and_a_roster_changes_no_role(activity, new):
    long_ago = timezone.now() - timedelta(days=400)
    make_member(activity.course, Role.INSTRUCTOR, lms_id="6")
    Member.objects.update(last_seen_at=long_ago)
    twin = make_course(new, context_id=activity.course.context_id)
    launched = make_member(twin, Role.ASSISTANT, lms_id="5")
    make_member(twin, lms_id="6", has_launched=False)
    replace_registration(activity.registration, new)
    assert set(Member.objects.values_list("role", "last_seen_at")) == {
        (Role.ASSISTANT, launched.last_seen_at),
        (Role.INSTRUCTOR, long_ago),
    }


def test_a_roster_under_both_takes_no_query_for_each_person(activity, new, django_assert_max_num_queries):
    twin = make_course(new, context_id=activity.course.context_id)
    Member.objects.bulk_create(
        Member(course=course, lms_id=f"listed-{number}") for course in (activity.course, twin) for number in range(200)
    )
    with django_assert_max_num_queries(120):
        replace_registration(activity.registration, new)
    assert activity.course.members.count() == Member.objects.count() == 201


def send(link, member, score):
    now = timezone.now()
    GradeDelivery.objects.create(
        link=link, member=member, score=score, maximum=4, earned_at=now, status="sent", sent_at=now, posted=[score / 4]
    )


@pytest.mark.parametrize("scores", [(2, 4), (4, 2)])
def test_of_two_grades_the_better_is_kept_and_neither_passes_for_a_teachers(activity, new, scores):
    twin = make_course(new, context_id=activity.course.context_id)
    link = make_link(twin, link_id=activity.link.link_id, lineitem_url=activity.link.lineitem_url)
    send(activity.link, Member.objects.get(), scores[0])
    send(link, make_member(twin, lms_id="5"), scores[1])
    replace_registration(activity.registration, new)
    assert GradeDelivery.objects.values_list("score", "status", "posted").get() == (4, "pending", [0.5, 1])


def test_grades_are_sent_again_if_the_reinstall_made_a_new_column(activity, new):
    send(activity.link, Member.objects.get(), 4)
    twin = make_course(new, context_id=activity.course.context_id)
    make_link(twin, link_id=activity.link.link_id, lineitem_url="https://lms.test/new")
    replace_registration(activity.registration, new)
    assert GradeDelivery.objects.values_list("status", "sent_at").get() == ("pending", None)


def test_only_another_registration_of_the_same_lms_can_replace_one(activity):
    for other in (make_registration(), activity.registration):
        with pytest.raises(ValueError, match="same issuer"):
            replace_registration(activity.registration, other)
    assert Registration.objects.count() == 2
