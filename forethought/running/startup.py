"""What must be true before a process takes its first request or task."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from fcntl import LOCK_EX, flock
from io import StringIO
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import click
import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor

SETTINGS = "forethought.settings"
SHORTEST_SECRET = 50
# At Python's usual 700, every request sets off several garbage collections.
OBJECTS_BETWEEN_COLLECTIONS = 20_000
MIGRATION_LOCK = 0x466F7265


def load_settings(module: str | None = None) -> None:
    """Start Django. Without a module, `DJANGO_SETTINGS_MODULE` may name one that extends the tool's own."""
    os.environ["DJANGO_SETTINGS_MODULE"] = module or os.environ.get("DJANGO_SETTINGS_MODULE") or SETTINGS
    # The matrices are small: a thread per core in every process would only take time from the others.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    # The data folder may have been made by someone else, open to all.
    os.umask(0o077)
    try:
        django.setup()
    except (ImproperlyConfigured, OSError) as error:
        raise click.ClickException(str(error)) from error


def prepare_to_run() -> None:
    """Stop with a message, or leave the database and the encoder ready and the process safe to fork."""
    if dangers := list(unsafe_settings()):
        raise click.ClickException("\n".join(["These settings are not safe:", *dangers]))
    call_command("check", deploy=True, fail_level="WARNING", stdout=StringIO())
    migrate()
    share_secret()
    fetch_encoder()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    connections.close_all()


def unsafe_settings() -> Iterator[str]:
    url = urlsplit(settings.PUBLIC_URL)
    if url.scheme not in ("http", "https") or not url.hostname or url.path or url.query or url.fragment or url.username:
        yield "FORETHOUGHT_URL must be a scheme and a host with no path, such as https://forethought.example.edu."
    elif url.scheme == "http" and not _is_loopback(url.hostname):
        yield "FORETHOUGHT_URL must start with https://, or students' work would cross the network unencrypted."
    elif url.scheme == "http" and not _is_loopback(settings.HOST):
        yield "FORETHOUGHT_HOST opens the tool to other machines, so set FORETHOUGHT_URL to its https:// address."
    if len(settings.SECRET_KEY) < SHORTEST_SECRET or len(set(settings.SECRET_KEY)) < 10:
        yield f"FORETHOUGHT_SECRET_KEY needs {SHORTEST_SECRET} random characters. Leave it unset to have one made."


def migrate(database: str = "default") -> None:
    """Bring the database up to this release. Processes that start together take turns."""
    with _needing_the_database(), _only_one_migrating():
        state = migration_state(database)
        if state == "newer":
            raise click.ClickException("This data was written by a newer release of Forethought. Install that release.")
        if state == "older":
            call_command("migrate", database=database, interactive=False, verbosity=0, skip_checks=True)


def migration_state(database: str = "default") -> Literal["older", "current", "newer"]:
    with _needing_the_database():
        executor = MigrationExecutor(connections[database])
    known, apps = executor.loader.graph, executor.loader.migrated_apps
    if any(key[0] in apps and key not in known.nodes for key in executor.loader.applied_migrations):
        return "newer"
    return "older" if executor.migration_plan(known.leaf_nodes()) else "current"


def share_secret() -> None:
    """The first process's secret becomes everyone's. Otherwise hint workers would reject what another had trained."""
    from forethought.models import SharedSecret

    if connection.vendor == "postgresql" and not os.environ.get("FORETHOUGHT_SECRET_KEY"):
        settings.SECRET_KEY = SharedSecret.objects.get_or_create(pk=1, defaults={"key": settings.SECRET_KEY})[0].key


def fetch_encoder() -> None:
    from scoring.encoder import EncoderMissing, encoder_for

    try:
        encoder_for("en")
    except EncoderMissing as error:
        raise click.ClickException(str(error)) from error


@contextmanager
def _needing_the_database() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise click.ClickException(f"The database cannot be used: {error}") from error


@contextmanager
def _only_one_migrating() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
    else:
        with (settings.DATA_FOLDER / "migration.lock").open("w") as lock:
            flock(lock, LOCK_EX)
            yield


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
