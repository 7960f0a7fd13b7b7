"""Reading the settings that can be mistyped. A message names the variable but never its value, which may be secret."""

import os
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url


def whole_number(name: str, default: int, least: int = 0) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, at least {least}.")
    return int(text)


def database(data_folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder / "forethought.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
            },
        }
    try:
        config = environ.Env.db_url_config(url) if url.startswith(("postgres://", "postgresql://")) else {}
    except ValueError:
        config = {}
    if not config.get("NAME"):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME, with any punctuation in the "
            "password percent-encoded. Leave it unset to use SQLite."
        )
    options = {
        "connect_timeout": 5,
        "keepalives_idle": 30,
        "keepalives_interval": 5,
        "tcp_user_timeout": 45_000,
        # Only `lti.hot_queries` uses the kind of cursor that prepares statements.
        "prepare_threshold": 5,
    }
    return {
        **config,
        "ENGINE": "forethought.running.postgresql",
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": options | config.get("OPTIONS", {}),
    }


def redis_url() -> str:
    if url := os.environ.get("REDIS_URL", ""):
        try:
            usable = "host" in parse_url(url)
        except ValueError:
            usable = False
        if not usable:
            raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:6379/0. Leave it unset to need no Redis.")
    return url
