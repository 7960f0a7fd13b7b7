from django.urls import path, re_path

from feedback.transfer import views

urlpatterns = [
    path("", views.transfer, name="transfer"),
    re_path(r"^(?P<step>read|preview|import)/$", views.upload, name="upload-table"),
    path("imports/<int:import_id>/remove/", views.remove, name="remove-import"),
    re_path(
        r"^terms/(?P<term_id>[0-9]{1,18})/(?P<people>pseudonyms|names)\.(?P<form>csv|xlsx)$",
        views.export,
        name="export",
    ),
]
