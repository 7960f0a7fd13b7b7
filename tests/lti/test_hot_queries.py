import pytest

from lti.hot_queries import HotQuery
from lti.models import Member
from tests.lti.factories import make_course, make_member


def members(course_id, name):
    return Member.objects.select_related("course").filter(course_id=course_id, name=name, active=True).order_by("pk")


def fields(member):
    return [getattr(row, field.attname) for row in (member, member.course) for field in row._meta.fields]


def test_it_gives_what_the_queryset_gives_whatever_was_asked_before(db, django_assert_num_queries):
    hot, courses, names = HotQuery(members), [make_course(), make_course()], ["Ada", "O'Neil %s", "", "1987654322"]
    for course in courses:
        for name in names * 2:
            make_member(course, name=name, sections=["A"])
    make_member(courses[0], name="Ada", active=False)
    for course in courses * 2:
        for name in [*names, "Nobody"]:
            with django_assert_num_queries(1):
                found = [fields(member) for member in hot(course.pk, name)]
            assert found == [fields(member) for member in members(course.pk, name)]


def test_a_function_that_changes_its_argument_is_refused(db):
    with pytest.raises(AssertionError):
        HotQuery(lambda pk: Member.objects.filter(pk=pk + 10))(1)
