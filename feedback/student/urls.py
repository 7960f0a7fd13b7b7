from django.urls import path

from feedback.student import api, views

urlpatterns = [
    path("app/student/", views.student, name="student"),
    path("app/student/again/", views.start_again, name="start-again"),
    path("api/work", api.WorkState.as_view(), name="api-work"),
    path("api/text", api.Text.as_view(), name="api-text"),
    path("api/drafts", api.Drafts.as_view(), name="api-drafts"),
    path("api/drafts/<int:number>", api.OneDraft.as_view(), name="api-draft"),
    path("api/drafts/<int:number>/disputes", api.Disputes.as_view(), name="api-disputes"),
    path("api/answer", api.Answers.as_view(), name="api-answer"),
]
