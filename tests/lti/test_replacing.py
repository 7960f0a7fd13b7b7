import pytest
from django.apps import apps

from lti.models import Course, Member, Registration
from lti.replacing import CannotReplace, replace_registration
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


def test_work_under_both_registrations_stops_the_replacement_and_none_is_lost(activity, new):
    twin = make_activity(make_course(new, context_id=activity.course.context_id), key=activity.key)
    twin.link.link_id = activity.link.link_id
    twin.link.save()
    before = row_counts()
    with pytest.raises(CannotReplace, match="both registrations"):
        replace_registration(activity.registration, new)
    assert row_counts() == before


def test_only_another_registration_of_the_same_lms_can_replace_one(activity):
    for other in (make_registration(), activity.registration):
        with pytest.raises(CannotReplace, match="same issuer"):
            replace_registration(activity.registration, other)
    assert Registration.objects.count() == 2
