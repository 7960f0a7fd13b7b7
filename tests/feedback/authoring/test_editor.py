import pytest

from feedback.learning.changes import freeze
from feedback.models import Activity, Label, Learning, ProblemVersion, UnsavedProblem
from lti.models import Role
from scoring import Problem, library
from tests.feedback.authoring.browsing import (
    choosing,
    decide,
    destination,
    edit,
    form_of,
    linked_item,
    page_of,
    saved,
    submit,
    text_of,
)
from tests.feedback.factories import client_for, make_activity, store_draft
from tests.lti.factories import make_course, make_link, make_member

PENDULUM = library.get("ballistic_pendulum")
SMALLEST = {"statement": "A sled slides down a hill. How fast is it?", "concepts0-description": "Uses energy."}


def keep(client, response, **changes):
    return client.post("/app/problem/keep/", form_of(response)[1] | changes)


def with_new_concept(client, name):
    opened = client.get("/app/problem/")
    concepts = [*form_of(opened)[1]["concepts"], "new1"]
    return submit(client, opened, concepts=concepts, **{"new1-name": name, "new1-description": "Something new."})


def label(activity, **values):
    draft = store_draft(activity, make_member(activity.course), "I use energy.")
    return Label.objects.create(activity=activity, draft=draft, origin="chosen", values=values)


@pytest.mark.parametrize("name", library.names())
def test_saving_with_no_change_makes_no_version(db, name):
    activity = make_activity(problem=library.get(name))
    assert edit(client_for(activity, Role.INSTRUCTOR, locale="de")).status_code == 204
    assert ProblemVersion.objects.count() == 1


@pytest.mark.parametrize("locale", ["en", "de"])
@pytest.mark.parametrize("value", [1.234, -9.125, 1234, 6.674e-11, 3e20, 0, 0.1 + 0.2])
def test_a_number_comes_back_as_it_was(db, locale, value):
    problem = Problem.from_dict(PENDULUM.to_dict() | {"answer": {"value": value, "tolerance": "1.125%", "unit": "m"}})
    activity = make_activity(problem=problem)
    edit(client_for(activity, Role.INSTRUCTOR, locale=locale), title="Changed")
    assert (saved(activity).title, saved(activity).answer) == ("Changed", problem.answer)


def test_a_statement_and_one_described_concept_make_an_activity(db):
    client = choosing(make_course())
    preview = client.get(destination(edit(client, **SMALLEST))["path"])
    address, fields = form_of(preview)
    first, again = (linked_item(client.post(address, fields)) for _ in range(2))
    assert first == again
    assert first["title"] == "A sled slides down a hill.…"
    assert [concept.id for concept in Activity.objects.get().problem.concepts] == ["uses_energy"]
    assert not UnsavedProblem.objects.exists()


def test_editing_a_library_problem_changes_this_course_alone(activity, instructor):
    other = make_activity()
    draft = store_draft(activity, make_member(activity.course), "I use energy.")
    edit(instructor, title="Ours", **{"concepts0-name": "Renamed"})
    assert (saved(activity).title, activity.version.number, activity.version.library_name) == ("Ours", 2, "")
    assert (saved(activity).concepts[0].id, saved(activity).figure) == ("energy", PENDULUM.figure)
    assert saved(other) == PENDULUM
    draft.refresh_from_db()
    assert draft.problem.title == PENDULUM.title


def test_rows_are_reordered_and_removed_and_empty_ones_ignored(activity, instructor):
    edit(
        instructor,
        concepts=["concepts1", "new9", "concepts0"],
        misconceptions=[],
        **{"concepts0-hints": ["b", " ", "a"]},
    )
    assert [idea.id for idea in saved(activity).ideas] == [PENDULUM.concepts[1].id, "energy"]
    assert saved(activity).concepts[1].hints == ("b", "a")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Energy", "energy_2"),
        ("Größe der Kräfte", "grosse_der_krafte"),
        ("2nd law", "concept_2nd_law"),
        ("Δ ≠ ∞", "concept"),
        ("Correct", "correct_2"),
        ("Energy probability", "energy_probability_2"),
    ],
)
def test_a_new_concept_gets_an_id_of_its_own(activity, instructor, name, expected):
    with_new_concept(instructor, name)
    assert saved(activity).concepts[-1].id == expected


def test_a_new_concept_without_a_name_is_called_by_its_description(activity, instructor):
    description = "Finds the height by trigonometry, although the problem gives it and no angle."
    edit(instructor, concepts=["new1"], **{"new1-description": description})
    assert saved(activity).concepts[0].label == "Finds the height by trigonometry, although the problem…"


