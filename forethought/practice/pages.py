"""What a person sees of the practice LMS."""

from functools import partial
from urllib.parse import urlencode, urlsplit

import jwt
from csp.decorators import csp_update
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from forethought.practice import messages, setup
from forethought.practice.models import Assignment, Key, Person, Score
from lti.claims import text
from lti.configuration import tool_url
from lti.framing import frameable
from lti.vocabulary import CONTENT_ITEMS, PRESENTATION

NEW = "new"


def home(request: HttpRequest) -> HttpResponse:
    # From "localhost", a frame of 127.0.0.1 is another site's, and over plain HTTP it can keep no cookie.
    if urlsplit(request.build_absolute_uri()).hostname == "localhost" != urlsplit(settings.PRACTICE_URL).hostname:
        return redirect(messages.page_url("home"))
    return render(request, "practice/home.html", {"course": messages.COURSE, "assignments": Assignment.objects.all()})


def assignment(request: HttpRequest, pk: int) -> HttpResponseBase:
    opened = get_object_or_404(Assignment, pk=pk)
    person = get_object_or_404(Person, lms_id=text(request.GET.get("as", "student-1")))
    return _frame(request, person, str(pk), {"assignment": opened, "people": Person.objects.filter(is_playable=True)})


def add(request: HttpRequest) -> HttpResponseBase:
    return _frame(request, Person.objects.get(lms_id="instructor"), NEW, {})


def _frame(request: HttpRequest, person: Person, hint: str, context: dict) -> HttpResponseBase:
    login = {
        "iss": settings.PRACTICE_URL,
        "client_id": messages.CLIENT_ID,
        "target_link_uri": tool_url("launch"),
        "login_hint": person.lms_id,
        "lti_message_hint": hint,
    }
    context |= {"course": messages.COURSE, "person": person, "login_url": f"{tool_url('login')}?{urlencode(login)}"}
    page = partial(render, template_name="practice/frame.html", context=context)
    return csp_update({"frame-src": ["'self'", settings.PUBLIC_URL, "blob:"]})(page)(request)


@never_cache
@frameable
def auth(request: HttpRequest) -> HttpResponse:
    """Answers the tool's authentication request with a signed launch."""
    asked = {name: text(request.GET.get(name)) for name in ("login_hint", "lti_message_hint", "nonce", "state")}
    hint = asked["lti_message_hint"]
    if request.GET.get("redirect_uri") != tool_url("launch") or not (hint == NEW or hint.isdecimal()):
        return HttpResponseBadRequest()
    person = get_object_or_404(Person, lms_id=asked["login_hint"])
    claims = messages.launch_claims(person, None if hint == NEW else get_object_or_404(Assignment, pk=hint))
    # A real LMS has a language for each person. Here the browser's stands in.
    claims |= {"nonce": asked["nonce"], PRESENTATION: {"locale": get_language()}}
    id_token = messages.sign(claims, Key.objects.get())
    context = {
        "action": tool_url("launch"),
        "method": "post",
        "fields": {"id_token": id_token, "state": asked["state"]},
    }
    return render(request, "practice/onward.html", context)


@csrf_exempt
@require_POST
@frameable
def added(request: HttpRequest) -> HttpResponse:
    """Takes the tool's reply to a deep-linking request."""
    try:
        reply = messages.from_tool(request.POST.get("JWT", ""), settings.PRACTICE_URL)
    except jwt.PyJWTError:
        return HttpResponseBadRequest()
    for item in reply[CONTENT_ITEMS]:
        setup.add_assignment(item["title"], item.get("custom", {}), item.get("lineItem", {}).get("scoreMaximum"))
    context = {"action": f"{messages.page_url('home')}#activities", "method": "get", "target": "_top"}
    return render(request, "practice/onward.html", context)


def gradebook(request: HttpRequest) -> HttpResponse:
    columns = list(Assignment.objects.exclude(points=None))
    points = {(score.person_id, score.assignment_id): score.points for score in Score.objects.all()}
    rows = [
        (student, [points.get((student.pk, column.pk)) for column in columns])
        for student in Person.objects.filter(is_instructor=False)
    ]
    return render(request, "practice/gradebook.html", {"course": messages.COURSE, "columns": columns, "rows": rows})
