"""The LTI package on its own: a launch ends at a page that names the person."""

from django.http import HttpResponse
from django.utils.html import format_html

from lti.urls import urlpatterns_for


def on_launch(request, launch, token):
    response = HttpResponse(format_html("<h1>Launched {}</h1>", launch.member.display_name))
    response.launch, response.token = launch, token
    return response


urlpatterns = urlpatterns_for(on_launch)
