"""The two requests of a launch."""

import secrets
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from lti.causes import Refused
from lti.claims import text
from lti.framing import frameable
from lti.launching import binding
from lti.launching.admission import admit
from lti.launching.login import begin, parameters
from lti.launching.verification import Message
from lti.models import Launch, LaunchFailure, Login, Registration
from lti.outbound import origin_of
from lti.sessions import LOGIN_LIMIT

# It answers 403 if the link names an activity that the registration does not have.
OnLaunch = Callable[[HttpRequest, Launch, str], HttpResponse]

# For each registration, and for requests that name none, so that junk cannot push out an LMS's real failures.
FAILURES_KEPT = 200


@csrf_exempt
@never_cache
@frameable
def login(request: HttpRequest) -> HttpResponse:
    secret = secrets.token_urlsafe(32)
    try:
        begun, auth_url = begin(request, secret)
    except Refused as refusal:
        return _refuse(request, refusal, None)
    if binding.may_be_framed(request):
        # Moodle answers an authentication request only once, so the page must learn now whether the secret was kept.
        context = {"auth_url": auth_url, "probe": binding.PROBE, "parameters": parameters(request), "secret": secret}
        response = render(request, "lti/login.html", context | _storage(begun))
    else:
        response = HttpResponseRedirect(auth_url)
    binding.bind(response, begun, secret)
    return response


@csrf_exempt
@never_cache
@frameable
def launch(request: HttpRequest, on_launch: OnLaunch) -> HttpResponse:
    if request.method != "POST":
        # Moodle fetches this address whenever an admin saves the tool, which is no failure to show to anyone.
        return render(request, "lti/refused.html", {"failure": LaunchFailure(cause="incomplete")}, status=400)
    logins = Login.objects.filter(state=text(request.POST.get("state")), created_at__gt=timezone.now() - LOGIN_LIMIT)
    begun = logins.select_related("registration").first()
    try:
        if "error" in request.POST:
            raise Refused("lms_error", text(request.POST["error"], 64))
        if not request.POST.get("id_token") or not request.POST.get("state"):
            raise Refused("incomplete")
        if begun is None:
            raise Refused("stale")
        if not binding.is_bound(request, begun):
            if begun.storage_target and "secret" not in request.POST:
                return render(
                    request, "lti/read_storage.html", {"id_token": request.POST["id_token"]} | _storage(begun)
                )
            raise Refused("other_browser")
        claims = Message(request, begun).claims()
        # Of two requests that race with one message, only one deletes the row.
        if not logins.delete()[0]:
            raise Refused("stale")
        opened, token = admit(begun.registration, claims)
    except Refused as refusal:
        return _refuse(request, refusal, begun.registration if begun else None)
    response = on_launch(request, opened, token)
    if response.status_code == 403:
        _note(Refused("unknown_link", f"course {opened.member.course}"), begun.registration)
    binding.release(response, begun)
    return response


def _storage(begun: Login) -> dict[str, object]:
    return {"state": begun.state, "frame": begun.storage_target, "origin": origin_of(begun.registration.auth_url)}


def _refuse(request: HttpRequest, refusal: Refused, registration: Registration | None) -> HttpResponse:
    return render(request, "lti/refused.html", {"failure": _note(refusal, registration)}, status=400)


def _note(refusal: Refused, registration: Registration | None) -> LaunchFailure:
    failure = LaunchFailure.objects.create(registration=registration, cause=refusal.cause, detail=text(refusal.detail))
    newest_first = LaunchFailure.objects.filter(registration=registration).order_by("-pk")
    LaunchFailure.objects.filter(pk__in=newest_first.values("pk")[FAILURES_KEPT:]).delete()
    return failure
