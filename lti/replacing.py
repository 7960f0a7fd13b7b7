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
    _absorb(Registration, {old.pk: new.pk})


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


def _absorb(kind: Any, heirs: dict[int, int]) -> None:
    """Delete the rows that are keys of `heirs`. What referred to each now refers to its heir, with twins merged."""
    for relation in kind._meta.get_fields(include_hidden=True):
        if relation.concrete or not (relation.one_to_many or relation.one_to_one):
            continue
        model, parent = relation.related_model, relation.field.attname
        rows = model._base_manager
        # Most twins come from a roster and have nothing beneath them. On SQLite every student waits for this loop.
        for dropped in set(rows.filter(**{f"{parent}__in": heirs}).values_list(parent, flat=True)):
            moving, staying = (rows.filter(**{parent: pk}) for pk in (dropped, heirs[dropped]))
            if model in LMS_IDS:
                _merge_twins(*((moving, staying) if kind is Registration else (staying, moving)))
            moving.update(**{parent: heirs[dropped]})
    kind._base_manager.filter(pk__in=heirs).delete()


def _merge_twins(older: QuerySet, newer: QuerySet) -> None:
    """Of two twins the old registration's survives, with its pseudonym and the rows that others refer to."""
    lms_id = LMS_IDS[older.model]
    twins = {getattr(row, lms_id): row for row in newer}
    heirs = {}
    for row in older:
        if twin := twins.get(getattr(row, lms_id)):
            _refresh(row, twin)
            heirs[twin.pk] = row.pk
    _absorb(older.model, heirs)


def _refresh(row: Model, twin: Any) -> None:
    if isinstance(row, Link):
        grades.follow_column(row, twin.lineitem_url)
    names = [name for name in REFRESHED[type(row)] if getattr(twin, name)]
    if isinstance(row, Member) and twin.has_launched:
        names += FROM_A_LAUNCH
    if changes := {name: getattr(twin, name) for name in names if getattr(twin, name) != getattr(row, name)}:
        type(row)._base_manager.filter(pk=row.pk).update(**changes)
