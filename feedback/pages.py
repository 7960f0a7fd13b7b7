"""What launched views answer with."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import number_format
from django.utils.translation import gettext

from feedback.access import Visit
from scoring.messages import Message


def show(request: HttpRequest, visit: Visit, template: str, status: int = 200, **context: Any) -> HttpResponse:
    """A page or a part of one. The shell also shows status 422, which is for a form with errors."""
    return render(request, template, {"visit": visit, **context}, status=status)


def go_to(path: str, message: str = "") -> HttpResponse:
    """Have the shell open another page, and announce `message` there."""
    return HttpResponse(status=204, headers={"HX-Trigger": json.dumps({"go": {"path": path, "message": message}})})


def translated(text: str) -> str:
    """What `scoring` says of a file, in the page's language. Other text, such as a field's name, stays as it is."""
    if not isinstance(text, Message):
        return text
    return text.translated(gettext, lambda count: number_format(count, force_grouping=True))
