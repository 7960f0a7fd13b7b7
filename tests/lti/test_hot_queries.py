import pytest

from lti.hot_queries import HotQuery, insert, update
from lti.models import Launch, Member
from tests.lti.factories import make_course, make_launch, make_member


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


def test_a_related_row_that_is_absent_is_none_and_a_deferred_field_loads_later(db):
    launch, _token = make_launch(make_member(make_course()), locale="de")
    Launch.objects.update(link=None)
    found = HotQuery(lambda hashed: Launch.objects.select_related("link").defer("locale").filter(token_hash=hashed))
    (row,) = found(launch.token_hash)
    assert (row.pk, row.link, row.get_deferred_fields(), row.locale) == (launch.pk, None, {"locale"}, "de")


@pytest.mark.parametrize("name", ["Ada", "O'Neil %s \\ 😀", ""])
def test_an_inserted_row_reads_back_whole(db, name):
    course = make_course()
    rows = [insert(Member(course=course, lms_id=f"{at}", name=name, sections=[name, "B"])) for at in range(8)]
    assert [fields(row) for row in rows] == [fields(row) for row in members(course.pk, name)]


def test_an_update_stores_only_the_named_fields_of_a_row_that_is_unchanged(db):
    course = make_course()
    row, other = make_member(course, name="Ada"), make_member(course, name="Ada")
    row.name, row.sections, row.active = "O'Neil %s", ["A"], False
    assert not update(row, "sections", name="Somebody else")
    assert update(row, "name", "sections", name="Ada")
    stored = course.members.order_by("pk").values_list("name", "sections", "active")
    assert list(stored) == [("O'Neil %s", ["A"], True), ("Ada", other.sections, True)]
