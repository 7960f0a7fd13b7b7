"""The practice LMS's keys, grade service and roster service."""

import json
from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any

import jwt
from django.core import signing
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from forethought.practice import messages
from forethought.practice.models import Assignment, Key, Person, Score
from lti.vocabulary import RESULT_SCOPE, ROSTER_SCOPE, SCORE_SCOPE

View = Callable[..., HttpResponse]
TOKEN_SECONDS = 3600


def jwks(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"keys": [Key.objects.get().public_jwk]})


@csrf_exempt
@require_POST
def token(request: HttpRequest) -> HttpResponse:
    try:
        messages.from_tool(request.POST.get("client_assertion", ""), messages.service_url("token"))
    except jwt.PyJWTError:
        return JsonResponse({"error": "invalid_client"}, status=400)
    access_token = signing.dumps(request.POST.get("scope", "").split(), salt=__name__)
    return JsonResponse({"access_token": access_token, "token_type": "Bearer", "expires_in": TOKEN_SECONDS})


def needs(scope: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @csrf_exempt
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
            access_token = request.headers.get("Authorization", "").removeprefix("Bearer ")
            try:
                scopes = signing.loads(access_token, salt=__name__, max_age=TOKEN_SECONDS)
            except signing.BadSignature:
                return HttpResponse(status=401)
            return view(request, **arguments) if scope in scopes else HttpResponse(status=403)

        return guarded

    return decorate


@needs(SCORE_SCOPE)
@require_POST
@transaction.atomic
def scores(request: HttpRequest, pk: int) -> HttpResponse:
    sent = json.loads(request.body)
    assignment = get_object_or_404(Assignment, pk=pk)
    student = get_object_or_404(Person, lms_id=sent["userId"], is_instructor=False)
    timestamp = datetime.fromisoformat(sent["timestamp"])
    if assignment.scores.filter(person=student, timestamp__gte=timestamp).exists():
        return HttpResponse(status=409)
    points = sent["scoreGiven"] / sent["scoreMaximum"] * assignment.points
    Score.objects.update_or_create(
        assignment=assignment, person=student, defaults={"points": points, "timestamp": timestamp}
    )
    return HttpResponse(status=204)


@needs(RESULT_SCOPE)
def results(request: HttpRequest, pk: int) -> HttpResponse:
    assignment = get_object_or_404(Assignment, pk=pk)
    found = assignment.scores.select_related("person")
    if "user_id" in request.GET:
        found = found.filter(person__lms_id=request.GET["user_id"])
    listed = [
        {"userId": score.person.lms_id, "resultScore": score.points, "resultMaximum": assignment.points}
        for score in found
    ]
    return JsonResponse(listed, safe=False)


@needs(ROSTER_SCOPE)
def members(request: HttpRequest) -> HttpResponse:
    listed = [
        {"user_id": person.lms_id, "name": person.name, "roles": messages.roles_of(person)}
        for person in Person.objects.all()
    ]
    return JsonResponse({"context": messages.COURSE, "members": listed})
