from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from lti.framing import frameable


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's own page may not be framed, so in an outage a student would see only "refused to connect"."""
    return _apology() if request.path.startswith("/admin/") else frameable(_apology)()


def _apology() -> HttpResponse:
    # Without the request, because the database may be down and its user cannot be looked up.
    return HttpResponse(render_to_string("server_error.html"), status=500)
