"""Everything that is stored about one person."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import CASCADE, BinaryField, Model, QuerySet
from django.db.models.deletion import get_candidate_relations_to_delete

from feedback.models import Work
from lti.models import Member

SECRETS = {"token_hash"}


def data_about(members: QuerySet[Member]) -> dict[str, list[dict[str, Any]]]:
    """The rows, by table, that deleting these members would delete. So no table can be left out by mistake."""
    tables: dict[str, dict[Any, dict[str, Any]]] = defaultdict(dict)
    for rows in _with_dependants(members):
        options = rows.model._meta
        columns = [
            field.attname
            for field in options.concrete_fields
            if field.name not in SECRETS and not isinstance(field, BinaryField)
        ]
        for row in rows.order_by("pk").values(*columns):
            tables[str(options.verbose_name)][row[options.pk.attname]] = row
    problems = Work.objects.filter(member__in=members).values_list(
        "term_id", "member__course__title", "term__activity__version__title"
    )
    titles = [{"term_id": term, "course": course, "problem": problem} for term, course, problem in problems]
    return {name: list(rows.values()) for name, rows in tables.items()} | {"titles": titles}


def _with_dependants(rows: QuerySet[Any], above: tuple[type[Model], ...] = ()) -> Iterator[QuerySet[Any]]:
    yield rows
    for relation in get_candidate_relations_to_delete(rows.model._meta):
        field: Any = relation.field  # type: ignore[attr-defined]
        if field.remote_field.on_delete is CASCADE and field.model not in above:
            dependants = field.model._base_manager.filter(**{f"{field.name}__in": rows})
            yield from _with_dependants(dependants, (*above, rows.model))
