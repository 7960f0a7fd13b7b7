"""Marking stored answers again after the key has changed."""

import hashlib
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Literal
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from feedback.access import Can, Visit
from feedback.models import Answer, Work
from feedback.models.activities import problem_of
from scoring import Problem
from scoring.answers import is_correct

Doubt = Literal["", "other_problem", "other_choice"]


@dataclass(frozen=True)
class Change:
    """What the new key would do to an answer.

    With a `doubt`, only the instructor can tell: the student saw another statement or unit, or a choice that is gone.
    """

    to_right: bool
    choice: str
    doubt: Doubt


@dataclass
class Group:
    """Answers that get the same change. Only this term's class is counted and named, but all are marked."""

    change: Change
    name: str
    """Of its form field. It depends on the key, so a decision about one key never applies to another."""
    answer_ids: list[int] = field(default_factory=list)
    member_ids: list[int] = field(default_factory=list)
    students: list[str] = field(default_factory=list)


def affected(visit: Visit, problem: Problem) -> list[Group]:
    """The answers whose marks `problem`'s key would or might change, in earlier terms too: each one is a label."""
    counted = Work.objects.counted().filter(term=visit.term).values("pk")
    answers = Answer.objects.filter(work__term__activity=visit.activity).order_by("pk")
    replaced = Exists(Answer.objects.filter(work=OuterRef("work"), pk__gt=OuterRef("pk")))
    rows = answers.annotate(counts=Q(~replaced, work__in=counted)).values_list(
        "pk", "version", "choice", "number", "correct", "work__member", "counts"
    )
    change_of = cache(partial(_open_change, visit.activity.problem, problem))
    groups: dict[Change, Group] = {}
    for pk, version_id, choice, number, correct, member_id, counts in rows:
        if change := change_of(version_id, choice, number, correct):
            if change not in groups:
                digest = hashlib.sha256(repr((change, problem.answer)).encode()).hexdigest()[:16]
                groups[change] = Group(change, f"marks-{digest}")
            groups[change].answer_ids.append(pk)
            groups[change].member_ids += [member_id] if counts else []
    names = visible_names(visit) if groups else {}
    for group in groups.values():
        group.students = named(group.member_ids, names)
    return sorted(groups.values(), key=lambda group: (group.change.doubt, not group.change.to_right))


def visible_names(visit: Visit) -> dict[int, str]:
    """Of the students whom this person may see."""
    if not visit.may(Can.SEE_CLASS):
        return {}
    return {pk: name or pseudonym for pk, name, pseudonym in visit.students().values_list("pk", "name", "pseudonym")}


def named(member_ids: list[int], names: dict[int, str]) -> list[str]:
    return sorted((names[pk] for pk in member_ids if pk in names), key=str.casefold)


def _open_change(
    before: Problem, now: Problem, version_id: UUID, choice: int | None, number: float | None, correct: bool
) -> Change | None:
    """A mark that the instructor left alone under the key `before` is raised again only for a new reason."""
    earlier, change = (_change(problem_of(version_id), key, choice, number, correct) for key in (before, now))
    if earlier is None or change is None:
        return change
    is_reworded = "other_choice" in (earlier.doubt, change.doubt)
    return change if is_reworded and _right_choices(before) != _right_choices(now) else None


def _change(asked: Problem, now: Problem, choice: int | None, number: float | None, correct: bool) -> Change | None:
    """`choice` is a place among the choices as they were `asked`, so it is followed by its text."""
    old, new = asked.answer, now.answer
    if old is None or new is None or bool(old.choices) != bool(new.choices):
        return None
    doubt: Doubt = "" if (asked.statement, old.unit) == (now.statement, new.unit) else "other_problem"
    if choice is None:
        return None if is_correct(new, number or 0) == correct else Change(not correct, "", doubt)
    text = old.choices[choice].text
    if [each.text for each in old.choices] == [each.text for each in new.choices]:
        marks = {new.choices[choice].correct}
    else:
        marks = {each.correct for each in new.choices if each.text == text}
    return None if marks == {correct} else Change(not correct, text, doubt if len(marks) == 1 else "other_choice")


def _right_choices(problem: Problem) -> set[str]:
    return {choice.text for choice in problem.answer.choices if choice.correct} if problem.answer else set()


def mark_again(group: Group) -> None:
    # In pieces, because SQLite limits the number of values in one statement.
    for start in range(0, len(group.answer_ids), 900):
        Answer.objects.filter(pk__in=group.answer_ids[start : start + 900]).update(correct=group.change.to_right)
