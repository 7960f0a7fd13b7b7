"""The grade that a student has earned. No prediction ever enters it."""

from celery import shared_task
from django.db import transaction
from django.utils import timezone

from feedback.background.queue import enqueue
from feedback.models import Activity, Answer, Draft, Term, Work
from lti import grades
from lti.models import Link
from scoring.own_words import count_own_words


def own_words(draft: Draft) -> int:
    problem = draft.problem
    hints = (hint for idea in problem.ideas for hint in idea.hints)
    return count_own_words(draft.text, [problem.statement, problem.prompt, *problem.references, *hints])


def is_long_enough(work: Work, draft: Draft) -> bool:
    return own_words(draft) >= work.activity.least_words


def awaits_closing(work: Work) -> bool:
    """Marks for the answer would tell the class which answer is right, so they wait until it closes for the class.

    They do not wait for a student's extension, or giving one would take back marks that are in the gradebook.
    """
    activity, closes_at = work.activity, work.term.closes_at
    hides_key = activity.answer_earns_marks and activity.reveals != Activity.Reveal.AFTER_ANSWER
    return hides_key and closes_at is not None and timezone.now() < closes_at


def points_earned(work: Work, withdrawn: Answer | None = None) -> float | None:
    """None while something is still needed for credit, or where there is no grade."""
    activity = work.activity
    if activity.grading == Activity.Grading.NONE or work.qualified_at is None:
        return None
    answer = work.answer or withdrawn
    if activity.problem.answer and answer is None:
        return None
    if activity.answer_earns_marks and (awaits_closing(work) or not (answer and answer.correct)):
        return round(activity.points * (100 - activity.answer_percent) / 100, 2)
    return activity.points


def grade(work: Work) -> None:
    """Record the grade for delivery. Call this with `work` locked, in the transaction that changed it."""
    # Until a fresh answer is given the earlier one stands, so a corrected key must reach it too.
    answer = work.answer or (work.answers.order_by("pk").last() if work.activity.problem.answer else None)
    points = points_earned(work, answer)
    regrade_at = work.term.closes_at if points is not None and awaits_closing(work) else None
    if regrade_at != work.regrade_at:
        work.regrade_at = regrade_at
        work.save(update_fields=["regrade_at"])
    link = work.activity.link
    if points is None or work.qualified_at is None or link is None:
        return
    earned_at = max(work.qualified_at, answer.created_at) if answer else work.qualified_at
    grades.record(link, work.member, points, work.activity.points, earned_at)


def regrade(term: Term) -> None:
    """Have every grade of a term worked out again in the background, after its settings, dates or key have changed."""
    term.works.update(regrade_at=timezone.now())
    enqueue(regrade_due)


def notice_column(term: Term, link: Link) -> None:
    """Grades earned while a link had no gradebook column are sent once it has one."""
    has_column = bool(link.lineitem_url)
    if term.activity.has_column != has_column:
        with transaction.atomic():
            Activity.objects.filter(pk=term.activity_id).update(has_column=has_column)
            regrade(term)


@shared_task
def regrade_due() -> None:
    due = Work.objects.filter(regrade_at__lte=timezone.now(), term__ended_at=None)
    for pk in list(due.values_list("pk", flat=True)):
        with transaction.atomic():
            work = (
                due.select_for_update(of=["self"])
                .select_related("term__activity__link", "member")
                .filter(pk=pk)
                .first()
            )
            if work:
                _qualify_again(work)
                grade(work)


def _qualify_again(work: Work) -> None:
    """The least length may have been lowered."""
    if work.qualified_at is None:
        drafts = work.drafts.order_by("number")
        work.qualified_at = next((draft.created_at for draft in drafts if is_long_enough(work, draft)), None)
        work.save(update_fields=["qualified_at"])
