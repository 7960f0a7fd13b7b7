"""Django REST framework, fitted to launches: bearer tokens, the launch's language, and one shape of refusal."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone, translation
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import exceptions
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.throttling import SimpleRateThrottle
from rest_framework.views import APIView

from feedback.access import Can, Visit
from feedback.student.rules import Refused
from feedback.student.writing import LONGEST_STRATEGY
from lti.sessions import NoLaunch


class LaunchAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, Visit]:
        try:
            return None, Visit.of(request)
        except NoLaunch:
            raise exceptions.NotAuthenticated(_("Open this activity again from your course.")) from None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class LaunchScheme(OpenApiAuthenticationExtension):
    target_class = LaunchAuthentication
    name = "launchToken"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class StudentThrottle(SimpleRateThrottle):
    """By person, because a lecture hall shares one address."""

    rate = "240/min"

    def get_cache_key(self, request: Request, view: Any) -> str:
        return f"throttle-{view.visit.member.pk}-{view.visit.member.pseudonym}"


class WorkView(APIView):
    authentication_classes = [LaunchAuthentication]
    permission_classes = []
    throttle_classes = [StudentThrottle]
    visit: Visit

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        # Threads are reused, so the launch's language and time zone must end with the request.
        with translation.override(translation.get_language()), timezone.override(None):
            response = super().dispatch(request, *args, **kwargs)
        add_never_cache_headers(response)
        return response

    def check_permissions(self, request: Request) -> None:
        assert isinstance(request.auth, Visit)
        self.visit = request.auth
        translation.activate(self.visit.language)
        if not self.visit.may(Can.WORK):
            raise exceptions.PermissionDenied(_("Your role in this course does not allow this."))
        timezone.activate(self.visit.activity.time_zone)

    def read(self, serializer: type[Serializer]) -> dict[str, Any]:
        given = serializer(data=self.request.data)
        if not given.is_valid():
            if any(error.code == "max_length" for error in given.errors.get("text", ())):
                raise RequestDataTooBig
            raise Refused("invalid", " ".join(f"{field}: {errors[0]}" for field, errors in given.errors.items()))
        return given.validated_data

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, RequestDataTooBig):
            message = _("That is far too long to be saved. A strategy may have %(limit)d characters.")
            exc = Refused("too_long", message % {"limit": LONGEST_STRATEGY}, 413)
        if isinstance(exc, Refused):
            return Response({"code": exc.code, "message": exc.message}, exc.status)
        response = super().handle_exception(exc)
        response.data = {"code": response.data["detail"].code, "message": response.data["detail"]}
        return response
