"""Run `python -m tests.releases.keep` when making a release, and commit the folder that it writes."""

import gzip
import tempfile
from importlib.metadata import version
from pathlib import Path

from scoring import library
from scoring.files import write_problem
from tests.support.site import Site

if __name__ == "__main__":
    release = Path(__file__).parent / version("forethought")
    release.mkdir(exist_ok=True)
    (release / "problem.yaml").write_text(write_problem(library.get("ballistic_pendulum")))
    with tempfile.TemporaryDirectory() as folder:
        site, backup = Site(Path(folder)), Path(folder) / "backup"
        site.python("from tests.support.small_site import fill\nfill()")
        site.run("backup", backup, check=True)
        (release / "site.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes(), mtime=0))
