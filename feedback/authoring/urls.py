from django.urls import path

from feedback.authoring import picker

urlpatterns = [
    path("choose/", picker.picker, name="picker"),
    path("choose/preview/", picker.pick, name="pick"),
]
