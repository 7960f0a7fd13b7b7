"""A PostgreSQL and a Redis of one's own, on free ports."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from uuid import uuid4

import psycopg
import redis

from tests.support.programs import Program, find_program, free_port


class Service(Program):
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="forethought-service-"))
        self.port = free_port()
        super().__init__([], self.folder / "log", cwd=self.folder)

    def start(self):
        super().start().wait_until(self.answers)
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class PostgreSQL(Service):
    # The usual signal would wait for every client to leave.
    stop_signal = signal.SIGINT

    def __init__(self, durable=False):
        """A `durable` server waits for the disk at each commit, as a real one does."""
        initdb = Path(find_program("initdb")).resolve()
        super().__init__()
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"
        create = [initdb, "-D", "data", "-U", "forethought", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run(create, check=True, capture_output=True, **self.options)
        self.command = [str(initdb.with_name("postgres")), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port)]
        self.command += ["-k", "", "-c", f"fsync={'on' if durable else 'off'}"]

    def url(self, database="postgres"):
        return f"postgres://forethought@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"site_{uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Service):
    """It saves nothing, so it is empty after each start."""

    def __init__(self):
        server = find_program("redis-server", "valkey-server")
        super().__init__()
        self.command = [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
