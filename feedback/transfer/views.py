"""The import and export page. An upload is not kept between its preview and its import: the form sends it again."""

from tempfile import TemporaryFile
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from feedback.access import Can, Visit, page, refusal
from feedback.labelling.drawing import imports_seen_by
from feedback.learning.forgetting import remove_import
from feedback.models import AuditEntry, Work
from feedback.pages import go_to, show, translated
from feedback.student.writing import LONGEST_STRATEGY
from feedback.transfer import exporting
from feedback.transfer.importing import additions, import_rows
from feedback.transfer.matching import ColumnsForm
from scoring.tables import Limits, Table, TableError, csv_lines, write_xlsx

LIMITS = Limits(megabytes=30, unpacked_megabytes=150, rows=20_000, characters=LONGEST_STRATEGY)
PREVIEWED = 5


@page(Can.RUN)
def transfer(request: HttpRequest, visit: Visit) -> HttpResponse:
    students = Count("works", filter=Q(works__in=_works(visit).filter(Q(draft_count__gt=0) | Q(answer__isnull=False))))
    return show(
        request,
        visit,
        "feedback/transfer/transfer.html",
        terms=visit.activity.terms.annotate(students=students).order_by("-pk"),
        imports=visit.activity.imports.order_by("-pk"),
        limits=LIMITS,
    )


@page(Can.RUN, "POST")
def upload(request: HttpRequest, visit: Visit, step: str) -> HttpResponse:
    """`read` suggests the columns, `preview` tries the chosen ones, and `import` imports with them."""
    if int(request.headers.get("Content-Length") or 0) > (LIMITS.megabytes + 1) * 1e6:
        return refusal(_("The file is larger than %(most)s MB. Split it.") % {"most": LIMITS.megabytes}, 413)
    file = request.FILES.get("file")
    context: dict[str, Any] = {}
    try:
        if file is None or file.file is None:
            context["fault"] = _("Choose a file first.")
        else:
            table = Table(file.file, LIMITS)
            form = context["form"] = ColumnsForm(
                table, visit.activity.problem, None if step == "read" else request.POST
            )
            context |= {"headers": table.headers, "lines": table.preview(PREVIEWED)}
            if form.is_valid() and step == "import":
                added = import_rows(visit.activity, _works(visit), form.rows(), file.name or "")
                counts = {"answers": len(added.answers), "labels": added.label_count}
                return go_to(
                    reverse("transfer"), _("Imported. New answers: %(answers)d. New labels: %(labels)d.") % counts
                )
            if form.is_valid():
                context["added"] = additions(visit.activity, _works(visit), form.rows())
    except TableError as error:
        context["fault"] = translated(error.message)
    return show(request, visit, "feedback/transfer/preview.html", 200 if "added" in context else 422, **context)


@page(Can.RUN, "POST")
def remove(request: HttpRequest, visit: Visit, import_id: int) -> HttpResponse:
    remove_import(get_object_or_404(visit.activity.imports, pk=import_id))
    return go_to(reverse("transfer"), _("The import is removed, and the detector is forgetting it."))


@page(Can.RUN)
def export(request: HttpRequest, visit: Visit, term_id: str, people: str, form: str) -> FileResponse:
    term, activity = get_object_or_404(visit.activity.terms, pk=int(term_id)), visit.activity
    imported = imports_seen_by(visit) if term == visit.term else activity.imported_answers.none()
    rows = exporting.table(activity, _works(visit).filter(term=term), imported, names=people == "names")
    # Made in full before any of it is sent, so that a failure cannot leave a file that only looks complete.
    file = TemporaryFile()  # noqa: SIM115 The response closes it.
    if form == "xlsx":
        write_xlsx(file, rows)
    else:
        file.writelines(line.encode() for line in csv_lines(rows, for_excel=True))
    file.seek(0)
    subject = f"{visit.course}: {activity.problem.title} ({people})"
    AuditEntry.record(AuditEntry.Action.WORK_EXPORTED, actor=visit.member.pseudonym, subject=subject)
    name = f"{slugify(activity.problem.title)[:60] or 'activity'}-{people}-{timezone.localdate()}.{form}"
    return FileResponse(file, as_attachment=True, filename=name)


def _works(visit: Visit) -> QuerySet[Work]:
    """Of every term."""
    return Work.objects.filter(term__activity=visit.activity, member__in=visit.students())
