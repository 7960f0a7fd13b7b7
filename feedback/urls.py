from django.urls import include, path

from feedback import shell

urlpatterns = [
    path("launch/<uuid:launch_id>", shell.reopen, name="reopen"),
    path("app/", shell.home, name="home"),
    path("app/sign-out/", shell.sign_out, name="sign-out"),
    path("", include("feedback.student.urls")),
    path("", include("feedback.summaries.urls")),
    path("app/", include("feedback.authoring.urls")),
    path("app/labelling/", include("feedback.labelling.urls")),
    path("app/transfer/", include("feedback.transfer.urls")),
]
