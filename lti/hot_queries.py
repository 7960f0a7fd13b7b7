"""Reads that every request makes. Building and planning such a query costs several times as much as running it."""

from collections.abc import Callable
from copy import copy
from typing import Any, Generic, TypeVar

import psycopg
from django.db import connection
from django.db.models import Model, QuerySet
from django.db.models.query import ModelIterable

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
        query, compiler, sql, parameters = self._compiled
        given = dict(zip(placeholders, arguments, strict=True))
        rows = _fetch(sql, [given.get(value, value) for value in parameters])
        # Django makes the objects, from copies that hand it these rows. The originals are shared between threads.
        query, compiler = copy(query), copy(compiler)
        compiler.connection, compiler.execute_sql = connection, lambda *_, **__: [rows]
        query.get_compiler = lambda **_: compiler
        return list(ModelIterable(QuerySet(query.model, query)))

    def first(self, *arguments: int | str) -> Row | None:
        return next(iter(self(*arguments)), None)

    def _compile(self, placeholders: list[int | str]) -> tuple[Any, ...]:
        query = self._build(*placeholders).query
        compiler = query.get_compiler(connection.alias)
        sql, parameters = compiler.as_sql()
        assert set(placeholders) <= set(parameters), "An argument does not reach the SQL unchanged"
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.get_converters = lambda _columns: converters
        return query, compiler, sql, parameters


def _fetch(sql: str, parameters: list[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # Django's own cursor writes values into the SQL, so the server could not keep the plan.
            cursor.cursor = psycopg.Cursor(connection.connection)
        cursor.execute(sql, parameters)
        return cursor.fetchall()
