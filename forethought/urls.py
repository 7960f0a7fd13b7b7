from django.urls import path

from forethought.running.health import healthz

urlpatterns = [
    path("healthz", healthz),
]
