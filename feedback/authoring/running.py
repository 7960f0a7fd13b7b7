"""An activity's settings, and the start of a new term."""

import hashlib
from copy import copy
from datetime import datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from feedback import grading
from feedback.access import Can, Visit, page
from feedback.activities import start_new_term
from feedback.authoring.forms import GradingForm
from feedback.authoring.lowering import lowered_by
from feedback.models import Activity, Term, Work
from feedback.pages import go_to, show
from lti.models import GradeDelivery

TIMES = ("opens_at", "closes_at")
AFFECT_GRADES = ("grading", "points", "answer_percent", "least_words", "reveal", "closes_at")


@cache
def _zones() -> dict[str, str]:
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return {name: name.replace("_", " ") for name in ["UTC", *names]}


class LocalTime(forms.DateTimeField):
    """A time as clocks show it in the current zone."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    default_error_messages = {"invalid": _("Give a date and a time between the years 2000 and 2100, or neither.")}

    def to_python(self, value: Any) -> datetime | None:
        try:
            moment = super().to_python(value)
        except ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            message = _("The clocks change that night, so this time comes twice or never. Choose another.")
            raise ValidationError(message) from None
        if moment and not 2000 <= moment.year <= 2100:
            raise ValidationError(self.error_messages["invalid"])
        return moment


class SettingsForm(GradingForm):
    opens_at = LocalTime(label=_("Opens"), required=False)
    closes_at = LocalTime(label=_("Closes"), required=False)
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zones)
    reveal = forms.ChoiceField(
        label=_("Show the model strategy and the right answer"), choices=Activity.Reveal, widget=forms.RadioSelect
    )
    hints = forms.ChoiceField(
        label=_("Hints"),
        help_text=_(
            "With hints for a random half, you can measure what they do. Every draft is still kept and counted."
        ),
        choices=Activity.Hints,
        widget=forms.RadioSelect,
    )
    max_checks = forms.IntegerField(
        label=_("Checks for each student"),
        help_text=_("Leave this empty for no limit. After the last check, a student can still hand in drafts."),
        required=False,
        min_value=1,
        max_value=200,
    )
    least_words = forms.IntegerField(
        label=_("Least number of words for credit"),
        help_text=_("Words pasted from the problem or a hint do not count. Raising this takes nobody’s credit away."),
        min_value=1,
        max_value=500,
    )

    def __init__(self, data: Any, term: Term) -> None:
        activity, times = term.activity, {name: getattr(term, name) for name in TIMES}
        super().__init__(data, activity=activity, has_question=activity.problem.answer is not None, initial=times)

    def full_clean(self) -> None:
        zone = self.data.get("time_zone")
        with timezone.override(ZoneInfo(zone if zone in _zones() else "UTC")):
            super().full_clean()

    def clean(self) -> None:
        super().clean()
        opens_at, closes_at = (self.cleaned_data.get(name) for name in TIMES)
        if opens_at and closes_at and closes_at <= opens_at:
            self.add_error("closes_at", _("The closing time must come after the opening time."))

    def applied_to(self, term: Term) -> Term:
        """An unsaved copy of the term and its activity, with these settings."""
        proposed = copy(term)
        proposed.activity = copy(term.activity)
        self.apply(proposed.activity)
        proposed.opens_at, proposed.closes_at = (self.cleaned_data[name] for name in TIMES)
        return proposed


@page(Can.RUN, "GET", "POST")
def settings(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method == "GET":
        return _show(request, visit, SettingsForm(None, visit.term))
    with transaction.atomic():
        term = visit.term
        term.activity = Activity.objects.select_for_update(no_key=True).get(pk=term.activity_id)
        term.refresh_from_db(fields=TIMES)
        form, before = SettingsForm(request.POST, term), _state(term)
        if not form.is_valid():
            return _show(request, visit, form, 422, seen=request.POST.get("seen", ""))
        changed = {name for name, value in form.cleaned_data.items() if value != before[name]}
        if changed and request.POST.get("seen") != _fingerprint(term):
            differing = [form[name].label for name in form.fields if name in changed]
            return _show(request, visit, form, 422, differing=differing)
        proposed, affects_grades = form.applied_to(term), not changed.isdisjoint(AFFECT_GRADES)
        is_confirmed = request.POST.get("confirmed") == _fingerprint(proposed)
        if affects_grades and not is_confirmed and (lowered := lowered_by(visit, proposed)):
            return _show(request, visit, form, 422, lowered=lowered, proposed=_fingerprint(proposed))
        proposed.activity.save(update_fields=Activity.SETTINGS)
        proposed.save(update_fields=TIMES)
        if affects_grades:
            grading.regrade(proposed)
    return go_to(reverse("settings"), str(_("The settings are saved.")))


@page(Can.RUN, "GET", "POST")
def new_term(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method == "POST":
        # A double click, or a page left open, must not end the term that has only just begun.
        if request.POST.get("term") != str(visit.term.pk):
            return go_to(reverse("settings"), str(_("A new term had already been started.")))
        start_new_term(visit.term)
        return go_to(reverse("settings"), str(_("The new term has started. Set its dates here.")))
    undelivered = GradeDelivery.objects.filter(link=visit.launch.link).exclude(status=GradeDelivery.Status.SENT)
    students = Work.objects.counted().filter(term=visit.term, draft_count__gt=0).count()
    return show(request, visit, "feedback/authoring/new_term.html", students=students, undelivered=undelivered.count())


def _state(term: Term) -> dict[str, Any]:
    settings = {name: getattr(term.activity, name) for name in Activity.SETTINGS}
    return settings | {name: getattr(term, name) for name in TIMES}


def _fingerprint(term: Term) -> str:
    """By this, a form shows whether it was opened before someone else's change, and which settings it confirms."""
    return hashlib.sha256(repr((term.pk, _state(term))).encode()).hexdigest()[:16]


def _show(request: HttpRequest, visit: Visit, form: SettingsForm, status: int = 200, **context: Any) -> HttpResponse:
    term, activity = visit.term, visit.activity
    context.setdefault("seen", _fingerprint(term))
    has_no_zone = not form.is_bound and activity.time_zone == "UTC" and not (term.opens_at or term.closes_at)
    has_key = bool(activity.problem.answer or activity.problem.references)
    return show(
        request,
        visit,
        "feedback/authoring/settings.html",
        status,
        form=form,
        has_no_zone=has_no_zone,
        has_no_column=activity.grading != Activity.Grading.NONE and not (activity.link and activity.link.lineitem_url),
        key_waits_for_ever=has_key and activity.reveals == Activity.Reveal.AFTER_CLOSING and term.closes_at is None,
        **context,
    )
