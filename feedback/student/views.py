"""The student's page. Its script does the rest through the API."""

import base64
import json
from functools import lru_cache
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import salted_hmac

from feedback.access import Can, Visit, page
from feedback.models import ProblemVersion, Work
from feedback.pages import go_to, show
from feedback.student.panels import state_of
from feedback.student.rules import work_of
from scoring import Problem


@page(Can.VIEW)
def student(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not visit.term.has_opened and (visit.is_student or not visit.may(Can.WORK)):
        return show(request, visit, "feedback/student/not_open.html")
    problem = _with_figure(visit.activity.version_id)
    if not visit.may(Can.WORK):
        return show(request, visit, "feedback/student/previewed.html", problem=problem)
    work = work_of(visit)
    return show(
        request,
        visit,
        "feedback/student/page.html",
        problem=problem,
        work=work,
        state_json=json.dumps(state_of(work)),
        backup_name=_derived("backup name", work).hex(),
        backup_secret=base64.b64encode(_derived("backup secret", work)).decode(),
    )


@page(Can.WORK, "POST")
def start_again(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Staff and Canvas's test student may try the page as often as they like."""
    if visit.is_student and not visit.member.is_test_student:
        raise PermissionDenied
    Work.objects.filter(term=visit.term, member=visit.member).delete()
    return go_to(reverse("student"))


def _derived(purpose: str, work: Work) -> bytes:
    """The same at each of one person's launches, and unknown to anyone else."""
    return salted_hmac(purpose, f"{work.pk}/{work.member.pseudonym}", algorithm="sha256").digest()


@lru_cache(maxsize=16)
def _with_figure(version_id: UUID) -> Problem:
    return ProblemVersion.objects.get(pk=version_id).with_figure()
