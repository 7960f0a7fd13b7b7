"""What an LMS asks for while the tool is being installed."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_safe

from lti import configuration, keys, registering
from lti.framing import frameable


@require_safe
def jwks(request: HttpRequest) -> HttpResponse:
    return JsonResponse(keys.key_set())


@require_safe
def canvas_json(request: HttpRequest) -> HttpResponse:
    return JsonResponse(configuration.canvas_json(), json_dumps_params={"indent": 2})


@require_GET
@never_cache
@frameable
def register(request: HttpRequest) -> HttpResponse:
    sent = [request.GET.get(name, "") for name in ("invitation", "openid_configuration", "registration_token")]
    try:
        registration = registering.register(*sent)
    except registering.NotRegistered as error:
        return render(request, "lti/not_registered.html", {"explanation": error}, status=400)
    return render(request, "lti/registered.html", {"registration": registration})
