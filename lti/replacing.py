"""After a reinstall, the LMS has a new client id for the same courses and people."""

from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _

from lti.models import Course, Link, Member, Registration

# Within its parent, the field by which the LMS names each of these.
LMS_IDS: dict[type[Model], str] = {Course: "context_id", Link: "link_id", Member: "lms_id"}
# What the new registration learnt in its launches, which is more recent than what the old one knows.
REFRESHED: dict[type[Model], list[str]] = {
    Course: ["title", "roster_url"],
    Link: ["title", "lineitem_url"],
    Member: ["name"],
}


class CannotReplace(Exception):
    """Its message is for the admin. Nothing has been changed."""


@transaction.atomic
def replace_registration(old: Registration, new: Registration) -> None:
    """Move everything beneath `old` to `new`, and delete `old`. Other apps' rows are found by their foreign keys."""
    if old.pk == new.pk or old.issuer != new.issuer:
        raise CannotReplace(_("Only another registration of the same LMS, with the same issuer, can replace this one."))
    try:
        _absorb(new, old)
    except IntegrityError as error:
        raise CannotReplace(
            _(
                "An activity was set up under both registrations, and one of the two would be lost. "
                "Delete its course from the new registration, then try again."
            )
        ) from error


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
            for name in REFRESHED[type(row)]:
                setattr(row, name, getattr(twin, name) or getattr(row, name))
            row.save()
            _absorb(row, twin)
