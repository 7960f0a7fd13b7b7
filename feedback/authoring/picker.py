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
from feedback.activities import KEY_PARAMETER, create_activity, current_term, key_of
from feedback.authoring import sources, unsaved
from feedback.authoring.files import LARGEST
from feedback.authoring.forms import GradingForm
from feedback.models import Activity
from feedback.pages import go_to, show
from lti.deep_linking import response_form
from lti.models import Course

PICK = "feedback/authoring/pick.html"


class AddForm(GradingForm):
    request_id = forms.UUIDField(widget=forms.HiddenInput, initial=uuid.uuid4)


@page(Can.EDIT)
def picker(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.current:
        return redirect("home")
    query = request.GET.get("q", "")[:200]
    found: dict[str, Any] = {
        "unfinished": unsaved.of(visit),
        "in_course": [source for source in sources.in_course(visit) if source.matches(query)],
        "in_library": [source for source in sources.in_library() if source.matches(query)],
    }
    return show(request, visit, "feedback/authoring/picker.html", query=query, largest=LARGEST, **found)


@page(Can.EDIT, "GET", "POST")
def pick(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The preview of one problem, with the grade to give for it."""
    if request.method == "POST":
        return _add(request, visit)
    return redirect("home") if visit.current else show(request, visit, PICK, **_offer(request, visit))


@transaction.atomic
def _add(request: HttpRequest, visit: Visit) -> HttpResponse:
    """A double click or a retry arrives at the same key, and so makes one activity."""
    launch = visit.launch
    Course.objects.select_for_update(no_key=True).get(pk=visit.course.pk)
    if launch.is_deep_link:
        key = salted_hmac("activity key", f"{launch.pk}/{request.POST.get('request_id')}").hexdigest()[:32]
        if activity := Activity.objects.filter(course=visit.course, key=key).first():
            return _return_to_lms(request, visit, activity)
    elif current_term(launch):
        return go_to(reverse("home"), _("This link already has its problem."))
    else:
        key = key_of(launch)
    offer = _offer(request, visit)
    source, form = offer["source"], offer["form"]
    if not form.is_valid():
        return show(request, visit, PICK, 422, **offer)
    version = source.version(visit.course.registration_id)
    activity = create_activity(visit.course, version, key=key, link=launch.link, source=source.activity)
    form.apply(activity)
    activity.save(update_fields=Activity.SETTINGS)
    if source.kept:
        source.kept.delete()
    if launch.is_deep_link:
        return _return_to_lms(request, visit, activity)
    return go_to(reverse("home"), _("The activity is ready for students."))


def _offer(request: HttpRequest, visit: Visit) -> dict[str, Any]:
    source = sources.find(visit, request.GET.get("problem", ""))
    data = request.POST if request.method == "POST" else None
    form = AddForm(data, activity=source.activity or Activity(), has_question=source.problem.answer is not None)
    return {"source": source, "form": form}


def _return_to_lms(request: HttpRequest, visit: Visit, activity: Activity) -> HttpResponse:
    address, jwt = response_form(
        visit.launch,
        title=activity.problem.title,
        custom={KEY_PARAMETER: activity.key},
        points=None if activity.grading == Activity.Grading.NONE else activity.points,
    )
    return show(request, visit, "feedback/authoring/returning.html", address=address, jwt=jwt)
