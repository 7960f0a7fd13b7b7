"""When the slow parts of a summary are worked out: only while someone looks, after a change, and not too often."""

import hashlib
import time
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.utils import timezone

from feedback.access import Visit
from feedback.background.queue import enqueue
from feedback.models import Analysis
from feedback.summaries import patterns
from feedback.summaries.clusters import uncovered_clusters
from feedback.summaries.standings import Standing, standings_of, to_teach
from feedback.summaries.tally import Tally
from lti.models import Launch

SHORTEST_REST = 10
LONGEST_REST = 120
REST_PER_SECOND_OF_WORK = 40
"""So that a lecture's hints keep the processor."""
GIVEN_UP_AFTER = timedelta(minutes=3)
"""A task that Redis lost, or that failed, is asked for again after this."""


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


def scope_of(visit: Visit) -> str:
    sections = visit.launch.only_sections
    return "" if sections is None else _digest(sorted(sections))


def fingerprint(visit: Visit, tally: Tally, standings: list[Standing]) -> str:
    """Changes with any new draft, answer or version, and with any verdict that moves a share."""
    return _digest((visit.activity.version_id, tally.drafts, tally.right, [each.shares for each in standings]))


def findings_for(visit: Visit, wanted: str) -> dict[str, Any]:
    """The newest findings on this version of the problem. Fresh ones are asked for unless they are `wanted`."""
    analysis, _created = Analysis.objects.get_or_create(term=visit.term, scope=scope_of(visit))
    if analysis.findings.get("fingerprint") != wanted and ask_for(visit, analysis):
        analysis.refresh_from_db()
    return analysis.findings if analysis.findings.get("version") == str(visit.activity.version_id) else {}


def ask_for(visit: Visit, analysis: Analysis) -> bool:
    """Of any number of open pages, one queues the task."""
    now = timezone.now()
    due = Analysis.objects.filter(pk=analysis.pk, due_at__lte=now)
    if analysis.due_at > now or not due.update(due_at=now + GIVEN_UP_AFTER):
        return False
    enqueue(analyse, analysis.pk, str(visit.launch.pk))
    return True


@shared_task(queue="training")
def analyse(analysis_id: int, launch_id: str) -> None:
    """It reads through the launch of whoever asked, and so sees only their sections."""
    analysis = Analysis.objects.select_related("term__activity").filter(pk=analysis_id).first()
    launch = Launch.objects.select_related("member__course").filter(pk=launch_id).first()
    if analysis is None or launch is None:
        return
    started = time.thread_time()
    findings = _find(Visit(launch, analysis.term))
    rest = min(LONGEST_REST, max(SHORTEST_REST, (time.thread_time() - started) * REST_PER_SECOND_OF_WORK))
    Analysis.objects.filter(pk=analysis_id).update(findings=findings, due_at=timezone.now() + timedelta(seconds=rest))


def _find(visit: Visit) -> dict[str, Any]:
    problem, works = visit.activity.problem, visit.works()
    tally = Tally.of(works)
    standings = standings_of(visit.term, tally)
    return {
        "fingerprint": fingerprint(visit, tally, standings),
        "version": str(visit.activity.version_id),
        "drafts": tally.drafts,
        "waiting": tally.waiting,
        "to_teach": [each.idea.id for each in to_teach(standings)],
        "together": patterns.missed_together(problem, tally),
        "answers": patterns.right_answers(problem, works),
        "hints": patterns.hint_effects(problem, works),
        "clusters": uncovered_clusters(problem, works),
    }
