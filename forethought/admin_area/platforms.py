"""The LMSs that may launch the tool, and the keys with which it signs for them."""

from django import forms
from django.db.models import Count
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from feedback.models import AuditEntry
from forethought.admin_area import reinstalling
from forethought.admin_area.pages import Action, ConfirmationForm, audit, done, page_of, posted, show
from lti import keys
from lti.configuration import values_to_copy
from lti.forms import RegistrationForm
from lti.invitations import invite, open_invitations
from lti.models import Invitation, Registration
from lti.registering import registered


class InvitationForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name of the LMS"), help_text=gettext_lazy("Only admins see this name."), max_length=255
    )


class RotationForm(forms.Form):
    at_once = forms.BooleanField(required=False)


class ReplacementForm(ConfirmationForm):
    def __init__(self, request: HttpRequest, old: Registration) -> None:
        super().__init__(request, old.name)
        choice = forms.ModelChoiceField(
            Registration.objects.filter(issuer=old.issuer).exclude(pk=old.pk).order_by("-pk"),
            label=_("The new registration"),
            help_text=_("Only another registration of the same LMS, with the same issuer, can replace this one."),
        )
        choice.label_from_instance = describe  # type: ignore[method-assign, assignment]
        self.fields = {"new": choice} | self.fields


def describe(registration: Registration) -> str:
    return f"{registration.name} ({registration.issuer}, {registration.client_id})"


@receiver(registered)
def audit_dynamic_registration(registration: Registration, **_kwargs: object) -> None:
    AuditEntry.record(Action.PLATFORM_ADDED, subject=describe(registration))


def platforms(request: HttpRequest) -> HttpResponse:
    form = InvitationForm(posted(request))
    if form.is_valid():
        invitation, url = invite(form.cleaned_data["name"])
        audit(request, Action.INVITED, invitation.name)
        return show(request, "invitation", invitation=invitation, url=url)
    return show(
        request,
        "platforms",
        form=form,
        platforms=Registration.objects.annotate(course_count=Count("courses")).order_by("name", "pk"),
        invitations=open_invitations().order_by("pk"),
    )


@require_POST
def withdraw_invitation(request: HttpRequest, pk: int) -> HttpResponse:
    invitation = get_object_or_404(Invitation, pk=pk, used_at=None)
    audit(request, Action.INVITATION_WITHDRAWN, invitation.name)
    invitation.delete()
    return done(request, _("The invitation no longer works."), "platforms")


def add_platform(request: HttpRequest) -> HttpResponse:
    form = RegistrationForm(posted(request))
    if form.is_valid():
        audit(request, Action.PLATFORM_ADDED, describe(form.save()))
        return done(request, _("The platform was added."), "platforms")
    return show(request, "add_platform", form=form, values=values_to_copy())


def platform(request: HttpRequest, pk: int) -> HttpResponse:
    registration = get_object_or_404(Registration, pk=pk)
    courses = registration.courses.annotate(people=Count("members")).order_by("title", "pk")
    return show(request, "platform", platform=registration, page=page_of(request, courses))


def change_platform(request: HttpRequest, pk: int) -> HttpResponse:
    form = RegistrationForm(posted(request), instance=get_object_or_404(Registration, pk=pk))
    if form.is_valid():
        changes = ", ".join(f"{name} = {form.cleaned_data[name]}" for name in form.changed_data)
        audit(request, Action.PLATFORM_CHANGED, f"{describe(form.save())}: {changes}")
        return done(request, _("The platform was changed."), "platform", pk)
    return show(request, "form", title=_("Change a platform"), form=form)


def replace_platform(request: HttpRequest, pk: int) -> HttpResponse:
    old = get_object_or_404(Registration, pk=pk)
    form = ReplacementForm(request, old)
    if form.is_valid():
        new = form.cleaned_data["new"]
        reinstalling.replace(old, new)
        audit(request, Action.PLATFORM_REPLACED, f"{describe(old)} → {describe(new)}")
        return done(request, _("The new registration now has the old one’s courses and work."), "platforms")
    explanation = _(
        "If you had to install the tool again in the same LMS, choose the new registration here. It takes over every "
        "course, problem and student’s work of this one. Never choose another school’s: its people would see this work."
    )
    return show(request, "form", title=_("Replace “%s”") % old, explanation=explanation, form=form, is_final=True)


def signing_keys(request: HttpRequest) -> HttpResponse:
    form = RotationForm(posted(request))
    if form.is_valid():
        published = [entry.key for entry in keys.overview()]
        if (key := keys.rotate(at_once=form.cleaned_data["at_once"])) in published:
            return done(request, _("A new key is already waiting to sign, so no other was made."), "keys")
        audit(request, Action.KEY_ROTATED, key.kid)
        return done(request, _("A new key is published. Nothing has to be changed in any LMS."), "keys")
    return show(request, "keys", keys=keys.overview(), form=form)
