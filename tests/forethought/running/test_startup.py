import socket
import subprocess
import sys

import click
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.templatetags.static import static

from forethought.running import environment, startup
from forethought.running.static_files import fingerprint
from tests.support.site import REPOSITORY, Site, clean_environment


@pytest.mark.parametrize(
    ("url", "host", "named"),
    [
        ("http://127.0.0.1:8000", "127.0.0.1", None),
        ("http://localhost:8000", "::1", None),
        ("https://tool.example.edu", "0.0.0.0", None),
        ("http://tool.example.edu", "127.0.0.1", "FORETHOUGHT_URL"),
        ("tool.example.edu", "127.0.0.1", "FORETHOUGHT_URL"),
        ("https://example.edu/tool", "127.0.0.1", "FORETHOUGHT_URL"),
        ("http://127.0.0.1:8000", "0.0.0.0", "FORETHOUGHT_HOST"),
    ],
)
def test_plain_http_is_only_for_this_machine(settings, url, host, named):
    settings.PUBLIC_URL, settings.HOST = url, host
    assert [danger.split()[0] for danger in startup.unsafe_settings()] == ([named] if named else [])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("DATABASE_URL", "mysql://me:hunter2@db/tool"),
        ("DATABASE_URL", "postgres://me:hunter2@db"),
        ("DATABASE_URL", "postgres://me:hunter2/x@db/tool"),
        ("REDIS_URL", ":hunter2@redis:6379"),
    ],
)
def test_a_mistyped_setting_is_named_without_its_value(monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        environment.whole_number("PORT", 8000), environment.database(tmp_path), environment.redis_url()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("settings_", "message"),
    [
        ({"FORETHOUGHT_SECRET_KEY": "secret"}, "FORETHOUGHT_SECRET_KEY needs"),
        ({"FORETHOUGHT_MODELS": "nowhere"}, "hf download"),
    ],
)
def test_serve_stops_with_a_message(tmp_path, settings_, message):
    result = Site(tmp_path, **settings_).run("serve", timeout=240)
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_serve_says_when_its_port_is_taken(tmp_path):
    site = Site(tmp_path)
    with socket.create_server(("127.0.0.1", site.port)):
        assert "Set PORT" in site.run("serve", timeout=240).stderr


def test_a_public_site_passes_the_deployment_checks(tmp_path):
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    variables = clean_environment(FORETHOUGHT_DATA=tmp_path, FORETHOUGHT_URL="https://tool.example.edu")
    result = subprocess.run(command, env=variables, cwd=REPOSITORY, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_machines_that_share_only_a_database_agree_on_the_secret(tmp_path, postgres_url):
    code = (
        "from forethought.running.startup import prepare_to_run, settings\nprepare_to_run()\nprint(settings.SECRET_KEY)"
    )
    first, second = (Site(tmp_path / name, DATABASE_URL=postgres_url).python(code) for name in ("first", "second"))
    assert first == second
    assert len(first) >= 50


def test_a_database_of_a_newer_release_is_refused(db):
    MigrationRecorder(connection).record_applied("feedback", "9999_from_the_future")
    with pytest.raises(click.ClickException, match="newer release"):
        startup.migrate()


def test_static_files_are_kept_for_ever_under_an_address_that_changes_with_them(client, tmp_path):
    assert "immutable" in client.get(static("forethought.css"))["Cache-Control"]
    (tmp_path / "page.js").write_text("one")
    before = fingerprint([tmp_path])
    (tmp_path / "page.js").write_text("two")
    assert fingerprint([tmp_path]) != before
