"""Files into and out of the editor: figures, and whole problems as YAML."""

import base64

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from feedback.access import Can, Visit, page
from feedback.authoring import figures, sources, unsaved
from feedback.authoring.sheet import Sheet
from feedback.pages import go_to, show, translated
from scoring.figures import LARGEST_FIGURE, FigureError, check_figure
from scoring.files import read_problem, write_problem
from scoring.problem import Figure, ProblemError
from scoring.syntax import LARGEST_FILE

LARGEST = {"problem": LARGEST_FILE, "figure": LARGEST_FIGURE}
"""In bytes, for the pages that have an upload button."""


@page(Can.EDIT, "POST")
def upload_figure(request: HttpRequest, visit: Visit) -> HttpResponse:
    name, content = _uploaded(request, LARGEST_FIGURE)
    try:
        check_figure(content)
    except FigureError as error:
        faults = [("", _("The figure %(wanted)s.") % {"wanted": translated(error.wanted)})]
        return show(request, visit, "feedback/authoring/faults.html", 422, name=name, faults=faults)
    figure = Figure.model_construct(file=name[-200:], alt="", data=base64.b64encode(content).decode())
    reference = figures.keep(visit.member, figure)
    return show(request, visit, "feedback/authoring/figure.html", figure=figure, reference=reference)


@page(Can.EDIT, "POST")
def upload_problem(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The file becomes unsaved work, so that a live problem changes only through the editor's questions."""
    name, content = _uploaded(request, LARGEST_FILE)
    try:
        problem = read_problem(content)
    except ProblemError as error:
        faults = [(translated(place), translated(wanted)) for place, wanted in error.faults]
        return show(request, visit, "feedback/authoring/faults.html", 422, name=name, faults=faults)
    sheet = Sheet(unsaved.start(visit, problem), visit.member)
    if visit.current:
        unsaved.of(visit).delete()
    unsaved.keep(visit, sheet)
    if problem.figure and not problem.figure.data:
        message = _("The file is read, but its figure %(name)s is not inside it. Upload that below.")
        message %= {"name": problem.figure.file}
    else:
        message = _("The file is read. Look it over before you go on.")
    return go_to(reverse("editor", query={} if visit.current else {"unsaved": sheet.token}), message)


@page(Can.EDIT)
def download_problem(request: HttpRequest, visit: Visit) -> HttpResponse:
    reference = request.GET.get("problem")
    problem = sources.find(visit, reference).problem if reference else visit.activity.version.with_figure()
    name = f"{slugify(problem.title) or 'problem'}.yaml"
    response = HttpResponse(write_problem(problem), content_type="application/yaml; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


def _uploaded(request: HttpRequest, limit: int) -> tuple[str, bytes]:
    """One byte past the limit is enough for the reader to refuse the file."""
    file = request.FILES.get("file")
    if file is None:
        raise BadRequest
    return str(file.name), file.read(limit + 1)
