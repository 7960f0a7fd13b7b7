"""Finding, exporting and deleting students' data."""

import re

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from forethought.admin_area.pages import ROWS_ON_A_PAGE, Action, ConfirmationForm, audit, done, posted, show
from forethought.admin_area.platforms import describe
from forethought.privacy import deleting, retention
from forethought.privacy.exporting import data_about
from lti.models import Course, Member, Registration


class SearchForm(forms.Form):
    text = forms.CharField(label=gettext_lazy("Name, pseudonym or the LMS’s id"), max_length=255)

    def matches(self) -> QuerySet[Member]:
        text = self.cleaned_data["text"]
        named = Q(*[Q(name__regex=_in_any_case(word)) for word in text.replace(",", " ").split() or [text]])
        members = Member.objects.filter(named | Q(lms_id=text) | Q(pseudonym=text.upper()))
        return members.select_related("course__registration").order_by("name", "lms_id", "pk")


def _in_any_case(word: str) -> str:
    """SQLite, and PostgreSQL in the C locale, know the case of ASCII alone, and would not find Özil by "özil"."""
    spellings = (sorted({letter, letter.lower(), letter.upper()}) for letter in word)
    return "".join(f"(?:{'|'.join(map(re.escape, letters))})" for letters in spellings)


class RetentionForm(forms.Form):
    days = forms.IntegerField(
        label=gettext_lazy("Days to keep data"),
        help_text=gettext_lazy("At least 30. Leave it empty to keep data until someone deletes it."),
        min_value=30,
        max_value=36_500,
        required=False,
    )


def students(request: HttpRequest) -> HttpResponse:
    """The search is posted, because a name in an address would reach the proxy's log."""
    form = SearchForm(posted(request))
    found = list(form.matches()[: ROWS_ON_A_PAGE + 1]) if form.is_valid() else []
    return show(
        request,
        "students",
        form=form,
        members=found[:ROWS_ON_A_PAGE],
        has_more=len(found) > ROWS_ON_A_PAGE,
        days=retention.retention_days(),
    )


@require_POST
def export_student(request: HttpRequest, pk: int) -> HttpResponse:
    member, everywhere = _person(pk)
    response = JsonResponse(data_about(everywhere), json_dumps_params={"indent": 1, "ensure_ascii": False})
    response["Content-Disposition"] = str(content_disposition_header(True, f"forethought-{member.pseudonym}.json"))
    audit(request, Action.STUDENT_EXPORTED, _unnamed(member))
    return response


def delete_student(request: HttpRequest, pk: int) -> HttpResponse:
    member, everywhere = _person(pk)
    form = ConfirmationForm(request, member.pseudonym)
    if form.is_valid():
        audit(request, Action.STUDENT_DELETED, _unnamed(member))
        deleting.delete_members(everywhere)
        return done(request, _("The person and their work were deleted."), "students")
    explanation = _(
        "This deletes their name, drafts, answers and the labels on their drafts in these courses: %s. "
        "Scorers that learnt from their text are built again. Grades that are already in the LMS stay there."
    ) % ", ".join(str(each.course) for each in everywhere.select_related("course"))
    return _ask_to_delete(request, member.display_name, explanation, form)


def delete_course(request: HttpRequest, pk: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=pk)
    form = ConfirmationForm(request, str(course))
    if form.is_valid():
        audit(request, Action.COURSE_DELETED, f"{course}, {course.registration}")
        deleting.delete_course(course)
        return done(request, _("The course was deleted."), "platform", course.registration_id)
    explanation = _(
        "This deletes the course’s people, their work, its labels and its imported answers. Its problems stay, so that "
        "copies of the course go on working. Grades that are already in the LMS stay there."
    )
    return _ask_to_delete(request, course, explanation, form)


def delete_platform(request: HttpRequest, pk: int) -> HttpResponse:
    registration = get_object_or_404(Registration, pk=pk)
    form = ConfirmationForm(request, registration.name)
    if form.is_valid():
        audit(request, Action.PLATFORM_DELETED, describe(registration))
        deleting.delete_platform(registration)
        return done(request, _("The platform was deleted."), "platforms")
    explanation = _(
        "This deletes all of its courses, problems, people and work, and its links stop working. "
        "If you have installed the tool again in this LMS, replace the registration instead."
    )
    return _ask_to_delete(request, registration, explanation, form)


def set_retention(request: HttpRequest) -> HttpResponse:
    form = RetentionForm(posted(request), initial={"days": retention.retention_days()})
    warning = None
    if form.is_valid():
        days = form.cleaned_data["days"]
        people, works = (rows.count() for rows in retention.overdue(days)) if days else (0, 0)
        if not (people or works) or request.POST.get("confirmed") == str(days):
            retention.set_retention_days(days)
            audit(request, Action.RETENTION_SET, days or "∞")
            return done(request, _("The retention period was saved."), "students")
        warning = {"days": str(days), "people": people, "works": works}
    return show(request, "retention", form=form, warning=warning)


def _person(pk: int) -> tuple[Member, QuerySet[Member]]:
    """A member, and the same person in every course of their platform."""
    member = get_object_or_404(Member, pk=pk)
    return member, Member.objects.filter(course__registration=member.course.registration_id, lms_id=member.lms_id)


def _unnamed(member: Member) -> str:
    return f"{member.pseudonym}, {member.course.registration}"


def _ask_to_delete(request: HttpRequest, what: object, explanation: str, form: ConfirmationForm) -> HttpResponse:
    return show(request, "form", title=_("Delete “%s”") % what, explanation=explanation, form=form, is_final=True)
