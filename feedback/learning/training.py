"""Fitting a scorer to the labels so far, checking it, and putting it to use."""

import logging
from datetime import timedelta
from typing import Any
from uuid import uuid4

from celery import shared_task
from django.db import Error as DatabaseError
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from feedback.background.queue import enqueue
from feedback.learning import rescoring
from feedback.learning.accuracy import HeldOut, may_ask_to_reread
from feedback.learning.changes import as_it_stands, before_any_label, save_numbered
from feedback.learning.checking import Contender, is_clearly_worse, tallies
from feedback.learning.examples import answers_to
from feedback.learning.schedule import AFTER_A_LABEL, train_after_answer
from feedback.learning.scorers import sealed, unsealed
from feedback.models import Activity, Label, Learning, ScorerVersion
from feedback.models.labels import Origin

logger = logging.getLogger(__name__)

TAKEN_AS_LOST = timedelta(seconds=30)
AFTER_A_FAILURE = timedelta(minutes=10)
FEWEST_NEW_ANSWERS = 10
ANSWER_GROWTH = 0.5
"""Students' answers alone make a new version only once there are this many more, so a lecture makes only a few."""


def queue_due() -> None:
    """The sweeper's part: the database knows what is due, whatever became of earlier tasks."""
    now = timezone.now()
    has_work = Q(due_at__lte=now) | Q(rescoring__isnull=False)
    waiting = Learning.objects.filter(has_work, Q(queued_at=None) | Q(queued_at__lt=now - TAKEN_AS_LOST))
    for activity_id in list(waiting.values_list("pk", flat=True)[:100]):
        if waiting.filter(pk=activity_id).update(queued_at=now):
            enqueue(learn, activity_id)


@shared_task(queue="training")
def learn(activity_id: int) -> None:
    """Safe to run twice, even at once: only the first result is kept."""
    learnings = Learning.objects.filter(pk=activity_id)
    due = learnings.filter(due_at__lte=timezone.now())
    try:
        # Nobody is waiting for what only students' answers teach, so that gives way to their hints.
        if (due.exclude(waiting_since=None) if rescoring.students_are_waiting() else due).exists():
            retrain(activity_id)
        rescoring.rescore_some(activity_id)
    except DatabaseError:
        raise
    except Exception:
        logger.exception("Activity %d could not learn from its labels", activity_id)
        learnings.update(failed=True, queued_at=timezone.now() + AFTER_A_FAILURE)
    else:
        learnings.update(failed=False, queued_at=None)


def learn_now(activity: Activity) -> None:
    """Do at once, and to the end, what the background would do in time."""
    retrain(activity.pk)
    while rescoring.rescore_batch(activity.pk):
        pass
    activity.refresh_from_db()


def retrain(activity_id: int) -> None:
    learning = Learning.objects.defer(None).select_related("activity", "in_use", "pinned").get(pk=activity_id)
    activity, outdated = learning.activity, learning.outdated
    ideas = [idea.id for idea in activity.problem.ideas]
    newest = Contender(as_it_stands(activity, outdated), {})
    holder = _holder(learning)
    challenger = None if learning.pinned else _challenger(activity, newest, holder)
    contenders = [holder, challenger] if challenger else [holder]

    term_id = activity.terms.get(ended_at=None).pk
    for contender in contenders:
        contender.check(newest.examples, activity.version_id, outdated)
        contender.note_figures(newest.examples, ideas, term_id)
    winner = holder
    if challenger:
        keys = ["correct"] if _same_ideas(challenger.version, holder.version) else ideas
        challenger.version.clearly_worse = is_clearly_worse(challenger.held_out, holder.held_out, newest.examples, keys)
        winner = holder if challenger.version.clearly_worse else challenger

    counts = tallies(winner.held_out, newest.examples, ideas, term_id) | {"refused": winner is not contenders[-1]}
    changes: dict[str, Any] = {"held_out": winner.held_out, "tallies": counts}
    if winner.stored is None:
        changes |= sealed(winner.scorer)
    if plan := _rescoring(learning, holder, winner):
        changes["rescoring"] = plan
    _put_to_use(learning, [contender.version for contender in contenders], winner.version, changes)
    if learning.waiting_since:
        rescoring.score_imports(activity_id)
    if answers_to(activity_id).filter(pk__gt=newest.version.last_answer).exists():
        train_after_answer(activity_id)