def test_a_removed_concepts_id_is_not_given_again(activity, instructor):
    label(activity, energy=1)
    edit(instructor, concepts=["concepts1"])
    with_new_concept(instructor, "Energy")
    assert saved(activity).concepts[-1].id == "energy_2"


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"statement": " "}, "statement"),
        ({"statement": "x" * 20_001}, "statement"),
        ({"alt": ""}, "alt"),
        ({"concepts1-description": ""}, "concepts1-description"),
        ({"concepts0-examples": "a\n" * 101}, "concepts0-examples"),
        ({"choices2-correct": []}, "kind"),
        ({"choices": ["choices2"]}, "kind"),
        ({"choices2-text": ""}, "choices2-text"),
        ({"kind": "number", "value": "1,234"}, "value"),
        ({"kind": "number", "value": "2,4", "tolerance": "-1"}, "tolerance"),
    ],
)
def test_an_error_stands_beside_its_field_and_nothing_typed_is_lost(activity, instructor, changes, field):
    opened = instructor.get("/app/problem/")
    refused = submit(instructor, opened, title="<b>Mine</b>", **changes)
    assert refused.status_code == 422
    assert page_of(refused).get_element_by_id(f"id_{field}_error").text_content()
    fields = form_of(refused)[1]
    assert (fields["title"], fields["concepts0-hints"]) == (["<b>Mine</b>"], list(PENDULUM.concepts[0].hints))
    assert saved(activity) == PENDULUM


@pytest.mark.parametrize(("value", "advice"), [("", "Give the number that is right"), ("3 m", "its unit under")])
def test_an_unclear_key_is_explained_to_a_teacher_and_not_to_a_student(instructor, value, advice):
    assert advice in text_of(edit(instructor, kind="number", value=value))


def test_control_characters_from_a_paste_are_dropped(activity, instructor):
    edit(instructor, statement="One\x0btwo\x00\x1f\r\nthree")
    assert saved(activity).statement == "One\ntwo\nthree"


def test_unsaved_changes_are_previewed_and_come_back_for_their_writer_only(activity, instructor):
    preview = keep(instructor, instructor.get("/app/problem/"), statement="<script>x</script> $v^2$", kind="number")
    assert page_of(preview).xpath("//math") and not page_of(preview).xpath("//script")
    relaunched = client_for(activity, member=instructor.member)
    resumed = relaunched.get("/app/problem/")
    assert form_of(resumed)[1]["statement"] == ["<script>x</script> $v^2$"]
    assert not page_of(resumed).find_class("errorlist")
    assert form_of(client_for(activity, Role.INSTRUCTOR).get("/app/problem/"))[1]["statement"] == [PENDULUM.statement]
    relaunched.post("/app/problem/discard/", form_of(resumed)[1])
    assert form_of(relaunched.get("/app/problem/"))[1]["statement"] == [PENDULUM.statement]


def test_an_unfinished_problem_waits_in_the_picker(db):
    client = choosing(make_course())
    keep(client, client.get("/app/problem/", follow=True), title="Half done")
    later = choosing(client.member.course, member=client.member)
    (address,) = page_of(later.get("/app/choose/")).xpath("//a[text()='Half done']/@href")
    assert form_of(later.get(address.removeprefix("#")))[1]["title"] == ["Half done"]


@pytest.fixture
def references(activity):
    """To two sentences by a student of section B, one of which has their name."""
    member = make_member(activity.course, name="Zoë Müller", sections=["B"])
    draft = store_draft(activity, member, "Müller uses the\nangle. h = L(1 - cos)")
    return f"{draft.pk}-0-22,{draft.pk}-23-37"


@pytest.mark.parametrize("kind", ["concepts", "misconceptions"])
def test_sentences_that_the_address_points_to_start_one_new_idea(activity, instructor, references, kind):
    address = f"/app/problem/?{kind}={references}"
    keep(instructor, instructor.get(address))
    reloaded = instructor.get(address)
    *old, added = form_of(reloaded)[1][kind]
    assert len(old) == len(getattr(PENDULUM, kind))
    assert saved(activity) == PENDULUM
    submit(instructor, reloaded, **{f"{added}-description": "Finds the height."})
    assert getattr(saved(activity), kind)[-1].examples == ("[name] uses the angle.", "h = L(1 - cos)")


