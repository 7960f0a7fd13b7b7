import pytest

from feedback.models import Activity, Draft
from forethought.admin_area import reinstalling
from lti.models import Link
from scoring import library
from tests.feedback.factories import make_activity, store_draft
from tests.lti.factories import make_course, make_member, make_registration


@pytest.mark.parametrize("keys", [("", ""), ("before", "since"), ("", "since")])
@pytest.mark.parametrize(
    ("students", "problem", "opens"),
    [((2, 0), None, 0), ((2, 1), None, 0), ((1, 2), None, 1), ((0, 0), None, 1), ((2, 0), "vertical_loop", 1)],
)
def test_a_link_set_up_twice_keeps_both_and_opens_the_one_that_the_class_used(db, keys, students, problem, opens):
    earlier = make_activity(key=keys[0])
    new = make_registration(issuer=earlier.registration.issuer)
    course = make_course(new, context_id=earlier.course.context_id)
    activities = [earlier, make_activity(course, problem and library.get(problem), key=keys[1])]
    Link.objects.update(link_id="1")
    for activity, count in zip(activities, students, strict=True):
        for number in range(count):
            store_draft(activity, make_member(activity.course, lms_id=str(number)), "I use energy.")
    reinstalling.replace(earlier.registration, new)
    assert Link.objects.get().activities.count() == 2
    assert Activity.objects.get(key=keys[1]) == activities[opens]
    assert Draft.objects.count() == sum(students)
