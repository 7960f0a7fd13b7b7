from django.urls import include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView

from feedback.shell import on_launch
from forethought.running.health import healthz
from lti.urls import urlpatterns_for

handler500 = "forethought.running.errors.server_error"
urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", RedirectView.as_view(pattern_name="admin_area:overview"), name="root"),
    path("admin", RedirectView.as_view(pattern_name="admin_area:overview"), name="admin"),
    path("admin/", include("forethought.admin_area.urls")),
    *urlpatterns_for(on_launch),
    path("api/schema", SpectacularAPIView.as_view(), name="schema"),
    path("", include("feedback.urls")),
]
