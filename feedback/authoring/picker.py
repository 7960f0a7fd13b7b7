"""Choosing the problem for a new link, whether by deep linking or at the first launch of a link made by hand."""

import uuid
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from feedback.access import Can, Visit, page
from feedback.activities import KEY_PARAMETER, create_activity, key_of
from feedback.authoring import sources
from feedback.authoring.forms import GradingForm
from feedback.authoring.sources import Source
from feedback.models import Activity
from feedback.pages import go_to, show
from lti.deep_linking import response_form
from lti.models import Course


class AddForm(GradingForm):
    request_id = forms.UUIDField(widget=forms.HiddenInput, initial=uuid.uuid4)


@page(Can.EDIT)
def picker(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.current:
        return redirect("home")
    query = request.GET.get("q", "")[:200]
    found: dict[str, Any] = {
        "in_course": [source for source in sources.in_course(visit) if source.matches(query)],
        "in_library": [source for source in sources.in_library() if source.matches(query)],
    }
    return show(request, visit, "feedback/authoring/picker.html", query=query, **found)


@page(Can.EDIT, "GET", "POST")
def pick(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The preview of one problem, with the grade to give for it."""
    if visit.current:
        return _already_chosen() if request.method == "POST" else redirect("home")
    source = sources.find(visit, request.GET.get("problem", ""))
    form = AddForm(
        request.POST if request.method == "POST" else None,
        activity=source.activity or Activity(),
        has_question=source.problem.answer is not None,
    )
    if not form.is_valid():
        status = 422 if form.is_bound else 200
        return show(request, visit, "feedback/authoring/pick.html", status, source=source, form=form)
    activity, is_new = _add(visit, source, form)
    if not visit.launch.is_deep_link:
        return go_to(reverse("home"), _("The activity is ready for students.")) if is_new else _already_chosen()
    address, jwt = response_form(
        visit.launch,
        title=activity.problem.title,
        custom={KEY_PARAMETER: activity.key},
        points=None if activity.grading == Activity.Grading.NONE else activity.points,
    )
    return show(request, visit, "feedback/authoring/returning.html", address=address, jwt=jwt)


@transaction.atomic
def _add(visit: Visit, source: Source, form: AddForm) -> tuple[Activity, bool]:
    """The activity, and whether it is new. A double click or a retry arrives at the same key, and so makes one."""
    launch = visit.launch
    Course.objects.select_for_update(no_key=True).get(pk=visit.course.pk)
    if launch.is_deep_link:
        key = salted_hmac("activity key", f"{launch.pk}/{form.cleaned_data['request_id']}").hexdigest()[:32]
        existing = Activity.objects.filter(course=visit.course, key=key).first()
    else:
        key = key_of(launch)
        existing = Activity.objects.filter(link=launch.link, key=key).first()
    if existing:
        return existing, False
    version = source.version(visit.course.registration_id)
    activity = create_activity(visit.course, version, key=key, link=launch.link, source=source.activity)
    form.apply(activity)
    return activity, True


def _already_chosen() -> HttpResponse:
    return go_to(reverse("home"), _("This link already has its problem."))
