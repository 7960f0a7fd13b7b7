"""The German catalogue against the source, and German launches. `docs/translating.md` says how to mend a failure."""

import gettext
import io
import re
import shutil
import subprocess

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from lti.models import Role
from tests.feedback.factories import answer, check, client_for, make_activity, store_draft
from tests.lti.factories import make_member
from tests.support.programs import find_program
from tests.support.site import REPOSITORY

CATALOGUE = REPOSITORY / "forethought/locale/de/LC_MESSAGES/django.po"
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd]\b|%%|</?b>")
HEAD = "title: Fall\nlanguage: de\nstatement: Ein Körper fällt.\n"


def run(program, *arguments):
    done = subprocess.run([find_program(program), *arguments], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def entries(compiled):
    return gettext.GNUTranslations(io.BytesIO(compiled))._catalog


@pytest.fixture(scope="module")
def shipped():
    return entries(CATALOGUE.with_suffix(".mo").read_bytes())


@pytest.fixture
def activity(db):
    return make_activity()


def test_every_message_in_the_source_is_translated(tmp_path, settings, monkeypatch):
    find_program("xgettext")
    for source in ("scoring", "lti", "feedback", "forethought", "templates"):
        skipped = shutil.ignore_patterns("__pycache__", "static", "locale")
        shutil.copytree(REPOSITORY / source, tmp_path / source, ignore=skipped)
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    monkeypatch.chdir(tmp_path)
    call_command("makemessages", locale=["de"], verbosity=0)
    # Refuses a message that is missing, empty or fuzzy.
    run("msgcmp", "--no-fuzzy-matching", CATALOGUE, tmp_path / "locale/de/LC_MESSAGES/django.po")


def test_the_compiled_catalogue_is_up_to_date(shipped):
    assert shipped == entries(run("msgfmt", "--check", "-o", "-", CATALOGUE))


def test_a_translation_keeps_its_placeholders(shipped):
    """A compiled catalogue drops the English plural, so `msgfmt --check` above compares those."""
    for key, german in shipped.items():
        english, form = key if isinstance(key, tuple) else (key, 0)
        assert german, english
        if form == 0:
            assert sorted(PLACEHOLDER.findall(german)) == sorted(PLACEHOLDER.findall(english)), english


@pytest.mark.parametrize(
    ("locale", "browser", "heading"),
    [
        ("de", "en", "Ihr Lösungsplan"),
        ("de-AT", "en", "Ihr Lösungsplan"),
        ("de_du", "en", "Ihr Lösungsplan"),
        ("en-GB", "de", "Your strategy"),
        ("fr", "de", "Your strategy"),
    ],
)
def test_the_students_page_follows_the_launch_and_not_the_browser(activity, locale, browser, heading):
    page = client_for(activity, locale=locale).get(reverse("student"), headers={"Accept-Language": browser})
    assert heading in page.text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("summary", "Was Sie als Nächstes behandeln sollten"),
        ("students", "1 Person ist aufgeführt."),
        ("projector", "1 Person hat einen Plan geschrieben."),
        ("course", "Offene Einwände"),
        ("editor", "Was muss im Lösungsplan stehen?"),
        ("settings", "An für eine zufällige Hälfte des Kurses"),
        ("labelling", "Ein zufälliger erster Entwurf"),
        ("detector", "Ungeprüft"),
        ("transfer", "CSV mit Pseudonymen"),
    ],
)
def test_an_instructors_pages_are_german(activity, name, words):
    store_draft(activity, make_member(activity.course, Role.STUDENT), "Energy is conserved.")
    page = client_for(activity, Role.INSTRUCTOR, locale="de").get(reverse(name)).text
    assert words in page
    assert not re.findall(r'="-?\d+,\d+%?"', page), "a decimal comma in an attribute"


def test_refusals_are_german(activity):
    student = client_for(activity, locale="de")
    assert check(student, " ").json()["message"].startswith("Schreiben Sie zuerst Ihren Plan")
    assert answer(student).json()["message"] == "Wählen Sie zuerst eine Antwort."
    assert "Ihre Rolle in diesem Kurs erlaubt das nicht." in student.get(reverse("summary")).text


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("upload-problem", "title: Fall\nlanguage: de", "<code>statement</code>: fehlt"),
        ("upload-problem", HEAD + "prompt: Zuerst: denken", "<code>Zeile 4</code>: ein Doppelpunkt"),
        ("upload-problem", HEAD + "prompt: @alle", "wie % oder @, setzen Sie den ganzen Text"),
        ("upload-problem", HEAD + "prompt: " + "a" * 20_001, "darf höchstens 20.000 Zeichen haben"),
        ("upload-problem", HEAD + "answer: {value: 1, tolerance: viel}", "muss ein Anteil wie 2% oder"),
        ("upload-problem", HEAD + "figure: {file: a, alt: b, data: AAAA}", "muss ein Bild im Format PNG"),
        ("upload-problem", HEAD + "100%s: a", "<code>100%s</code>: ist kein Feld"),
        (
            "upload-figure",
            "<svg><script/></svg>",
            "Die Abbildung muss eine reine Zeichnung sein, aber dieses SVG enthält ein",
        ),
    ],
    ids=lambda value: value[-24:],
)
def test_the_editor_says_in_german_what_is_wrong_with_a_file(activity, name, content, words):
    instructor = client_for(activity, Role.INSTRUCTOR, locale="de")
    assert words in instructor.post(reverse(name), {"file": SimpleUploadedFile("file", content.encode())}).text


def test_an_import_says_in_german_what_is_wrong_with_a_table(activity):
    table = SimpleUploadedFile("answers.csv", "id,text\n1,Körper".encode("cp1252"))
    page = client_for(activity, Role.INSTRUCTOR, locale="de").post(
        reverse("upload-table", args=["read"]), {"file": table}
    )
    assert "Zeile 2: Das ist kein UTF-8-Text." in page.text
