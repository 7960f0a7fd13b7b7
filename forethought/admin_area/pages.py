"""What the admin area's pages share."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache

from feedback.models import AuditEntry

Action = AuditEntry.Action
ROWS_ON_A_PAGE = 50


def for_admins(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    return never_cache(login_required(view))


def show(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    return render(request, f"admin_area/{template}.html", context)


def posted(request: HttpRequest) -> Any:
    """A form's data, or None so that it is shown blank."""
    return request.POST if request.method == "POST" else None


def page_of(request: HttpRequest, rows: QuerySet[Any]) -> Page:
    return Paginator(rows, ROWS_ON_A_PAGE).get_page(request.GET.get("page"))


def audit(request: HttpRequest, action: AuditEntry.Action, subject: object = "") -> None:
    AuditEntry.record(action, actor=request.user.get_username(), subject=subject)


def done(request: HttpRequest, message: str, page: str, *arguments: object) -> HttpResponse:
    messages.success(request, message)
    return redirect(f"admin_area:{page}", *arguments)


class ConfirmationForm(forms.Form):
    """Asks for a name to be typed before something that cannot be undone."""

    confirmation = forms.CharField(label=gettext_lazy("Confirm"), widget=forms.TextInput({"autocomplete": "off"}))

    def __init__(self, request: HttpRequest, name: str) -> None:
        super().__init__(posted(request))
        self.name = name
        self.fields["confirmation"].help_text = self.request_to_type = _("To confirm, type: %s") % name

    def clean_confirmation(self) -> None:
        if self.cleaned_data["confirmation"].casefold().split() != self.name.casefold().split():
            raise forms.ValidationError(self.request_to_type)
