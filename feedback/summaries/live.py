"""The server's side of `live.js`."""

import json

from django.http import HttpRequest, HttpResponse, QueryDict


def changed(message: str = "") -> HttpResponse:
    """Have the open page update itself in place, and announce `message`."""
    return HttpResponse(status=204, headers={"HX-Trigger": json.dumps({"changed": {"message": message}})})


def searched(request: HttpRequest) -> str:
    """What is in the page's search box. It may be a name, so it is never in the address, which proxies log."""
    return QueryDict(request.headers.get("Forethought-Search")).get("words", "")
