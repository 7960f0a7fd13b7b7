"""Who may do what. Every page and API call gets its course data through a `Visit`, and through nothing else."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from enum import Enum, auto
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone, translation
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from feedback.activities import current_term
from feedback.models import Activity, Term, Work
from feedback.rush import giving_way
from lti.models import Course, Launch, Member, Role
from lti.sessions import NoLaunch, launch_for

P = ParamSpec("P")


class Can(Enum):
    VIEW = auto()
    """See the problem as students first see it."""
    WORK = auto()
    """Write a strategy and answer. Staff do so to try the page, and are not counted."""
    SEE_CLASS = auto()
    LABEL = auto()
    EDIT = auto()
    """Choose and edit problems, which shows no student work."""
    RUN = auto()
    """Change settings, grades and terms; import and export."""


ABILITIES: dict[str, set[Can]] = {
    Role.INSTRUCTOR: set(Can),
    Role.ASSISTANT: {Can.VIEW, Can.WORK, Can.SEE_CLASS, Can.LABEL},
    Role.DESIGNER: {Can.VIEW, Can.WORK, Can.EDIT},
    Role.STUDENT: {Can.VIEW, Can.WORK},
    Role.OBSERVER: {Can.VIEW},
}


@dataclass(frozen=True)
class Visit:
    """A launch, and the activity that it leads to."""

    launch: Launch
    current: Term | None

    @classmethod
    def of(cls, request: HttpRequest) -> "Visit":
        # Otherwise a page that refreshes itself would keep a forgotten session alive.
        launch = launch_for(request, renew=not is_poll(request))
        return cls(launch, current_term(launch))

    @property
    def member(self) -> Member:
        return self.launch.member

    @property
    def course(self) -> Course:
        return self.launch.member.course

    @property
    def term(self) -> Term:
        if self.current is None:
            raise Http404
        return self.current

    @property
    def activity(self) -> Activity:
        return self.term.activity

    @property
    def is_student(self) -> bool:
        return self.launch.role == Role.STUDENT

    @property
    def language(self) -> str:
        return language_of(self.launch.locale)

    @property
    def can(self) -> dict[str, bool]:
        """For templates, as in `visit.can.edit`."""
        return {ability.name.lower(): self.may(ability) for ability in Can}

    def may(self, ability: Can) -> bool:
        return ability in ABILITIES.get(self.launch.role, ())

    def students(self) -> QuerySet[Member]:
        """The course's real students, less those outside the sections to which Canvas restricts this person."""
        students = Member.objects.filter(course=self.course, role=Role.STUDENT, is_test_student=False)
        if self.launch.only_sections is None:
            return students
        allowed = set(self.launch.only_sections)
        inside = [pk for pk, sections in students.values_list("pk", "sections") if allowed.intersection(sections)]
        return students.filter(pk__in=inside)

    def works(self) -> QuerySet[Work]:
        """The class's work in this term, as far as this person may see it."""
        works = Work.objects.counted().filter(term=self.term)
        return works if self.launch.only_sections is None else works.filter(member__in=self.students())


def is_poll(request: HttpRequest) -> bool:
    """Whether a page asks by itself, and not because of anything that its user did."""
    return "HTTP_FORETHOUGHT_POLL" in request.META


def language_of(locale: str) -> str:
    return "de" if locale.lower().startswith("de") else "en"


def page(
    ability: Can, *methods: str
) -> Callable[[Callable[Concatenate[HttpRequest, Visit, P], HttpResponseBase]], Callable[..., HttpResponseBase]]:
    """Make a view that takes `(request, visit)` into a launched page, for GET unless `methods` are given.

    A bearer token is never sent by the browser of its own accord, so these pages need no CSRF token.
    """

    def decorate(view: Callable[Concatenate[HttpRequest, Visit, P], HttpResponseBase]) -> Callable[..., Any]:
        @csrf_exempt
        @require_http_methods(list(methods or ["GET"]))
        @wraps(view)
        def launched(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
            try:
                visit = Visit.of(request)
            except NoLaunch:
                return refusal(_("Open this activity again from your course."), 401)
            time_zone = visit.current.activity.time_zone if visit.current else "UTC"
            with translation.override(visit.language), timezone.override(time_zone):
                try:
                    if not visit.may(ability):
                        raise PermissionDenied
                    with giving_way() if is_poll(request) else nullcontext():
                        response = view(request, visit, *args, **kwargs)
                except PermissionDenied:
                    response = refusal(_("Your role in this course does not allow this."), 403)
                except Http404:
                    response = refusal(_("This is not part of this activity, or is no longer there."), 404)
            add_never_cache_headers(response)
            return response

        return launched

    return decorate


def refusal(message: str, status: int) -> HttpResponse:
    """A message that the shell shows above whatever page is open."""
    return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
