import pytest

from feedback.learning.sample import entrants
from feedback.learning.training import learn_now
from feedback.models import Draft, Label, Pick
from feedback.summaries.tally import Count
from lti.models import Role
from scoring import library
from tests.feedback.factories import client_for, make_activity, store_draft, term_of
from tests.feedback.summaries.reading import text_of
from tests.lti.factories import make_member

BOTH = ["energy", "justification"]


def counts(client):
    standings = client.get("/app/class/").context["standings"]
    return {each.idea.id: [share.counted for share in each.shares] for each in standings}


def lessons(client):
    found = client.get("/app/class/").context["lessons"]
    return {standing.idea.id: [quote.text for quote in quotes] for standing, quotes in found}


def pick(client, draft, picked="true", **place):
    return client.post(f"/app/class/picks/{draft.pk}/", {"start": 0, "end": len(draft.text), "picked": picked} | place)


def test_an_empty_class_is_told_what_will_come(activity, instructor):
    store_draft(activity, instructor.member, "Trying it out.")
    store_draft(activity, make_member(activity.course, is_test_student=True), "Trying it out.")
    assert "Nobody has written a strategy yet" in text_of(instructor.get("/app/class/"))


def test_it_counts_first_and_latest_drafts(activity, instructor, write):
    write([], ["system"], ["energy"])
    write(BOTH)
    make_member(activity.course)
    assert counts(instructor)["energy"] == [Count(1, 2), Count(2, 2)]
    assert counts(instructor)["system"] == [Count(0, 2), Count(0, 2)]
    assert "2 of 3 students have written" in text_of(instructor.get("/app/class/"))


@pytest.mark.parametrize(("status", "note"), [("pending", "still being read"), ("failed", "could not be read")])
def test_an_unread_draft_is_not_counted_as_missing(instructor, write, status, note):
    write(BOTH)
    Draft.objects.filter(pk=write(BOTH, []).latest_draft_id).update(status=status, verdicts={})
    assert counts(instructor)["energy"] == [Count(2, 2), Count(1, 1)]
    assert lessons(instructor) == {}
    assert note in text_of(instructor.get("/app/class/"))


def test_a_class_of_unread_drafts_is_not_praised(instructor, write):
    write([])
    Draft.objects.update(status="pending", verdicts={})
    page = text_of(instructor.get("/app/class/"))
    assert "nothing to go on" in page and "Nothing stands out" not in page


def test_a_draft_scored_before_a_concept_was_added_does_not_miss_it(instructor, write):
    write(BOTH)
    old = write([]).first_draft
    del old.verdicts["justification"]
    old.save()
    assert counts(instructor)["justification"] == [Count(1, 1)] * 2
    assert list(lessons(instructor)) == ["energy"]


def test_an_assistant_counts_only_their_sections(assistant, write):
    write(["energy"], sections=["A"])
    write([], sections=["B"])
    assert counts(assistant)["energy"] == [Count(1, 1)] * 2


def test_it_teaches_the_worst_first_and_never_an_optional_concept(activity, instructor, write):
    write(["momentum_in_swing"], text="Momentum carries it to the top of the swing.")
    write(["energy", "momentum_in_swing"], text="Momentum carries it to the top of the swing.")
    write(["energy"], text="The kinetic energy turns into potential energy.")
    found = lessons(instructor)
    assert list(found) == ["justification", "momentum_in_swing", "energy"]
    assert found["momentum_in_swing"] == ["Momentum carries it to the top of the swing."]
    assert activity.problem.concepts[1].teaching_tip in text_of(instructor.get("/app/class/"))


def test_random_labels_correct_a_share_and_give_it_an_interval(activity, instructor, write):
    for number in range(40):
        write([], text=f"I start with step {number} and then go on to the rest.")
    assert "100% unchecked miss it in their first draft" in text_of(instructor.get("/app/class/"))
    for place, each in enumerate(entrants(term_of(activity).works.all())[:30]):
        Label.objects.create(activity=activity, draft_id=each.first, origin="first", values={"energy": place % 2})
    learn_now(activity)
    response = instructor.get("/app/class/")
    energy, justification, *_ = response.context["standings"]
    missed = energy.troubles[0]
    assert missed.checked and 0.35 < missed.corrected.low < missed.value < missed.corrected.high < 0.65
    assert f"({missed.corrected.low:.0%} to {missed.corrected.high:.0%}) miss it in their first" in text_of(response)
    assert not justification.shares[0].checked


@pytest.mark.parametrize("address", ["class/", "class/sentences/energy/", "projector/"])
def test_quotations_hide_names_and_stay_text(instructor, write, address):
    write([], name="Priya Raman")
    work = write([], text="Priya told me to use <b>forces</b>, says Okafor.", name="Ada Okafor")
    pick(instructor, work.latest_draft)
    page = instructor.get(f"/app/{address}").text
    assert "[name] told me to use &lt;b&gt;forces&lt;/b&gt;, says [name]." in page
    assert not any(name in page for name in ("Priya", "Raman", "Okafor"))


def test_the_projector_shows_only_ones_own_picks_and_leads_only_to_the_summary(activity, instructor, write):
    chosen, other = write([], text="A chosen sentence.").latest_draft, write([], text="Another one.").latest_draft
    pick(instructor, chosen)
    pick(instructor, chosen)
    pick(client_for(activity, Role.ASSISTANT), other)
    page = instructor.get("/app/projector/").text
    assert page.count("A chosen sentence.") == 1 and "Another one." not in page
    assert page.count("<a ") == page.count("/app/") == page.count('"#/app/class/"') == 1
    assert instructor.member.name not in page
    pick(instructor, chosen, "false")
    assert "A chosen sentence." not in instructor.get("/app/projector/").text


def test_a_deleted_students_sentence_leaves_the_projector(instructor, write):
    work = write([], text="A chosen sentence.")
    pick(instructor, work.latest_draft)
    work.member.delete()
    assert "A chosen sentence." not in instructor.get("/app/projector/").text


@pytest.mark.parametrize("place", [{"start": -1}, {"end": 10**30}, {"start": 5, "end": 5}, {"start": "x"}])
def test_a_pick_must_lie_in_the_draft(instructor, write, place):
    assert pick(instructor, write([]).latest_draft, **place).status_code == 404
    assert not Pick.objects.exists()


@pytest.mark.parametrize("concepts", [0, 1])
def test_a_bare_problem_has_its_pages_in_german_too(db, concepts):
    full = library.get("ballistic_pendulum")
    bare = full.model_copy(update={"concepts": full.concepts[:concepts], "misconceptions": (), "answer": None})
    activity = make_activity(problem=bare, hints="half", grading="none")
    member = store_draft(activity, make_member(activity.course), "Ich rechne einfach los.").work.member
    client = client_for(activity, Role.INSTRUCTOR, locale="de")
    for address in ("class", "projector"):
        assert bare.title in text_of(client.get(f"/app/{address}/"))
    assert activity.link.title in text_of(client.get("/app/course/"))
    assert len(lessons(client)) == concepts
    assert member.name in text_of(client.get("/app/students/"))
    assert "Ich rechne einfach los." in text_of(client.get(f"/app/students/{member.pk}/"))


def test_an_unknown_idea_has_no_sentences(instructor):
    assert instructor.get("/app/class/sentences/correct/").status_code == 404
