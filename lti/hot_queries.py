"""Reads and writes that every request makes. Building and planning one costs several times as much as running it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

import psycopg
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)

# Stands for the first argument while the SQL is made. The others follow on from it.
PLACEHOLDER = 1_987_654_321


class HotQuery(Generic[Row]):
    """Decorates a function from ids and strings to a queryset. A call gives the rows, by SQL that was made once.

    The function may use its arguments only as values to filter by.
    """

    def __init__(self, build: Callable[..., QuerySet[Row]]) -> None:
        self._build = build
        self._compiled: Any = None

    def __call__(self, *arguments: int | str) -> list[Row]:
        placeholders = [type(value)(PLACEHOLDER + place) for place, value in enumerate(arguments)]
        self._compiled = self._compiled or self._compile(placeholders)
        compiler, sql, parameters, converters, make = self._compiled
        given = dict(zip(placeholders, arguments, strict=True))
        rows = _execute(sql, [given.get(value, value) for value in parameters]).fetchall()
        return list(map(make, compiler.apply_converters(rows, converters)))

    def first(self, *arguments: int | str) -> Row | None:
        return next(iter(self(*arguments)), None)

    def _compile(self, placeholders: list[int | str]) -> tuple[Any, ...]:
        compiler: Any = self._build(*placeholders).query.get_compiler(connection.alias)
        sql, parameters = compiler.as_sql()
        assert set(placeholders) <= set(parameters), "An argument does not reach the SQL unchanged"
        columns = [column for column, *_ in compiler.select]
        return compiler, sql, parameters, compiler.get_converters(columns), _maker(compiler.klass_info, columns)


def insert(row: Row) -> Row:
    """As `row.save()` for a new row with a numbered id, but with no signals."""
    sql, fields = _insertion(type(row))
    cursor = _execute(sql, _values(row, fields))
    row.pk = cursor.fetchall()[0][0] if cursor.description else cursor.lastrowid
    row._state.adding, row._state.db = False, connection.alias
    return row


def update(row: Model, *names: str, **unchanged: str) -> bool:
    """Store the named fields, if the stored row still has the `unchanged` values. Whether it did."""
    sql, fields = _updating(type(row), names, tuple(unchanged))
    return bool(_execute(sql, [*_values(row, fields), row.pk, *unchanged.values()]).rowcount)


def _maker(table: dict[str, Any], columns: list[Any]) -> Callable[[Sequence[Any]], Any]:
    """From a line of results to an object and those selected with it. `table` is a compiler's `klass_info`."""
    model, places = table["model"], table["select_fields"]
    names = [columns[at].target.attname for at in places]
    key, own, alias = places[names.index(model._meta.pk.attname)], slice(places[0], places[-1] + 1), connection.alias
    joined = [(other["local_setter"], _maker(other, columns)) for other in table.get("related_klass_infos", ())]

    def make(line: Sequence[Any]) -> Any:
        if line[key] is None:
            return None
        row = model.from_db(alias, names, line[own])
        for attach, make_other in joined:
            attach(row, make_other(line))
        return row

    return make


@cache
def _insertion(model: Any) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    returning = ' RETURNING "id"' * connection.features.can_return_columns_from_insert
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({marks}){returning}', fields


@cache
def _updating(model: Any, names: tuple[str, ...], conditions: tuple[str, ...]) -> tuple[str, list[Any]]:
    def equals(name: str) -> str:
        return f'"{model._meta.get_field(name).column}" = %s'

    changes, where = ", ".join(map(equals, names)), " AND ".join(map(equals, ("id", *conditions)))
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE {where}', list(map(model._meta.get_field, names))


def _values(row: Model, fields: list[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look this up anew for each field.
    return [field.get_db_prep_save(field.pre_save(row, row._state.adding), database) for field in fields]


def _execute(sql: str, parameters: list[Any]) -> Any:
    cursor = connection.cursor()
    database = cursor.db
    if database.vendor == "postgresql":
        # Django's own cursor writes values into the SQL, so the server could not keep the plan. One that is kept
        # for its statement also remembers how to convert each column.
        kept = vars(database).setdefault("hot_cursors", {})
        if sql not in kept or kept[sql].connection is not database.connection:
            kept[sql] = psycopg.Cursor(database.connection)
        cursor.cursor = kept[sql]
    cursor.execute(sql, parameters)
    return cursor
