"""The page that a launch ends at. It holds no course data: its script fetches that with the launch's token."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_safe

from feedback.access import Can, Visit, language_of, page
from feedback.activities import UnknownKey, bind
from feedback.grading import notice_column
from feedback.pages import show
from lti import sessions
from lti.framing import frameable
from lti.models import Launch


def on_launch(request: HttpRequest, launch: Launch, token: str) -> HttpResponse:
    try:
        term = bind(launch)
    except UnknownKey:
        launch.delete()
        with translation.override(language_of(launch.locale)):
            return render(request, "feedback/unknown_link.html", status=403)
    if term and launch.link:
        notice_column(term, launch.link)
    person = salted_hmac("person", f"{launch.member.course.registration_id}/{launch.member.lms_id}").hexdigest()
    return _shell(request, launch.pk, launch.locale, token=token, person=person)


@require_safe
@frameable
def reopen(request: HttpRequest, launch_id: UUID) -> HttpResponse:
    """The shell after a reload. The browser has the token, or else the page offers a relaunch."""
    locale = Launch.objects.filter(pk=launch_id).values_list("locale", flat=True).first()
    return _shell(request, launch_id, locale or translation.get_language() or "")


def _shell(request: HttpRequest, launch_id: UUID, locale: str, **secrets: str) -> HttpResponse:
    with translation.override(language_of(locale)):
        response = render(request, "feedback/shell.html", {"launch_id": launch_id, **secrets})
    add_never_cache_headers(response)
    return response


@page(Can.VIEW)
def home(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Each person's first page."""
    if visit.current is None:
        return redirect("picker") if visit.may(Can.EDIT) else show(request, visit, "feedback/not_ready.html")
    if visit.may(Can.SEE_CLASS):
        return redirect("summary")
    return redirect("editor" if visit.may(Can.EDIT) else "student")


@page(Can.VIEW, "POST")
def sign_out(request: HttpRequest, visit: Visit) -> HttpResponse:
    sessions.end(visit.launch)
    return HttpResponse(status=204)
