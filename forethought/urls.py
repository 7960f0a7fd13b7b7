from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView

from feedback.shell import on_launch
from forethought.running.health import healthz
from lti.urls import urlpatterns_for

urlpatterns = [
    path("healthz", healthz),
    path("admin/", include("forethought.admin_area.urls")),
    *urlpatterns_for(on_launch),
    path("api/schema", SpectacularAPIView.as_view()),
    path("", include("feedback.urls")),
]
