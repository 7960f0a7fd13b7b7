"""A class's work as a table, with one row for each draft. `forethought score --train` reads it as it is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from feedback.learning.examples import Example, first_answers, keys_of, merged, ref_of
from feedback.models import Activity, Answer, Dispute, Draft, ImportedAnswer, Learning, Work
from feedback.models.activities import problem_of
from scoring.assessment import FOUND
from scoring.tables.cells import plain

Cells = dict[str, Any]

ABOUT = (
    *("source", "draft", "is_first", "is_latest", "written_at", "problem_version", "got_reply"),
    *("hinted", "shown_as_found", "disputed", "answer", "answer_is_right", "labelled_as"),
)


def table(
    activity: Activity, works: QuerySet[Work], imported: QuerySet[ImportedAnswer], *, names: bool
) -> Iterator[list[Any]]:
    """The header, and then the rows."""
    keys = keys_of(activity.problem)
    labels = activity.labels.standing().filter(inherited=False)
    examples = merged(labels, Learning.of(activity).outdated)
    raters = ["rater2:{}"] if any(example.second for example in examples.values()) else []
    for_each_key = [form.format(key) for form in ("{}", "{}_detected", "{}_probability", *raters) for key in keys]
    for_each_key += [f"{key}_spans" for key in keys[:-1]]
    person, about = ["name"] if names else [], list(ABOUT)
    taken = set(map(plain, for_each_key))
    yield ["id", "student", *_apart(person, taken), "group", "text", "hint", *_apart(about, taken), *for_each_key]

    for row in chain(_draft_rows(works), _imported_rows(imported)):
        example = examples.get(row["id"], Example(None))
        row["labelled_as"] = " ".join(sorted(example.origins))
        judged = _judgements(example, row.get("verdicts", {}), row.get("correct"))
        fixed = ["id", "student", *person, "group", "text", "hint", *about]
        yield [*(row.get(column) for column in fixed), *(judged.get(column) for column in for_each_key)]


def _apart(columns: list[str], taken: set[str]) -> Iterator[str]:
    """An idea may have the id `answer`, and then that name is its own."""
    for column in columns:
        while column in taken:
            column += "_info"
        yield column


def _judgements(example: Example, verdicts: dict[str, list], correct: int | None) -> Cells:
    cells: Cells = {
        f"{key}_spans": " ".join(f"[{start}:{end}]" for start, end in spans) for key, spans in example.spans.items()
    }
    for key, (probability, present, *_span) in verdicts.items():
        cells |= {f"{key}_detected": int(present), f"{key}_probability": round(probability, 3)}
    cells |= {f"rater2:{key}": value for key, value in example.second.items()} | example.labels
    return cells if correct is None else cells | {"correct": correct}


def _draft_rows(works: QuerySet[Work]) -> Iterator[Cells]:
    """In the order of the pseudonyms, which says nothing about who wrote first."""
    people = {work.pk: work for work in works.select_related("member", "answer").defer("text")}
    correct = dict(first_answers(works).values_list("draft_id", "correct"))
    disputed = defaultdict(list)
    for draft_id, concept in Dispute.objects.filter(draft__work__in=works).values_list("draft_id", "concept"):
        disputed[draft_id].append(concept)
    numbers = dict(Draft.objects.filter(work__in=works).values_list("version_id", "version__number").distinct())
    drafts = Draft.objects.filter(work__in=works).order_by("work__member__pseudonym", "work_id", "number")
    for draft in drafts.iterator():
        if (work := people.get(draft.work_id)) is None:
            continue  # They began while the export was being made.
        shown, hints = draft.shown_assessment.verdicts, draft.shown_hints
        yield _person(work) | {
            "id": ref_of(draft.pk),
            "text": draft.text,
            "source": "draft",
            "draft": draft.number,
            "is_first": int(draft.pk == work.first_draft_id),
            "is_latest": int(draft.pk == work.latest_draft_id),
            "written_at": timezone.localtime(draft.created_at).isoformat(timespec="seconds"),
            "problem_version": numbers.get(draft.version_id),
            "got_reply": int(bool(draft.shown)),
            "hint": "\n".join(hint.text for hint in hints),
            "hinted": " ".join(hint.concept for hint in hints),
            "shown_as_found": " ".join(
                each.id for each in draft.problem.concepts if each.id in shown and shown[each.id].probability >= FOUND
            ),
            "disputed": " ".join(disputed.get(draft.pk, ())),
            "verdicts": draft.verdicts,
            "correct": int(correct[draft.pk]) if draft.pk in correct else None,
        }
    for work in people.values():
        if work.answer and not work.draft_count:
            yield _person(work) | {"id": f"a{work.answer_id}", "text": "", "source": "answer"}


def _person(work: Work) -> Cells:
    member = work.member
    cells = {"student": member.pseudonym, "name": member.name, "group": ", ".join(member.sections)}
    return cells | ({"answer": _given(work.answer), "answer_is_right": int(work.answer.correct)} if work.answer else {})


def _given(answer: Answer) -> str | float | None:
    asked = problem_of(answer.version_id).answer
    return asked.choices[answer.choice].text if asked and answer.choice is not None else answer.number


def _imported_rows(answers: QuerySet[ImportedAnswer]) -> Iterable[Cells]:
    """With no verdicts: only a few imported answers are ever scored, and those not by every version."""
    for pk, text, student, group in answers.order_by("pk").values_list("pk", "text", "student", "group").iterator():
        yield {
            "id": ref_of(None, pk),
            "student": f"imported-{student or pk}",
            "group": group,
            "text": text,
            "source": "imported",
        }
