"""The problem editor, for a live activity and for a problem that has no link yet."""

import hashlib
import uuid
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from feedback.access import Can, Visit, page
from feedback.authoring import sources, unsaved
from feedback.authoring.files import LARGEST
from feedback.authoring.ids import ids_in_use
from feedback.authoring.merging import Clash, merge
from feedback.authoring.saving import Review
from feedback.authoring.sheet import IDEAS, Fields, Sheet, blank_problem, typed
from feedback.models import Activity, Learning, ProblemVersion
from feedback.pages import go_to, show
from feedback.summaries.quotes import sentences_at
from scoring import Problem


@page(Can.EDIT)
def editor(request: HttpRequest, visit: Visit) -> HttpResponse:
    notices: dict[str, Any] = {}
    if visit.current:
        kept = unsaved.of(visit).first()
        fields = kept.fields if kept else unsaved.start(visit, visit.activity.version.with_figure())
        sheet = Sheet(fields, visit.member, ids_in_use(visit.activity) if kept else ())
        if _is_behind(visit, sheet) and (typed_so_far := sheet.problem()):
            # Otherwise the editor would show an old statement or key under the number of the live version.
            combined, clashes = _combined(visit, sheet, typed_so_far)
            fields, notices = unsaved.start(visit, combined, sheet.token), {"merged": True, "clashes": clashes}
    else:
        reference = request.GET.get("problem", "")
        try:
            token = uuid.UUID(request.GET.get("unsaved", ""))
        except ValueError:
            # With its token in the address, a reload finds what was typed.
            return redirect(reverse("editor", query={"problem": reference, "unsaved": uuid.uuid4()}))
        if kept := unsaved.find(visit, str(token)):
            fields = kept.fields
        else:
            problem = sources.find(visit, reference).problem if reference else blank_problem(visit.language)
            fields = unsaved.start(visit, problem, token)
    added = _add_idea(visit, fields, request.GET)
    return _show(request, visit, Sheet(fields, visit.member), resumed=kept, added=added, **notices)


@page(Can.EDIT, "POST")
def keep(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Store what has been typed so far, and reply with the student's view of it."""
    sheet = Sheet(typed(request.POST), visit.member)
    unsaved.keep(visit, sheet)
    return show(request, visit, "feedback/student/preview.html", problem=_previewed(sheet))


@page(Can.EDIT, "POST")
def discard(request: HttpRequest, visit: Visit) -> HttpResponse:
    unsaved.forget(visit, Sheet(typed(request.POST), visit.member))
    return go_to(reverse("editor" if visit.current else "picker"), _("Your unsaved changes are discarded."))


@page(Can.EDIT, "POST")
@transaction.atomic
def save(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.current:
        visit.term.activity = Activity.objects.select_for_update(no_key=True).get(pk=visit.term.activity_id)
    sheet = Sheet(typed(request.POST), visit.member, ids_in_use(visit.activity) if visit.current else ())
    unsaved.keep(visit, sheet)
    problem = sheet.problem()
    if problem is None:
        return _show(request, visit, sheet, 422)
    if not visit.current:
        return go_to(reverse("pick", query={"problem": f"unsaved/{sheet.token}"}))
    return _save_version(request, visit, sheet, problem)


def _save_version(request: HttpRequest, visit: Visit, sheet: Sheet, problem: Problem) -> HttpResponse:
    current = visit.activity.version.with_figure()
    if _is_behind(visit, sheet):
        problem, clashes = _combined(visit, sheet, problem)
        if clashes or problem != current:
            sheet = Sheet(unsaved.start(visit, problem, sheet.token), visit.member)
            unsaved.keep(visit, sheet)
            return _show(request, visit, sheet, 422, merged=True, clashes=clashes)
    if problem != current:
        if problem.answer != current.answer:
            # Waits for answers that are being stored, so that none is left marked by the old key.
            list(visit.term.works.select_for_update(no_key=True).order_by("pk").values_list("pk"))
        review = Review(visit, problem, request.POST.dict())
        if not review.is_complete:
            return _show(request, visit, sheet, 422, review=review)
        review.save()
    unsaved.forget(visit, sheet)
    return go_to(reverse("editor"), _("Saved. Students now see this version."))


def _is_behind(visit: Visit, sheet: Sheet) -> bool:
    return sheet.value("base") != str(visit.activity.version_id)


def _combined(visit: Visit, sheet: Sheet, problem: Problem) -> tuple[Problem, list[Clash]]:
    """`problem`, as typed in `sheet`, together with what has been saved since the typing began."""
    base, current = _base(visit, sheet), visit.activity.version.with_figure()
    # A save that is sent twice must give its new concepts the ids that they got the first time.
    is_repeat = current == Sheet(sheet.fields, visit.member, [idea.id for idea in base.ideas]).problem()
    return merge(base, current if is_repeat else problem, current)


def _base(visit: Visit, sheet: Sheet) -> Problem:
    """The problem that an edit started from. One that was begun before the link had a problem started from nothing."""
    try:
        versions = ProblemVersion.objects.filter(registration_id=visit.course.registration_id)
        return versions.get(pk=uuid.UUID(sheet.value("base"))).with_figure()
    except (ValueError, ProblemVersion.DoesNotExist):
        return blank_problem(visit.language)


def _add_idea(visit: Visit, fields: Fields, query: QueryDict) -> str:
    """The key of a new idea whose examples are the sentences that the address points to. A reload adds no other."""
    for name in IDEAS:
        sentences = sentences_at(visit, query.get(name, ""))
        if examples := "\n\n".join(" ".join(text.split()) for text in sentences if text.strip()):
            key = f"added{hashlib.sha256(f'{name} {examples}'.encode()).hexdigest()[:8]}"
            if key not in fields.setdefault(name, []):
                fields[name].append(key)
                fields[f"{key}-examples"] = [examples]
            return key
    return ""


def _previewed(sheet: Sheet) -> dict[str, Any]:
    return sheet.outline() | {"answer": sheet.question()}


def _show(request: HttpRequest, visit: Visit, sheet: Sheet, status: int = 200, **context: Any) -> HttpResponse:
    template = "feedback/authoring/editor.html"
    context["is_unsaved"] = status != 200 or bool(context.get("resumed"))
    context["is_frozen"] = (
        visit.current and Learning.objects.filter(activity=visit.activity).exclude(pinned=None).exists()
    )
    return show(request, visit, template, status, sheet=sheet, problem=_previewed(sheet), largest=LARGEST, **context)
