"""All of a course's activities together."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count as Rows
from django.db.models import Q, Sum
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from feedback.access import Can, Visit, page
from feedback.models import Analysis, Dispute, Term, Work
from feedback.pages import show
from feedback.summaries import analysis, roll
from feedback.summaries.tally import Count
from scoring.problem import Concept

MOST_ANALYSES_ASKED = 2
"""At each update of the page. Asking for a whole term's at once would hold up the detector's training."""
LESSONS_NAMED = 2


@dataclass(frozen=True)
class Line:
    term: Term
    written: Count
    right: Count
    disputes: int
    to_teach: list[Concept] | None
    """None until it has been worked out."""


@page(Can.SEE_CLASS)
def course(request: HttpRequest, visit: Visit) -> HttpResponse:
    roll.refresh_roster(visit)
    running = Term.objects.filter(activity__course=visit.course, activity__link__isnull=False, ended_at=None)
    terms = list(running.select_related("activity__link").order_by("activity__created_at"))
    works = Work.objects.filter(term__in=terms, member__in=visit.students())
    totals: dict[int, dict[str, Any]] = {
        row["term"]: dict(row)
        for row in works.values("term").annotate(
            written=Rows("first_draft"),
            draft_total=Sum("draft_count"),
            answered=Rows("answer"),
            right=Rows("pk", filter=Q(answer__correct=True)),
        )
    }
    unanswered = Dispute.objects.filter(
        replied_at=None, draft__work__term__in=terms, draft__work__member__in=visit.students()
    )
    disputes = dict(unanswered.values_list("draft__work__term").annotate(Rows("pk")))
    findings = _findings(visit, {term: totals[term.pk]["draft_total"] for term in terms if term.pk in totals})
    enrolled = roll.enrolled(visit).count()
    lines = [
        _line(term, totals.get(term.pk, {}), enrolled, disputes.get(term.pk, 0), findings.get(term.pk, {}))
        for term in terms
    ]
    return show(request, visit, "feedback/summaries/course.html", lines=lines, now=timezone.now())


def _findings(visit: Visit, drafts: dict[Term, int]) -> dict[int, dict[str, Any]]:
    """By term. Those that are behind the number of `drafts` are asked for afresh."""
    scope = analysis.scope_of(visit)
    stored = {each.term_id: each for each in Analysis.objects.filter(term__in=drafts, scope=scope)}
    asked = 0
    for term, number in reversed(drafts.items()):
        found = stored[term.pk].findings if term.pk in stored else {}
        is_current = [found.get(key) for key in ("version", "drafts", "waiting")] == [
            str(term.activity.version_id),
            number,
            0,
        ]
        if number and not is_current and asked < MOST_ANALYSES_ASKED:
            asked += analysis.ask_for(visit, Analysis.objects.get_or_create(term=term, scope=scope)[0])
    return {pk: each.findings for pk, each in stored.items()}


def _line(term: Term, totals: dict[str, Any], enrolled: int, disputes: int, findings: dict[str, Any]) -> Line:
    ideas = {idea.id: idea for idea in term.activity.problem.ideas}
    written = totals.get("written", 0)
    return Line(
        term,
        Count(written, max(written, enrolled)),
        Count(totals.get("right", 0), totals.get("answered", 0)),
        disputes,
        [ideas[key] for key in findings["to_teach"] if key in ideas][:LESSONS_NAMED] if findings else None,
    )
