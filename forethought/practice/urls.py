from django.urls import include, path

from forethought.practice import pages, services

practice = [
    path("", pages.home, name="home"),
    path("practice/activities/<int:pk>", pages.assignment, name="assignment"),
    path("practice/add", pages.add, name="add"),
    path("practice/added", pages.added, name="added"),
    path("practice/auth", pages.auth, name="auth"),
    path("practice/gradebook", pages.gradebook, name="gradebook"),
    path("practice/services/jwks", services.jwks, name="jwks"),
    path("practice/services/token", services.token, name="token"),
    path("practice/services/lineitems/<int:pk>/scores", services.scores, name="scores"),
    path("practice/services/lineitems/<int:pk>/results", services.results, name="results"),
    path("practice/services/members", services.members, name="members"),
]
urlpatterns = [path("", include((practice, "practice"))), path("", include("forethought.urls"))]
