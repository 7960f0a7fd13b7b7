import pytest

from feedback.activities import KEY_PARAMETER
from feedback.models import Activity
from scoring import library
from tests.feedback.authoring.browsing import choosing, destination, form_of, linked_item, page_of, submit, text_of
from tests.feedback.factories import make_activity
from tests.lti.factories import make_course, make_link

LOOP = "/app/choose/preview/?problem=library/vertical_loop"


@pytest.fixture
def course(db):
    return make_course()


def titles(response):
    return page_of(response).xpath("//h3/a/text()")


def test_a_deep_linking_launch_opens_with_the_library(course):
    assert "Ballistic pendulum" in titles(choosing(course).get("/app/", follow=True))


def test_search_needs_every_word_in_any_case(course):
    client = choosing(course)
    assert titles(client.get("/app/choose/?q=PENDUL+bullet")) == ["Ballistic pendulum"]
    assert "No problem matches" in text_of(client.get("/app/choose/?q=pendulum+zebra"))


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("collisions", "Pucks that stick together"),
        ("Newtons law", "Two masses over a pulley"),
        ("Atwood", "Two masses over a pulley"),
        ("projectiles", "Stone thrown from a cliff"),
        ("Kirchhoff", "Current in one branch"),
        ("incline", "Crate on a rough ramp"),
    ],
)
def test_search_finds_a_problem_by_what_teachers_call_it(course, query, title):
    assert title in titles(choosing(course).get("/app/choose/", {"q": query}))


def test_the_preview_has_the_key_the_model_strategy_and_the_hints(course):
    problem = library.get("cliff_throw")
    preview = page_of(choosing(course).get("/app/choose/preview/?problem=library/cliff_throw"))
    solution = " ".join(preview.get_element_by_id("solution").text_content().split())
    assert "The right answer: 36.4 m" in solution
    assert problem.references[0][:30] in solution and problem.misconceptions[0].hints[0] in solution


def test_adding_offers_the_key_and_a_gradebook_column(course):
    client = choosing(course)
    item = linked_item(submit(client, client.get(LOOP), points="2.5"))
    activity = Activity.objects.get()
    assert item["custom"][KEY_PARAMETER] == activity.key
    assert item["lineItem"]["scoreMaximum"] == activity.points == 2.5
    assert (activity.course, activity.link, activity.version.library_name) == (course, None, "vertical_loop")


def test_no_grade_makes_no_column_whatever_the_hidden_points_say(course):
    client = choosing(course)
    assert "lineItem" not in linked_item(submit(client, client.get(LOOP), grading="none", points=""))


@pytest.mark.parametrize("points", ["0", "-1", "nan", "", "ten"])
def test_bad_points_are_refused(course, points):
    client = choosing(course)
    assert submit(client, client.get(LOOP), points=points).status_code == 422
    assert not Activity.objects.exists()


def test_a_double_click_makes_one_activity(course):
    client = choosing(course)
    address, fields = form_of(client.get(LOOP))
    first, second = (linked_item(client.post(address, fields)) for _ in range(2))
    assert first == second
    assert Activity.objects.count() == 1


def test_a_course_problem_is_reused_with_its_settings(course):
    source = make_activity(course, max_checks=3, points=4)
    client = choosing(course)
    assert f"Used in “{source.link.title}”" in text_of(client.get("/app/choose/"))
    submit(client, client.get(f"/app/choose/preview/?problem=course/{source.pk}"))
    copy = Activity.objects.latest("pk")
    assert (copy.version, copy.max_checks, copy.points) == (source.version, 3, 4)
    assert copy.key != source.key


def test_another_courses_problem_is_not_offered(course):
    theirs = make_activity(make_course(course.registration))
    client = choosing(course)
    assert "In this course" not in text_of(client.get("/app/choose/"))
    assert client.get(f"/app/choose/preview/?problem=course/{theirs.pk}").status_code == 404


@pytest.mark.parametrize("reference", ["", "library/none", "course/x", "course/²", "course/" + "9" * 40, "unsaved/1"])
def test_an_unknown_problem_is_not_found(course, reference):
    assert choosing(course).get("/app/choose/preview/", {"problem": reference}).status_code == 404


def test_a_link_made_by_hand_gets_the_first_choice_only(course):
    link = make_link(course)
    first, second = choosing(course, link=link), choosing(course, link=link)
    late = second.get("/app/choose/preview/?problem=library/ballistic_pendulum")
    assert destination(submit(first, first.get(LOOP)))["path"] == "/app/"
    assert "already has its problem" in destination(submit(second, late))["message"]
    activity = Activity.objects.get()
    assert (activity.key, activity.link, activity.version.library_name) == ("", link, "vertical_loop")
