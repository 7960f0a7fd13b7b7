import json

import pytest

from tests.support.site import Site

FILL = "from tests.support.small_site import fill\nfill()"
CONTENTS = """
import json
from django.apps import apps
tables = [model for model in apps.get_models() if model._meta.app_label in ("lti", "feedback", "forethought", "auth")]
print(json.dumps({
    model.__name__: list(model._base_manager.order_by("pk").values())
    for model in tables if model.__name__ not in ("Permission", "AuditEntry", "SharedSecret")
}, default=lambda value: bytes(value).hex() if isinstance(value, bytes | memoryview) else str(value)))
"""
ADD_A_COURSE = "from tests.lti.factories import *\nmake_course(make_registration(client_id='new'))"


def contents(site):
    return json.loads(site.python(CONTENTS))


def succeed(site, *arguments):
    result = site.run(*arguments)
    assert result.returncode == 0, result.stderr


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("original"))
    site.python(FILL)
    site.backup = site.folder / "backup.sqlite3"
    succeed(site, "backup", site.backup)
    site.contents = contents(site)
    return site


def test_a_backup_is_private_and_restores_every_row(original, tmp_path):
    assert original.backup.stat().st_mode & 0o077 == 0
    assert (original.folder / "data/forethought.sqlite3").stat().st_mode & 0o077 == 0
    assert len(original.contents["Draft"]) > 1
    restored = Site(tmp_path)
    succeed(restored, "restore", original.backup)
    assert contents(restored) == original.contents


def test_a_site_moves_to_postgresql_and_is_backed_up_and_restored_there(original, postgresql, tmp_path):
    moved, restored = (Site(tmp_path, DATABASE_URL=postgresql.new_database()) for _ in range(2))
    succeed(moved, "restore", original.backup)
    succeed(moved, "backup", tmp_path / "second.sqlite3")
    succeed(restored, "restore", tmp_path / "second.sqlite3")
    assert contents(restored) == original.contents
    restored.python(ADD_A_COURSE)


def test_nothing_is_overwritten(original):
    assert "in use" in original.run("restore", original.backup).stderr
    assert "exists already" in original.run("backup", original.backup).stderr


def test_a_cut_off_or_foreign_file_is_refused_and_no_empty_site_is_backed_up(original, tmp_path):
    site, file = Site(tmp_path), tmp_path / "file"
    assert "Check DATABASE_URL" in site.run("backup", file).stderr
    for content in (original.backup.read_bytes()[:-5000], b"id,text\n" * 100, b""):
        file.write_bytes(content)
        assert "not a backup" in site.run("restore", file).stderr
