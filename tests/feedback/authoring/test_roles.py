"""Who may use each authoring view."""

import uuid

import pytest
from django.test import Client
from django.urls import reverse

from feedback.authoring.urls import urlpatterns
from feedback.models import Activity, ProblemVersion, Term
from lti.models import Role
from scoring import library
from tests.feedback.authoring.browsing import form_of, saved
from tests.feedback.factories import client_for, make_activity
from tests.lti.factories import make_course

EDITORS = {Role.INSTRUCTOR, Role.DESIGNER}
VIEWS = {
    "picker": ("GET", EDITORS),
    "pick": ("GET POST", EDITORS),
    "editor": ("GET", EDITORS),
    "keep-problem": ("POST", EDITORS),
    "save-problem": ("POST", EDITORS),
    "discard-problem": ("POST", EDITORS),
    "upload-figure": ("POST", EDITORS),
    "upload-problem": ("POST", EDITORS),
    "download-problem": ("GET", EDITORS),
    "start-trial": ("POST", EDITORS),
    "trial-result": ("GET", EDITORS),
    "encoder-warning": ("GET", {*EDITORS, Role.ASSISTANT}),
    "settings": ("GET POST", {Role.INSTRUCTOR}),
    "new-term": ("GET POST", {Role.INSTRUCTOR}),
}


def test_every_view_is_listed():
    assert set(VIEWS) == {pattern.name for pattern in urlpatterns}


@pytest.mark.parametrize("name", VIEWS)
def test_only_the_roles_listed_get_in_and_an_empty_request_changes_nothing(activity, name):
    methods, allowed = VIEWS[name]
    address = reverse(name, args=[uuid.uuid4()] if name == "trial-result" else [])
    for method in methods.split():
        assert Client().generic(method, address).status_code == 401
        statuses = {role: client_for(activity, role).generic(method, address).status_code for role in Role}
        assert {role for role, status in statuses.items() if status != 403} == allowed
    assert (Activity.objects.count(), ProblemVersion.objects.count(), Term.objects.count()) == (1, 1, 1)


def test_another_courses_instructor_reaches_nothing_of_this_one(activity, instructor):
    fields = form_of(instructor.get("/app/problem/"))[1]
    instructor.post("/app/problem/keep/", fields | {"title": "Secret"})
    outsider = client_for(make_activity(make_course(activity.registration)), Role.INSTRUCTOR)
    for reference in (f"course/{activity.pk}", f"unsaved/{fields['token'][0]}"):
        assert outsider.get("/app/problem/download/", {"problem": reference}).status_code == 404
    outsider.post("/app/problem/save/", fields | {"title": "Theirs", "figure": []})
    outsider.post("/app/settings/new-term/", {"term": activity.terms.get().pk})
    assert (saved(activity), activity.terms.count()) == (library.get("ballistic_pendulum"), 1)
    assert form_of(instructor.get("/app/problem/"))[1]["title"] == ["Secret"]
