"""The web server. Without Redis it is one process, which also runs the tasks and the sweeper."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

import click
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.util import close_graceful
from gunicorn.workers.gthread import TConn, ThreadWorker

from feedback.background import sweeper
from forethought.running.startup import load_settings, prepare_to_run

THREADS = 16
OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""A large class's summary makes tens of thousands of objects, and Python would collect after every 700."""
SECONDS_PER_TURN = 0.001
"""While another thread makes a summary, a submission waits this long after each of its dozen queries."""


def run_server(settings_module: str | None = None, before_serving: Callable[[], None] | None = None) -> None:
    """Serve until stopped. `before_serving` runs in each serving process, again if that process is replaced."""
    load_settings(settings_module)
    prepare_to_run()
    Server(before_serving).run()


class Server(BaseApplication):
    def __init__(self, before_serving: Callable[[], None] | None) -> None:
        self.before_serving = before_serving
        self.listener = _listen()
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": f"fd://{self.listener}",
            "workers": settings.WEB_PROCESSES if settings.REDIS_URL else 1,
            "worker_class": Worker,
            "threads": THREADS,
            "preload_app": True,
            # Longer than a proxy's usual 60 s, which would otherwise send requests down a closing connection.
            "keepalive": 75,
            # With threads this limits only a process's start, in which the encoder is loaded.
            "timeout": 300,
            "graceful_timeout": 8,
            "control_socket_disable": True,
            "logconfig_dict": settings.LOGGING,
            "logger_class": Log,
            "post_worker_init": lambda _worker: self.start_process(),
            "when_ready": lambda _arbiter: click.echo(f"Forethought is starting at {settings.PUBLIC_URL}"),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIHandler:
        import_module(settings.ROOT_URLCONF)
        handler = WSGIHandler()
        # Otherwise each full collection walks every imported library, and all requests wait for it.
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        sys.setswitchinterval(SECONDS_PER_TURN)
        return handler

    def start_process(self) -> None:
        if not settings.REDIS_URL:
            import_module("feedback.tasks").warm_up()
            gc.freeze()
        if self.before_serving:
            self.before_serving()
        connections.close_all()
        if not settings.REDIS_URL:
            sweeper.start()


class Log(Logger):
    access_log_enabled = False
    """Otherwise a line is made for each request, only to be dropped."""


class Worker(ThreadWorker):
    def handle(self, conn: TConn) -> object:
        """Wait here for the client to hang up. gunicorn would wait in its main loop, and stall every other request."""
        keeps_connection = super().handle(conn)
        if not keeps_connection:
            with suppress(OSError):
                close_graceful(conn.sock.dup())
                conn.sock.shutdown(socket.SHUT_RD)
        return keeps_connection


def _listen() -> int:
    family = socket.AF_INET6 if ":" in settings.HOST else socket.AF_INET
    try:
        return socket.create_server((settings.HOST, settings.PORT), family=family).detach()
    except (OSError, OverflowError) as error:
        raise click.ClickException(
            f"Cannot listen on {settings.HOST}, port {settings.PORT}: {error}. Set PORT to choose another port."
        ) from error
