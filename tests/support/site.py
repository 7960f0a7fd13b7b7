"""A whole site, run by the commands that an admin would use."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import requests

from tests.support.programs import Program, free_port
from tests.support.tls import TlsProxy

REPOSITORY = Path(__file__).parents[2]
FORETHOUGHT = [sys.executable, "-m", "forethought"]
OWN_SETTINGS = ("FORETHOUGHT_", "DATABASE_URL", "REDIS_URL", "PORT", "DJANGO_")


def clean_environment(**settings):
    """This process's environment without the settings of any real site on the machine."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name == "FORETHOUGHT_MODELS" or not name.startswith(OWN_SETTINGS)
    }
    return kept | {name: str(value) for name, value in settings.items()}


class Site:
    """`forethought serve`, and with REDIS_URL among the settings also `forethought worker`."""

    def __init__(self, folder, **settings):
        self.folder, self.port = folder, free_port()
        self.url = self.local_url = f"http://127.0.0.1:{self.port}"
        self.environment = clean_environment(FORETHOUGHT_DATA=folder / "data", PORT=self.port, **settings)
        self.has_worker = "REDIS_URL" in settings
        options = {"env": self.environment, "cwd": REPOSITORY}
        self.web = Program([*FORETHOUGHT, "serve"], folder / "web.log", **options)
        self.worker = Program([*FORETHOUGHT, "worker"], folder / "worker.log", **options)

    @property
    def programs(self):
        return [self.web, self.worker] if self.has_worker else [self.web]

    @property
    def logs(self):
        return "".join(program.log.read_text() for program in self.programs)

    def health(self):
        try:
            return requests.get(f"{self.local_url}/healthz", timeout=10).json()
        except requests.RequestException:
            return {"status": "unreachable"}

    def wait_until_healthy(self):
        self.web.wait_until(lambda: self.health()["status"] == "ok" or self._worker_has_ended())
        assert not self._worker_has_ended(), self.logs

    def run(self, *arguments, **options):
        """The result of another `forethought` command with the site's settings."""
        command = [*FORETHOUGHT, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, cwd=REPOSITORY, capture_output=True, text=True, **options)

    def python(self, code):
        """What this code prints when it runs with the site's settings and database."""
        code = f"from forethought.running.startup import load_settings\nload_settings()\n{code}"
        command = [sys.executable, "-c", code]
        result = subprocess.run(command, env=self.environment, cwd=REPOSITORY, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def _worker_has_ended(self):
        return self.worker.process is not None and self.worker.process.poll() is not None

    def __enter__(self):
        with ExitStack() as running:
            for program in self.programs:
                running.enter_context(program)
            self.wait_until_healthy()
            self._running = running.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()


class PracticeSite(Site):
    """A site with the practice LMS, behind HTTPS. To a browser, `url` and `lms_url` are different sites."""

    def __init__(self, folder, database_url="", redis_url=""):
        super().__init__(
            folder,
            DJANGO_SETTINGS_MODULE="forethought.practice.settings",
            FORETHOUGHT_PRACTICE_DATABASE_URL=database_url,
            FORETHOUGHT_PRACTICE_REDIS_URL=redis_url,
        )
        self.has_worker = bool(redis_url)
        self.proxy = TlsProxy(self.port, ["tool.test", "lms.test"])
        self.url, self.lms_url = (f"https://{name}.test:{self.proxy.server_port}" for name in ("tool", "lms"))
        self.environment |= {"FORETHOUGHT_URL": self.url, "FORETHOUGHT_PRACTICE_URL": self.lms_url}

    def __enter__(self):
        super().__enter__()
        with self._running as running:
            running.enter_context(self.proxy)
            self.python("from forethought.practice.setup import install\ninstall()")
            self._running = running.pop_all()
        return self
