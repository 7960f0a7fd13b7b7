"""No container is run: the file is read, and its commands run as processes against servers of our own."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
import requests
import yaml

from tests.support.programs import Program, find_program, free_port, wait_until
from tests.support.site import REPOSITORY, clean_environment

TEXT = (REPOSITORY / "docker-compose.yml").read_text()
SERVICES = yaml.safe_load(TEXT)["services"]
DOTENV = {"FORETHOUGHT_URL": "https://tool.test", "POSTGRES_PASSWORD": "p@ss/word"}
OURS = [name for name, service in SERVICES.items() if "build" in service]


def test_only_the_web_port_is_published_and_only_to_this_machine():
    published = {name: service["ports"] for name, service in SERVICES.items() if "ports" in service}
    assert list(published) == ["web"]
    assert all(port.startswith("127.0.0.1:") for port in published["web"])


def test_there_is_no_default_password_and_no_root_user():
    assert set(re.findall(r"\$\{POSTGRES_PASSWORD(..)", TEXT)) == {":?"}
    assert re.findall(r"^USER (.*)", (REPOSITORY / "Dockerfile").read_text(), re.MULTILINE) == ["10001"]


@pytest.mark.opt_in
@pytest.mark.skipif(not shutil.which("docker-compose"), reason="docker-compose is not installed")
def test_compose_accepts_the_file():
    subprocess.run(["docker-compose", "config", "--quiet"], cwd=REPOSITORY, env=os.environ | DOTENV, check=True)


def test_the_commands_make_a_site_that_knows_when_a_part_is_down(tmp_path, postgresql, postgres_url, redis_server):
    port = free_port()
    here = {
        "postgres://forethought@postgres:5432/forethought": postgres_url,
        "redis://redis:6379/0": redis_server.url,
        "web:8000": f"127.0.0.1:{port}",
        '-h, postgres, -p, "5432"': f'-h, 127.0.0.1, -p, "{postgresql.port}"',
        '-h, redis, -p, "6379"': f'-h, 127.0.0.1, -p, "{redis_server.port}"',
    }
    text = re.sub(r"\$\{(\w+):[-?]([^}]*)\}", lambda found: DOTENV.get(found[1], found[2] or '""'), TEXT)
    for in_compose, on_this_machine in here.items():
        assert in_compose in text
        text = text.replace(in_compose, on_this_machine)
    services = yaml.safe_load(text)["services"]
    path = os.pathsep.join(map(str, [Path(sys.executable).parent, Path(find_program("pg_isready")).parent]))
    image = {"PATH": f"{path}{os.pathsep}{os.environ['PATH']}", "FORETHOUGHT_DATA": tmp_path / "data", "PORT": port}

    def is_healthy(name):
        command = services[name]["healthcheck"]["test"][1:]
        return subprocess.run(command, env=clean_environment(**image), capture_output=True).returncode == 0

    def health():
        return requests.get(f"http://127.0.0.1:{port}/healthz").json()

    with ExitStack() as stack:
        running = {}
        for name in OURS:
            variables = clean_environment(**image, **services[name]["environment"])
            running[name] = Program(services[name]["command"], tmp_path / name, env=variables, cwd=tmp_path)
            stack.enter_context(running[name])
        for name in services:
            running.get(name, running["web"]).wait_until(lambda name=name: is_healthy(name))
        background = running["background-worker"]
        wait_until(lambda: [each.nice() >= 10 for each in background.family()[1:]] == [True] * 2, what="low priority")
        pids = [each.pid for each in background.family()[1:]]
        wait_until(lambda: set(map(os.sched_getscheduler, pids)) == {os.SCHED_OTHER, os.SCHED_IDLE}, what="idle policy")

        redis_server.kill()
        assert health()["broker"] == "down"
        assert is_healthy("web")
        redis_server.start()
        wait_until(lambda: health()["status"] == "ok", 120, "the workers to find Redis again")

        parent, *first_children = running["hint-worker"].family()
        for child in first_children:
            child.kill()
        wait_until(lambda: len(set(parent.children()) - set(first_children)) == 2, what="new hint workers")

        children = parent.children()
        parent.kill()
        wait_until(lambda: not any(map(_is_working, children)), 120, "the orphans to end")
        wait_until(lambda: health()["worker"] == "down")
        assert not is_healthy("hint-worker")


def _is_working(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
