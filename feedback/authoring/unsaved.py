"""What a person has typed in the editor and not saved."""

import uuid

from django.db.models import QuerySet

from feedback.access import Visit
from feedback.authoring.sheet import Fields, Sheet, fields_of
from feedback.models import UnsavedProblem
from scoring import Problem


def of(visit: Visit) -> QuerySet[UnsavedProblem]:
    """Newest first: changes to the visit's activity, or else problems that have no link yet."""
    activity = visit.current.activity if visit.current else None
    return visit.member.unsaved_problems.filter(activity=activity).order_by("-updated_at")


def find(visit: Visit, token: str) -> UnsavedProblem | None:
    try:
        return of(visit).filter(token=uuid.UUID(token)).first()
    except ValueError:
        return None


def start(visit: Visit, problem: Problem, token: uuid.UUID | None = None) -> Fields:
    """`base` is the version that the edit starts from, by which a colleague's save is noticed."""
    base = str(visit.activity.version_id) if visit.current else ""
    return fields_of(problem, visit.member) | {"token": [str(token or uuid.uuid4())], "base": [base]}


def keep(visit: Visit, sheet: Sheet) -> None:
    values = {"fields": sheet.fields, "activity": visit.activity if sheet.value("base") else None}
    visit.member.unsaved_problems.update_or_create(token=sheet.token, defaults=values)


def forget(visit: Visit, sheet: Sheet) -> None:
    visit.member.unsaved_problems.filter(token=sheet.token).delete()
