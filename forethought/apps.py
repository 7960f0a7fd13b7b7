from importlib import import_module

from django.apps import AppConfig


class ForethoughtConfig(AppConfig):
    name = "forethought"

    def ready(self) -> None:
        # Until this is imported, `shared_task` binds to an application that knows no broker.
        import_module("forethought.celery")
