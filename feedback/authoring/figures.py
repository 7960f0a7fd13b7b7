"""The figures that a person has open in the editor."""

import hashlib
from datetime import timedelta

from django.utils import timezone

from lti.models import Member
from scoring.problem import Figure

KEPT_FOR = timedelta(days=7)


def keep(member: Member, figure: Figure) -> str:
    """The id by which the editor's form names the figure."""
    digest = hashlib.sha256(f"{figure.file}/{figure.data}".encode()).hexdigest()
    same = member.kept_figures.filter(digest=digest)
    same.update(used_at=timezone.now())
    if pk := same.values_list("pk", flat=True).first():
        return str(pk)
    _forget_unused(member)
    return str(member.kept_figures.create(digest=digest, name=figure.file, data=figure.data).pk)


def kept(member: Member, reference: str) -> Figure | None:
    """Without its description, which is a field of the form."""
    row = member.kept_figures.filter(pk=reference[:30]).first() if reference.isdecimal() else None
    return Figure.model_construct(file=row.name, alt="", data=row.data) if row else None


def _forget_unused(member: Member) -> None:
    named = member.unsaved_problems.values_list("fields__figure__0", flat=True)
    old = member.kept_figures.filter(used_at__lt=timezone.now() - KEPT_FOR)
    old.exclude(pk__in=[str(pk)[:30] for pk in named if str(pk).isdecimal()]).delete()
