from django.urls import path

from feedback.shell import on_launch
from forethought.running.health import healthz
from lti.urls import urlpatterns_for

urlpatterns = [
    path("healthz", healthz),
    *urlpatterns_for(on_launch),
]
