import json
from datetime import timedelta

from django.utils import timezone
from django.utils.html import escape

from feedback.models import Analysis, Answer, Draft, ProblemVersion
from feedback.summaries import analysis, clusters
from feedback.summaries.tally import Count
from tests.feedback.factories import store_draft
from tests.feedback.summaries.reading import text_of

TRIGONOMETRY = [
    "I get the height from the angle of the string with trigonometry.",
    "Trigonometry on the string's angle gives me the height.",
    "Use the cosine of the angle of the string to find the height.",
]
ENERGY = "The kinetic energy after the collision is converted to potential energy at the top."


def show_hints(draft, *hints):
    ladders = {idea.id: idea.hints for idea in draft.problem.ideas}
    draft.hints = [{"concept": key, "kind": "missing", "rung": rung, "text": ladders[key][rung]} for key, rung in hints]
    draft.save()


def give_answer(work, correct):
    work.answer = Answer.objects.create(
        work=work, version=work.activity.version, draft=work.latest_draft, choice=0, correct=correct
    )
    work.save()


def test_it_finds_concepts_that_first_drafts_miss_together(instructor, write, summary_for):
    for first in ([], [], ["energy"], ["energy", "justification"]):
        write(first, ["energy", "justification"])
    Draft.objects.filter(work=write([])).update(status="failed", verdicts={})
    [pair] = summary_for(instructor)["patterns"]["together"]
    assert [concept.id for concept in pair["concepts"]] == ["energy", "justification"]
    assert (pair["missed"], pair["by_chance"]) == (Count(2, 4), 0.5 * 0.75)


def test_answers_are_set_against_the_draft_before_them(activity, instructor, write, summary_for):
    give_answer(write(["energy"]), True)
    give_answer(write(["energy"]), False)
    give_answer(late := write([]), False)
    store_draft(activity, late.member, "Copied from the model strategy.", ["energy"])
    write(["energy"])
    energy = summary_for(instructor)["patterns"]["answers"][0]
    assert (energy["having"], energy["lacking"]) == (Count(1, 2), Count(0, 1))


def test_a_hint_is_credited_with_the_very_next_draft(instructor, write, summary_for):
    show_hints(write([], ["energy"]).first_draft, ("energy", 0))
    show_hints(write([], [], ["energy"]).first_draft, ("energy", 0))
    show_hints(write([]).first_draft, ("energy", 0))
    show_hints(write([], ["energy"]).first_draft, ("energy", 0), ("justification", 0))
    show_hints(write(["momentum_in_swing"], []).first_draft, ("momentum_in_swing", 1))
    show_hints((unread := write([], [])).first_draft, ("energy", 0))
    Draft.objects.filter(pk=unread.latest_draft_id).update(status="pending", verdicts={})
    hints = summary_for(instructor)["patterns"]["hints"]
    assert [(each["idea"].id, each["rung"], each["shown"], each["disputed"], each["fixed"]) for each in hints] == [
        ("energy", 0, 5, 1, Count(1, 2)),
        ("justification", 0, 1, 0, Count(0, 1)),
        ("momentum_in_swing", 1, 1, 0, Count(1, 1)),
    ]


def test_uncovered_sentences_are_grouped_and_can_start_a_concept(instructor, write, summary_for):
    for text in [*TRIGONOMETRY, *[ENERGY] * 3, "My cat has walked across the keyboard."]:
        write([], text=text)
    [cluster] = summary_for(instructor)["clusters"]
    assert cluster["wrote"] == Count(3, 7)
    editor = instructor.get("/app/problem/", {"concepts": cluster["examples"]}).text
    assert all(escape(sentence) in editor for sentence in TRIGONOMETRY)
    assert "angle" not in cluster["examples"] + json.dumps(Analysis.objects.get().findings)


def test_evidence_and_one_students_repeats_make_no_group(instructor, write, summary_for):
    write([], text=" ".join(TRIGONOMETRY))
    for text in TRIGONOMETRY:
        write(["system"], text=text)
    assert summary_for(instructor)["clusters"] == []


def test_a_large_class_is_sampled(instructor, write, summary_for, monkeypatch):
    monkeypatch.setattr(clusters, "MOST_STUDENTS", 4)
    for _ in range(6):
        write([], text=TRIGONOMETRY[0])
    assert summary_for(instructor)["clusters"][0]["wrote"] == Count(4, 4)


def test_a_deleted_students_sentence_goes_at_once(instructor, write):
    works = [write([], text=text) for text in TRIGONOMETRY]
    assert TRIGONOMETRY[0] in text_of(instructor.get("/app/class/"))
    works[0].member.delete()
    assert TRIGONOMETRY[0] not in text_of(instructor.get("/app/class/"))


def test_an_assistant_gets_an_analysis_of_their_own_sections(instructor, assistant, write, summary_for):
    write([], sections=["A"])
    write([], sections=["B"])
    totals = [summary_for(each)["patterns"]["together"][0]["missed"].total for each in (instructor, assistant)]
    assert totals == [2, 1]


def test_it_runs_only_after_a_change_and_a_rest(instructor, write, summary_for, monkeypatch):
    write([])
    assert not summary_for(instructor)["is_behind"]
    queued = []
    monkeypatch.setattr(analysis, "enqueue", lambda *task: queued.append(task))
    summary_for(instructor)
    Analysis.objects.update(due_at=timezone.now() + timedelta(seconds=10))
    write([])
    assert instructor.get("/app/class/").context["is_behind"] and not queued
    summary_for(instructor)
    instructor.get("/app/class/")
    assert len(queued) == 1


def test_findings_on_an_earlier_version_are_not_shown(activity, instructor, write):
    write([])
    instructor.get("/app/class/")
    shorter = activity.problem.model_copy(update={"concepts": activity.problem.concepts[:1]})
    activity.version = ProblemVersion.store(shorter, activity.registration_id, number=2)
    activity.save()
    assert "More charts are being worked out" in text_of(instructor.get("/app/class/"))
