from django.urls import URLPattern, path

from lti import views
from lti.launching import views as launching


def urlpatterns_for(on_launch: launching.OnLaunch) -> list[URLPattern]:
    """The tool's fixed addresses. `on_launch(request, launch, token)` gives the response to a verified launch."""
    return [
        path("lti/login", launching.login, name="lti-login"),
        path("lti/launch", launching.launch, {"on_launch": on_launch}, name="lti-launch"),
        path("lti/jwks", views.jwks, name="lti-jwks"),
        path("lti/register", views.register, name="lti-register"),
        path("lti/canvas.json", views.canvas_json, name="lti-canvas-json"),
    ]
