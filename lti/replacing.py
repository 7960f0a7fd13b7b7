"""After a reinstall, the LMS has a new client id for the same courses and people."""

from typing import Any

from django.db import transaction
from django.db.models import Model, QuerySet

from lti import grades
from lti.models import Course, GradeDelivery, Link, Member, Registration

# Within its parent, the field by which the LMS names each of these.
LMS_IDS: dict[type[Model], str] = {Course: "context_id", Link: "link_id", Member: "lms_id"}
# What the new registration learnt in its launches, which is more recent than what the old one knows.
REFRESHED: dict[type[Model], list[str]] = {
    Course: ["title", "roster_url"],
    Link: ["title", "lineitem_url"],
    Member: ["name", "sections"],
}
# A roster knows these less well than any launch. With a stale `last_seen_at`, retention would delete recent work.
FROM_A_LAUNCH = ["role", "active", "has_launched", "last_seen_at"]


@transaction.atomic
def replace_registration(old: Registration, new: Registration) -> None:
    """Move everything beneath `old` to `new`, and delete `old`.

    Other apps' rows are found by their foreign keys. The caller must first settle any that would clash on one link.
    """
    if old.pk == new.pk or old.issuer != new.issuer:
        raise ValueError("Only another registration with the same issuer can replace one.")
    _merge_grades(old, new)
    _absorb(new, old)


def _merge_grades(old: Registration, new: Registration) -> None:
    older, newer = _grades_of(old), _grades_of(new)
    for place in older.keys() & newer.keys():
        grades.keep_better(older[place], newer[place])


def _grades_of(registration: Registration) -> dict[tuple[str, str, str], GradeDelivery]:
    rows = GradeDelivery.objects.filter(link__course__registration=registration)
    return {
        (row.link.course.context_id, row.link.link_id, row.member.lms_id): row
        for row in rows.select_related("link__course", "member")
    }


def _absorb(kept: Model, dropped: Model) -> None:
    """Point every row that refers to `dropped` at `kept`, merging the rows that stand for one thing in the LMS."""
    for relation in dropped._meta.get_fields(include_hidden=True):
        if relation.concrete or not (relation.one_to_many or relation.one_to_one):
            continue
        model: Any = relation.related_model
        parent = relation.field.name  # type: ignore[union-attr]
        moving, staying = (model._base_manager.filter(**{parent: row}) for row in (dropped, kept))
        if model in LMS_IDS:
            _merge_twins(moving, staying, LMS_IDS[model], kept_is_newer=isinstance(kept, Registration))
        moving.update(**{parent: kept})
    dropped.delete()


def _merge_twins(moving: QuerySet, staying: QuerySet, lms_id: str, *, kept_is_newer: bool) -> None:
    """Of two twins the old registration's survives, with its pseudonym and the rows that others refer to."""
    older, newer = (moving, staying) if kept_is_newer else (staying, moving)
    twins = {getattr(row, lms_id): row for row in newer}
    for row in older:
        if twin := twins.get(getattr(row, lms_id)):
            _refresh(row, twin)
            _absorb(row, twin)


def _refresh(row: Model, twin: Any) -> None:
    if isinstance(row, Link):
        grades.follow_column(row, twin.lineitem_url)
    for name in REFRESHED[type(row)]:
        setattr(row, name, getattr(twin, name) or getattr(row, name))
    if isinstance(row, Member) and twin.has_launched:
        for name in FROM_A_LAUNCH:
            setattr(row, name, getattr(twin, name))
    row.save()
