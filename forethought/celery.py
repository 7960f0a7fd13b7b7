"""The Celery application. Its settings are the `CELERY_` names in `forethought.settings`."""

from celery import Celery
from celery.signals import setup_logging, task_prerun
from django.db import close_old_connections

# Celery's own Django support would close the database connection after every task.
app = Celery("forethought", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


@task_prerun.connect
def replace_a_broken_database_connection(**_: object) -> None:
    close_old_connections()


@setup_logging.connect
def keep_the_logging_of_the_settings(**_: object) -> None:
    """Unless this signal has a receiver, Celery installs handlers of its own, which print exceptions' messages."""
