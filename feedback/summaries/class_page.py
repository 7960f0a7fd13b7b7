"""The class's summary. It shows no names."""

from django.http import HttpRequest, HttpResponse

from feedback.access import Can, Visit, page
from feedback.pages import show
from feedback.summaries import roll
from feedback.summaries.standings import standings_of
from feedback.summaries.tally import Tally


@page(Can.SEE_CLASS)
def summary(request: HttpRequest, visit: Visit) -> HttpResponse:
    roll.refresh_roster(visit)
    problem, tally = visit.activity.problem, Tally.of(visit.works())
    return show(
        request,
        visit,
        "feedback/summaries/summary.html",
        problem=problem,
        tally=tally,
        enrolled=roll.enrolled(visit).count(),
        open_disputes=roll.open_disputes(visit).count(),
        standings=standings_of(problem, tally),
    )
