"""Admins' accounts. Every admin may do everything."""

from ipaddress import ip_address

from django.conf import settings
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm, UserCreationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from forethought.admin_area.pages import Action, audit, done, posted, show


def accounts(request: HttpRequest) -> HttpResponse:
    form: UserCreationForm[User] = UserCreationForm(posted(request))
    del form.fields["username"].widget.attrs["autofocus"]
    if form.is_valid():
        audit(request, Action.ACCOUNT_SET, form.save())
        return done(request, _("The account was made."), "accounts")
    return show(request, "accounts", accounts=User.objects.order_by("username"), form=form)


@require_POST
def remove_account(request: HttpRequest, pk: int) -> HttpResponse:
    # Nobody removes their own, so one always remains.
    account = get_object_or_404(User.objects.exclude(username=request.user.get_username()), pk=pk)
    audit(request, Action.ACCOUNT_REMOVED, account)
    account.delete()
    return done(request, _("The account was removed."), "accounts")


def change_password(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = PasswordChangeForm(request.user, posted(request))
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        audit(request, Action.ACCOUNT_SET, request.user)
        return done(request, _("Your password was changed."), "accounts")
    return show(request, "form", title=_("Change your password"), form=form)


def client_address(request: HttpRequest) -> str:
    """Whom sign-in attempts are counted against. Only the end of X-Forwarded-For is the proxies' own word."""
    addresses = [*request.headers.get("X-Forwarded-For", "").split(","), request.META.get("REMOTE_ADDR", "")]
    try:
        return str(ip_address(addresses[-1 - settings.PROXIES].strip()))
    except (IndexError, ValueError):
        return addresses[-1]