def _holder(learning: Learning) -> Contender:
    """The version that is used unless a newer one takes its place."""
    version = learning.pinned or learning.in_use or before_any_label(learning.activity, learning.outdated)
    stored = unsealed(learning) if version == learning.in_use else None
    return Contender(version, learning.held_out if stored and _is_same_problem(learning) else {}, stored)


def _challenger(activity: Activity, newest: Contender, holder: Contender) -> Contender | None:
    if not _is_news(newest.version, holder.version):
        return None
    latest = activity.scorer_versions.order_by("number").last()
    return newest if latest is None or _is_news(newest.version, latest) else Contender(latest, {})


def _is_same_problem(learning: Learning) -> bool:
    return learning.held_out_for == learning.activity.version_id


def _rescoring(learning: Learning, holder: Contender, winner: Contender) -> dict[str, Any] | None:
    """What has to be scored again, if anything."""
    if learning.in_use:
        are_the_holders = holder.stored is not None and _is_same_problem(learning)
    else:
        are_the_holders = not rescoring.has_older_drafts(learning.activity)
    if are_the_holders and winner is holder:
        return None
    is_alike = _same_ideas(winner.version, holder.version) and _detect_alike(winner.held_out, holder.held_out)
    return rescoring.plan(learning, ideas=not (are_the_holders and is_alike))


def _same_ideas(one: ScorerVersion, other: ScorerVersion) -> bool:
    """Whether the two differ in nothing but students' answers."""
    lessons = Label.objects.filter(activity_id=one.activity_id).exclude(origin=Origin.SECOND)
    since, until = sorted([one.last_label, other.last_label])
    are_alike = (one.problem_version_id, one.outdated) == (other.problem_version_id, other.outdated)
    return are_alike and not lessons.filter(pk__gt=since, pk__lte=until).exists()


def _detect_alike(one: HeldOut, other: HeldOut) -> bool:
    return all(set(one[ref]) ^ set(other[ref]) <= {"correct"} for ref in one)


def _is_news(new: ScorerVersion, old: ScorerVersion) -> bool:
    if not _same_ideas(new, old):
        return True
    answers = answers_to(new.activity_id)
    before, added = answers.filter(pk__lte=old.last_answer).count(), answers.filter(pk__gt=old.last_answer).count()
    return added >= max(FEWEST_NEW_ANSWERS, ANSWER_GROWTH * before)


@transaction.atomic
def _put_to_use(
    before: Learning, versions: list[ScorerVersion], winner: ScorerVersion, changes: dict[str, Any]
) -> None:
    # The activity's row is locked first, as the editor does it, or the two could wait for each other.
    activities = Activity.objects.filter(pk=before.pk)
    activities.select_for_update(no_key=True).first()
    learnings = Learning.objects.filter(pk=before.pk, generation=before.generation)
    learning = learnings.select_for_update().first()
    if learning is None:
        return
    for version in versions:
        save_numbered(version)
    now = timezone.now()
    is_done = learning.requests == before.requests
    learnings.update(
        in_use=winner,
        held_out_for=before.activity.version_id,
        generation=before.generation + 1,
        due_at=None if is_done else now + AFTER_A_LABEL,
        waiting_since=None if is_done else now,
        **changes,
    )
    if "blob" in changes:
        activities.update(scorer_token=uuid4())
    if not may_ask_to_reread(changes["tallies"]):
        activities.filter(asks_to_reread=True).update(asks_to_reread=False)
