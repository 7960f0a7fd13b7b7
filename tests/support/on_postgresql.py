"""Runs the tests that use a database on PostgreSQL: `python -m tests.support.on_postgresql [pytest's arguments]`."""

import os
import subprocess
import sys

from tests.support.services import PostgreSQL

if __name__ == "__main__":
    with PostgreSQL() as server:
        command = [sys.executable, "-m", "pytest", "-m", "database and not browser", *sys.argv[1:]]
        sys.exit(subprocess.run(command, env=os.environ | {"TEST_DATABASE_URL": server.new_database()}).returncode)
