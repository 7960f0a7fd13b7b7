"""Logs that hold no student's text, name or token.

Exceptions quote the values that caused them: a database error quotes the row, a parser its input. So the logs say
where and what kind of failure happened, and leave out the message unless its kind is known to hold no data.
"""

import copy
import logging
import sqlite3
import traceback
from collections.abc import Mapping
from typing import Any

import psycopg
import redis
from django.core.exceptions import ImproperlyConfigured

HARMLESS_MESSAGES = (
    ImportError,
    ImproperlyConfigured,
    psycopg.OperationalError,
    redis.ConnectionError,
    redis.TimeoutError,
    sqlite3.OperationalError,
)
# Celery passes these as ready-made text.
CELERY_FIELDS = ("exc", "args", "kwargs", "traceback", "return_value")


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name} [{process}] {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        record.exc_text = None
        record.msg = _without_data(record.msg)
        if request := getattr(record, "request", None):
            # An address is whatever the visitor typed, and may be an invitation.
            route = getattr(getattr(request, "resolver_match", None), "route", None)
            place = "an unknown address" if route is None else f"/{route}"
            record.msg, record.args = f"Status {getattr(record, 'status_code', 400)} for {place}", ()
        elif record.name == "gunicorn.error" and "request" in str(record.msg):
            record.msg, record.args = "A request was malformed or could not be answered", ()
        elif isinstance(record.args, Mapping):
            record.args = {name: "…" if name in CELERY_FIELDS else value for name, value in record.args.items()}
        elif record.args:
            record.args = tuple(map(_without_data, record.args))
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        error, causes = ei[1], list[BaseException]()
        while error is not None and error not in causes:
            causes.append(error)
            error = error.__cause__ or error.__context__
        return "\nwhich led to\n".join(
            "".join(traceback.format_tb(cause.__traceback__)) + _without_data(cause) for cause in reversed(causes)
        )


def _without_data(value: Any) -> Any:
    if not isinstance(value, BaseException):
        return value
    kind = f"{type(value).__module__}.{type(value).__qualname__}".removeprefix("builtins.")
    if isinstance(value, HARMLESS_MESSAGES):
        return f"{kind}: {str(value).partition(chr(10))[0]}"
    return f"{kind}: {value.strerror}" if isinstance(value, OSError) and value.errno else kind
