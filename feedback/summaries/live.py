"""The server's side of `live.js`."""

import json

from django.http import HttpResponse


def changed(message: str = "") -> HttpResponse:
    """Have the open page update itself in place, and announce `message`."""
    return HttpResponse(status=204, headers={"HX-Trigger": json.dumps({"changed": {"message": message}})})
