"""The checks, and trying a strategy in the editor. They run in the background queue, so no hint waits for them."""

import logging
from dataclasses import asdict
from datetime import timedelta
from functools import lru_cache
from typing import Any
from uuid import UUID

from celery import shared_task
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from feedback.access import Can, Visit, page
from feedback.authoring.checks import Finding, check
from feedback.authoring.sheet import Sheet, typed
from feedback.background.queue import enqueue
from feedback.background.waiting import announce, wait_for
from feedback.evidence import Note, passages
from feedback.models import Trial
from feedback.models.work import pack, unpack
from feedback.pages import show, translated
from feedback.student.writing import LONGEST_STRATEGY
from scoring import Problem, Scorer
from scoring.assessment import FOUND, UNSURE, Assessment
from scoring.encoder import encoder_notice
from scoring.hints import all_found, first_hint
from scoring.problem import ProblemError

logger = logging.getLogger(__name__)

WAIT_SECONDS = 0.5
GIVEN_UP_AFTER = timedelta(minutes=2)
TEMPLATE = "feedback/authoring/tried.html"


@page(Can.EDIT, "POST")
def start_trial(request: HttpRequest, visit: Visit) -> HttpResponse:
    sheet = Sheet(typed(request.POST), visit.member)
    try:
        problem = Problem.from_dict(sheet.outline())
    except ProblemError as error:
        return show(request, visit, TEMPLATE, obstacle="\n".join(map(translated, error.lines)))
    strategy = sheet.value("strategy")
    if not problem.ideas:
        return show(request, visit, TEMPLATE, obstacle=_("Describe a concept first."))
    if len(strategy) > LONGEST_STRATEGY:
        obstacle = _("A strategy can have at most %(limit)d characters.") % {"limit": LONGEST_STRATEGY}
        return show(request, visit, TEMPLATE, obstacle=obstacle)
    Trial.objects.filter(created_at__lt=timezone.now() - 2 * GIVEN_UP_AFTER).delete()
    trial = visit.member.trials.create(problem=problem.to_dict(), strategy=strategy)
    enqueue(run_trial, str(trial.pk))
    return _once_run(request, visit, trial.pk)


@page(Can.EDIT)
def trial_result(request: HttpRequest, visit: Visit, trial_id: UUID) -> HttpResponse:
    return _once_run(request, visit, trial_id)


@page(Can.WORK)
def encoder_warning(request: HttpRequest, visit: Visit) -> HttpResponse:
    """For German problems. It is a request of its own, because the first look for the encoder's files is slow."""
    if visit.is_student:
        raise PermissionDenied
    is_misread = bool(encoder_notice("de"))
    return show(request, visit, "feedback/authoring/encoder_warning.html", is_misread=is_misread)


@shared_task
def run_trial(trial_id: str) -> None:
    trial = Trial.objects.filter(pk=trial_id).first()
    if trial is None:
        return
    try:
        problem = Problem.from_dict(trial.problem)
        scorer, findings = _examined(problem)
        assessment = scorer.assess(trial.strategy) if trial.strategy.strip() else Assessment({})
        result = {
            "verdicts": pack(assessment),
            "notice": assessment.notice,
            "findings": [asdict(finding) for finding in findings],
            "is_misread": bool(encoder_notice(problem.language)),
        }
    except Exception:
        logger.exception("Trial %s failed", trial_id)
        result = {}
    Trial.objects.filter(pk=trial_id).update(result=result)
    announce(f"trial-{trial_id}")


@lru_cache(maxsize=8)
def _examined(problem: Problem) -> tuple[Scorer, list[Finding]]:
    """The encoder remembers sentences, so after an edit it reads only those that changed."""
    scorer = Scorer(problem)
    return scorer, check(scorer)


def _once_run(request: HttpRequest, visit: Visit, trial_id: UUID) -> HttpResponse:
    wait_for(f"trial-{trial_id}", WAIT_SECONDS)
    trial = get_object_or_404(visit.member.trials, pk=trial_id)
    if trial.result is None and timezone.now() - trial.created_at < GIVEN_UP_AFTER:
        return HttpResponse(status=202, headers={"Location": reverse("trial-result", args=[trial_id])})
    trial.delete()
    if not trial.result:
        return show(request, visit, TEMPLATE, obstacle=_("The detector did not answer. You can still edit and save."))
    return show(request, visit, TEMPLATE, **trial.result, **_feedback(trial, trial.result["verdicts"]))


def _feedback(trial: Trial, verdicts: dict[str, list]) -> dict[str, Any]:
    if not verdicts:
        return {}
    problem, assessment = Problem.from_dict(trial.problem), unpack(verdicts)
    evidence, outcomes = [], []
    for idea in problem.ideas:
        verdict, is_concept = assessment.verdicts[idea.id], idea in problem.concepts
        if verdict.probability >= FOUND:
            outcome = Note(_("Found"), "good") if is_concept else Note(_("Misconception"), "bad")
        elif not is_concept:
            continue
        else:
            outcome = Note(_("Not sure"), "warn") if verdict.probability >= UNSURE else Note(_("Missing"), "")
        outcomes.append((idea.label, outcome))
        if outcome.tone:
            evidence.append((verdict, Note(idea.label, outcome.tone)))
    hint = first_hint(problem, assessment)
    return {
        "passages": passages(trial.strategy, evidence),
        "outcomes": outcomes,
        "hint": hint,
        "hinted": next((idea.label for idea in problem.ideas if hint and idea.id == hint.concept), ""),
        "all_found": all_found(problem, assessment),
    }
