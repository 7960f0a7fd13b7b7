import io
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from PIL import Image

from feedback.models import KeptFigure, Label
from lti.models import Role
from scoring import library
from scoring.files import read_problem, write_problem
from tests.feedback.authoring.browsing import choosing, destination, edit, form_of, page_of, saved, submit, text_of
from tests.feedback.factories import client_for, store_draft
from tests.lti.factories import make_course, make_member

PENDULUM, LOOP = library.get("ballistic_pendulum"), library.get("vertical_loop")


def png(colour="red"):
    file = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "PNG")
    return file.getvalue()


def upload(client, content, name="problem.yaml", to="upload"):
    return client.post(f"/app/problem/{to}/", {"file": SimpleUploadedFile(name, content)})


def upload_figure(client, content):
    return page_of(upload(client, content, "ramp.png", to="figure")).xpath("//input/@value")[0]


def test_a_problem_travels_to_another_course_with_its_figure(instructor):
    downloaded = instructor.get("/app/problem/download/")
    assert downloaded["Content-Disposition"] == 'attachment; filename="ballistic-pendulum.yaml"'
    elsewhere = choosing(make_course())
    opened = elsewhere.get(destination(upload(elsewhere, downloaded.content))["path"])
    preview = destination(submit(elsewhere, opened))["path"]
    assert read_problem(elsewhere.get(f"/app/problem/download/?{preview.partition('?')[2]}").content) == PENDULUM


def test_a_file_changes_a_live_problem_only_once_it_is_saved(activity, instructor):
    upload(instructor, write_problem(LOOP).encode())
    assert saved(activity) == PENDULUM
    edit(instructor)
    assert saved(activity) == LOOP


def test_a_file_that_brings_back_a_labelled_concept_asks_about_its_labels(activity, instructor):
    draft = store_draft(activity, make_member(activity.course), "I use energy.")
    Label.objects.create(activity=activity, draft=draft, origin="chosen", values={"energy": 1})
    edit(instructor, concepts=["concepts1"])
    upload(instructor, write_problem(LOOP).encode())
    assert "Do its labels still hold?" in text_of(edit(instructor))


def test_a_figure_that_lay_beside_the_file_is_asked_for(instructor):
    uploaded = upload(instructor, (library.PROBLEMS / "vertical_loop.yaml").read_bytes())
    assert "vertical_loop.svg is not inside it" in destination(uploaded)["message"]
    assert form_of(instructor.get("/app/problem/"))[1]["alt"] == [LOOP.figure.alt]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"title: A\nlanguage: en\n", "statement: is needed"),
        (b"a: [\n", "line"),
        (b"\xe4" * 9, "UTF-8"),
    ],
)
def test_a_bad_file_names_the_cause_and_keeps_unsaved_work(instructor, content, cause):
    instructor.post("/app/problem/keep/", form_of(instructor.get("/app/problem/"))[1] | {"title": "Mine"})
    refused = upload(instructor, content)
    assert refused.status_code == 422
    assert cause in text_of(refused)
    assert form_of(instructor.get("/app/problem/"))[1]["title"] == ["Mine"]


def test_a_figure_is_replaced_and_removed(activity, instructor):
    edit(instructor, figure=upload_figure(instructor, png()), alt="A ramp")
    assert (saved(activity).figure.content, saved(activity).figure.file) == (png(), "ramp.png")
    edit(instructor, figure=[])
    assert saved(activity).figure is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7", "must be a PNG"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', "plain drawing"),
        (b"x" * 5_000_001, "5 MB"),
    ],
    ids=["pdf", "script", "large"],
)
def test_a_bad_figure_is_refused(instructor, content, cause):
    refused = upload(instructor, content, "figure.png", to="figure")
    assert (refused.status_code, cause in text_of(refused)) == (422, True)
    assert not KeptFigure.objects.exists()


def test_someone_elses_upload_cannot_be_named(activity, instructor):
    theirs = upload_figure(client_for(activity, Role.DESIGNER), png())
    assert "no longer kept" in text_of(edit(instructor, figure=theirs))


def test_old_uploads_go_unless_unsaved_work_needs_them(instructor):
    needed = upload_figure(instructor, png("blue"))
    instructor.post("/app/problem/keep/", form_of(instructor.get("/app/problem/"))[1] | {"figure": needed})
    KeptFigure.objects.update(used_at=timezone.now() - timedelta(days=8))
    fresh = upload_figure(instructor, png())
    assert {str(figure.pk) for figure in KeptFigure.objects.all()} == {needed, fresh}
