"""The class's summary, more sentences on one idea, and the projector view. None of them shows a name."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from feedback.access import Can, Visit, page
from feedback.models import Activity, Draft, Pick
from feedback.pages import show
from feedback.summaries import analysis, roll
from feedback.summaries.halves import compare_halves
from feedback.summaries.live import changed
from feedback.summaries.quotes import Place, Quote, Quoter, places_of
from feedback.summaries.standings import Standing, standings_of, to_teach
from feedback.summaries.tally import Count, Tally, key_concepts
from scoring.problem import Problem

QUOTES_PER_LESSON = 3
QUOTES_PER_CLUSTER = 3
EXAMPLES_PER_CLUSTER = 5
MORE_QUOTES = 15


@page(Can.SEE_CLASS)
def summary(request: HttpRequest, visit: Visit) -> HttpResponse:
    roll.refresh_roster(visit)
    problem, tally = visit.activity.problem, Tally.of(visit.works())
    standings = standings_of(visit.term, tally)
    wanted = analysis.fingerprint(visit, tally, standings)
    findings = analysis.findings_for(visit, wanted) if tally.writers else {}
    lessons = [
        (each, places_of(tally, each.idea.id, present=each.is_misconception, most=QUOTES_PER_LESSON))
        for each in to_teach(standings)
    ]
    clusters = [
        (Count(*each["wrote"]), list(map(Place._make, each["places"]))) for each in findings.get("clusters", [])
    ]
    quoter = Quoter(visit, (place for _owner, places in [*lessons, *clusters] for place in places))
    return show(
        request,
        visit,
        "feedback/summaries/summary.html",
        problem=problem,
        tally=tally,
        enrolled=roll.enrolled(visit).count(),
        open_disputes=roll.open_disputes(visit).count(),
        standings=standings,
        is_counted=any(share.counted.total for each in standings for share in each.shares),
        is_unchecked=not all(share.checked for each in standings for share in each.shares),
        lessons=_lessons(lessons, quoter),
        picked=quoter.picked,
        halves=compare_halves(problem, tally) if visit.activity.hints == Activity.Hints.HALF else None,
        patterns=findings and _patterns(problem, findings),
        is_behind=findings.get("fingerprint") != wanted,
        can_combine=len(key_concepts(problem)) > 1,
        clusters=[cluster for wrote, places in clusters if (cluster := _cluster(wrote, places, quoter))],
    )


def _lessons(lessons: list[tuple[Standing, list[Place]]], quoter: Quoter) -> list[tuple[Standing, list[Quote]]]:
    """Misconceptions choose first, because a sentence that shows one would otherwise be used up on a missed concept."""
    quotes = {
        standing.idea.id: quoter.quotes(places, QUOTES_PER_LESSON)
        for standing, places in sorted(lessons, key=lambda lesson: not lesson[0].is_misconception)
    }
    return [(standing, quotes[standing.idea.id]) for standing, _places in lessons]


def _patterns(problem: Problem, findings: dict[str, Any]) -> dict[str, Any]:
    """The findings with ideas in place of their ids, and counts in place of pairs of numbers."""
    ideas = {idea.id: idea for idea in problem.ideas}
    return {
        "together": [
            each | {"concepts": [ideas[key] for key in each["concepts"]], "missed": Count(*each["missed"])}
            for each in findings["together"]
        ],
        "answers": [
            {
                "idea": ideas[each["idea"]],
                "is_misconception": ideas[each["idea"]] in problem.misconceptions,
                "having": Count(*each["having"]),
                "lacking": Count(*each["lacking"]),
            }
            for each in findings["answers"]
        ],
        "hints": [each | {"idea": ideas[each["idea"]], "fixed": Count(*each["fixed"])} for each in findings["hints"]],
    }


def _cluster(wrote: Count, places: list[Place], quoter: Quoter) -> dict[str, Any] | None:
    quotes = quoter.quotes(places, EXAMPLES_PER_CLUSTER)
    examples = ",".join(quote.place.reference for quote in quotes)
    return {"wrote": wrote, "quotes": quotes[:QUOTES_PER_CLUSTER], "examples": examples} if quotes else None


@page(Can.SEE_CLASS)
def sentences(request: HttpRequest, visit: Visit, key: str) -> HttpResponse:
    problem = visit.activity.problem
    idea = next((idea for idea in problem.ideas if idea.id == key), None)
    if idea is None:
        raise Http404
    tally = Tally.of(visit.works())
    having, lacking = (places_of(tally, key, present=present, most=MORE_QUOTES) for present in (True, False))
    quoter = Quoter(visit, having + lacking)
    return show(
        request,
        visit,
        "feedback/summaries/sentences.html",
        idea=idea,
        is_misconception=idea in problem.misconceptions,
        having=quoter.quotes(having, MORE_QUOTES),
        lacking=quoter.quotes(lacking, MORE_QUOTES),
    )


@page(Can.SEE_CLASS)
def projector(request: HttpRequest, visit: Visit) -> HttpResponse:
    tally = Tally.of(visit.works())
    return show(
        request,
        visit,
        "feedback/summaries/projector.html",
        problem=visit.activity.problem,
        written=len(tally.writers),
        standings=standings_of(visit.term, tally),
        picked=Quoter(visit).picked,
    )


class PickForm(forms.Form):
    start = forms.IntegerField(min_value=0)
    end = forms.IntegerField()
    picked = forms.BooleanField(required=False)


@page(Can.SEE_CLASS, "POST")
def pick(request: HttpRequest, visit: Visit, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft, pk=draft_id, work__in=visit.works())
    form = PickForm(request.POST)
    if not form.is_valid() or not form.cleaned_data["start"] < form.cleaned_data["end"] <= len(draft.text):
        raise Http404
    place = {
        "picker": visit.member,
        "draft": draft,
        "start": form.cleaned_data["start"],
        "end": form.cleaned_data["end"],
    }
    if form.cleaned_data["picked"]:
        Pick.objects.get_or_create(**place)
    else:
        Pick.objects.filter(**place).delete()
    # The button shows its own state. A message would push the page down, and the next press onto another sentence.
    return changed()
