"""Backups. Whichever database a site uses, its backup is one SQLite file, so it also moves a site between them."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import click
from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.models import Model

from forethought.running.startup import migrate
from lti.models import Registration

FILE = "backup"
# `migrate` fills the first two, and the next two are admins' sign-ins. Without the secret, a backup cannot vouch for
# the scorers in it, so another site fits them again and never unpickles them.
NOT_COPIED = ("contenttypes.", "auth.permission", "sessions.", "axes.", "forethought.sharedsecret")
BATCH = 500


def back_up(path: Path) -> None:
    """The data as of one moment, while the site goes on running. The file appears only when it is complete."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / path.name
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(draft)])
        else:
            with _opened(draft), transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                migrate(FILE)
                _copy(source="default", target=FILE)
        draft.chmod(0o600)
        draft.replace(path)


def restore(path: Path) -> None:
    """Fill an unused database. A backup from an older release is upgraded on the way, and is itself left alone."""
    if Registration.objects.exists():
        raise click.ClickException(
            "This database is in use, so nothing was restored. Set DATABASE_URL or FORETHOUGHT_DATA to an empty one."
        )
    with (
        tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER) as folder,
        _opened(shutil.copyfile(path, Path(folder) / "backup")),
    ):
        if not _is_whole_backup():
            raise click.ClickException(f"{path} is damaged or is not a backup of Forethought.")
        migrate(FILE)
        _copy(source=FILE, target="default")


def _is_whole_backup() -> bool:
    try:
        with connections[FILE].cursor() as cursor:
            is_whole = cursor.execute("PRAGMA quick_check").fetchone() == ("ok",)
        return is_whole and Registration._meta.db_table in connections[FILE].introspection.table_names()
    except DatabaseError:
        return False


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    connections.settings[FILE] = connections.configure_settings({"default": database})["default"]
    try:
        yield
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def _copy(source: str, target: str) -> None:
    models = apps.get_models(include_auto_created=True)
    models = [model for model in models if not model._meta.label_lower.startswith(NOT_COPIED)]
    # Foreign keys are checked at the commit, so the tables may come in any order.
    with transaction.atomic(target), connections[target].cursor() as cursor:
        for model in models:
            _copy_table(model, source, target)
        for statement in connections[target].ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    """In SQL, because saving through a model would stamp rows with today's date."""
    database, fields = connections[target], model._meta.concrete_fields
    table, *columns = map(database.ops.quote_name, [model._meta.db_table, *(str(field.column) for field in fields)])
    insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})"
    rows = (
        [field.get_db_prep_save(value, database) for field, value in zip(fields, row, strict=True)]
        for row in model._base_manager.using(source).values_list(*(field.attname for field in fields)).iterator(BATCH)
    )
    with database.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table}")
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, batch)