def test_the_address_gives_no_sentence_to_someone_who_may_not_read_it(activity, references):
    for client in (
        client_for(activity, Role.DESIGNER),
        client_for(activity, Role.INSTRUCTOR, only_sections=["A"]),
        client_for(make_activity(), Role.INSTRUCTOR),
    ):
        opened = client.get(f"/app/problem/?concepts={references},{'9' * 40}-0-1,x")
        assert len(form_of(opened)[1]["concepts"]) == len(PENDULUM.concepts)


@pytest.mark.parametrize(("decision", "outdated"), [("yes", []), ("no", ["energy"])])
def test_a_changed_description_asks_whether_its_labels_hold(activity, instructor, decision, outdated):
    label(activity, energy=1)
    review = edit(instructor, **{"concepts0-description": "Names a law.", "concepts1-description": "Unlabelled."})
    assert "Do its labels still hold?" in text_of(review)
    assert "Choose one of these" in text_of(submit(instructor, review))
    assert saved(activity) == PENDULUM
    decide(instructor, review, decision)
    assert saved(activity).concepts[0].description == "Names a law."
    assert (list(Learning.objects.get().outdated), Label.objects.count()) == (outdated, 1)


def test_it_says_when_a_frozen_detector_will_ignore_new_examples(activity, instructor):
    assert "is frozen" not in text_of(instructor.get("/app/problem/"))
    freeze(activity)
    assert "is frozen" in text_of(instructor.get("/app/problem/"))


class TestTwoEditors:
    @pytest.fixture
    def opened(self, instructor):
        return instructor.get("/app/problem/")

    @pytest.fixture
    def colleague(self, activity):
        return client_for(activity, Role.DESIGNER)

    def test_changes_to_different_fields_are_combined(self, activity, instructor, opened, colleague):
        edit(colleague, title="Theirs", misconceptions=[], **{"concepts0-name": "Their name"})
        with_new_concept(colleague, "Added")
        merged = submit(instructor, opened, **{"concepts0-hints": ["My hint"]})
        assert "Someone else saved" in text_of(merged)
        assert saved(activity).concepts[0].hints != ("My hint",)
        submit(instructor, merged)
        problem = saved(activity)
        assert (problem.title, problem.misconceptions, problem.concepts[-1].name) == ("Theirs", (), "Added")
        assert (problem.concepts[0].name, problem.concepts[0].hints) == ("Their name", ("My hint",))

    def test_the_later_keeps_their_text_and_sees_the_others(self, activity, instructor, opened, colleague):
        edit(colleague, statement="Their statement")
        merged = submit(instructor, opened, statement="My statement")
        assert form_of(merged)[1]["statement"] == ["My statement"]
        assert page_of(merged).xpath("//dd/text()") == ["Their statement"] == [saved(activity).statement]

    def test_unsaved_changes_come_back_combined_with_what_was_saved(self, activity, instructor, opened, colleague):
        keep(instructor, opened, title="Mine")
        edit(colleague, statement="Their statement")
        reopened = instructor.get("/app/problem/")
        assert "Someone else saved" in text_of(reopened)
        assert form_of(reopened)[1]["statement"] == ["Their statement"]
        assert submit(instructor, reopened).status_code == 204
        assert (saved(activity).title, saved(activity).statement) == ("Mine", "Their statement")

    def test_a_concept_that_one_removed_and_one_changed_is_kept(self, instructor, opened, colleague):
        edit(colleague, **{"concepts0-name": "Their name"})
        merged = submit(instructor, opened, concepts=["concepts1"])
        assert "One of you removed this" in text_of(merged)
        assert form_of(merged)[1]["concepts0-name"] == ["Their name"]

    def test_a_save_that_is_sent_twice_makes_one_version(self, instructor, opened):
        added = {"concepts": ["concepts0", "new1"], "new1-description": "Something new."}
        assert [submit(instructor, opened, **added).status_code for _ in range(2)] == [204, 204]
        assert ProblemVersion.objects.count() == 2

    def test_a_problem_chosen_meanwhile_for_a_hand_made_link_is_not_replaced(self, db):
        link = make_link(make_course())
        writer, chooser = (choosing(link.course, link=link) for _ in range(2))
        opened = writer.get("/app/problem/", follow=True)
        submit(chooser, chooser.get("/app/choose/preview/?problem=library/ballistic_pendulum"))
        assert form_of(submit(writer, opened, **SMALLEST))[1]["statement"] == [SMALLEST["statement"]]
        assert saved(Activity.objects.get()) == PENDULUM
