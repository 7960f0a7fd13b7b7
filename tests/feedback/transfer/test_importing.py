import io

import openpyxl
import pytest
from django.test import Client

from feedback.learning.changes import labelled_concepts
from feedback.learning.training import queue_due
from feedback.models import Import, ImportedAnswer, Label, Learning
from lti.models import Role
from scoring.tables import Limits, csv_lines, write_xlsx
from tests.feedback.authoring.browsing import destination, text_of
from tests.feedback.factories import client_for, make_activity
from tests.feedback.transfer.files import exported_rows, import_file, send

CLEAN = "student,text,energy,correct\nAda,Energy is kept.,1,1\nAda,No idea.,0,\nBob,No idea.,,\n"


def stored():
    answers = ImportedAnswer.objects.order_by("pk")
    return [(answer.text, [label.values for label in answer.labels.all()]) for answer in answers]


def workbook(rows):
    write_xlsx(file := io.BytesIO(), rows)
    return file.getvalue()


def test_the_preview_counts_and_stores_nothing(instructor):
    text = text_of(send(instructor, "read", CLEAN.replace("correct", "<i>marks") + "Cy, ,1,\n"))
    assert all(part in text for part in ("Energy is kept.", "3 new answers", "2 new labels", "1 row has no strategy"))
    assert "Columns that are not imported: <i>marks" in text
    assert not Import.objects.exists()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeffLast year\r\n\r\n Student ;TEXT;Energy;Correct\r\nAda;Energy is kept.;yes;TRUE\r\n;;;\r\n"
        "ADA.;No idea.;0.0;\r\nBob;No idea.;;\r\n",
        workbook(line.split(",") for line in CLEAN.splitlines()),
    ],
    ids=["clean", "as saved", "xlsx"],
)
def test_an_import_keeps_answers_and_labels_and_no_name(activity, instructor, content):
    assert destination(import_file(instructor, content))["message"] == "Imported. New answers: 3. New labels: 3."
    assert stored() == [
        ("Energy is kept.", [{"energy": 1, "correct": 1}]),
        ("No idea.", [{"energy": 0}]),
        ("No idea.", []),
    ]
    ada, again, bob = ImportedAnswer.objects.order_by("pk").values_list("student", flat=True)
    assert "Ada" != ada == again != bob


def test_the_detector_learns_from_an_import_until_it_is_removed(activity, instructor):
    import_file(instructor, CLEAN)
    queue_due()
    assert Learning.of(activity).in_use.label_count == 2
    assert ImportedAnswer.objects.latest("pk").verdicts
    instructor.post(f"/app/transfer/imports/{Import.objects.get().pk}/remove/")
    assert (stored(), bytes(Learning.of(activity).blob), Label.objects.count()) == ([], b"", 0)
    queue_due()
    assert Learning.of(activity).in_use.label_count == 0


def test_importing_twice_adds_nothing_and_overturns_no_later_label(activity, instructor):
    import_file(instructor, CLEAN)
    activity.labels.create(imported=ImportedAnswer.objects.earliest("pk"), origin="chosen", values={"energy": 0})
    before = stored()
    assert "nothing new to import" in text_of(send(instructor, "read", CLEAN))
    import_file(instructor, CLEAN.replace("Energy is kept.", " Energy  is kept."), student="")
    assert (stored(), Import.objects.count()) == (before, 1)


def test_a_file_that_has_gained_labels_adds_only_those(activity, instructor):
    import_file(instructor, CLEAN)
    import_file(instructor, CLEAN.replace("Bob,No idea.,,", "Bob,No idea.,0,"))
    assert (ImportedAnswer.objects.count(), labelled_concepts(activity)) == (3, {"energy": 3})


def test_columns_can_be_matched_by_hand_or_by_an_ideas_name(activity, instructor):
    content = f'Response,Code A,"{activity.problem.concepts[2].label}"\nEnergy is kept.,1,0\n'
    assert "Choose the column that holds the strategies" in text_of(import_file(instructor, content))
    assert "chosen twice" in text_of(import_file(instructor, content, text=0, energy=2))
    import_file(instructor, content, text=0, energy=1)
    assert stored() == [("Energy is kept.", [{"energy": 1, "system": 0}])]


def test_a_quiz_report_needs_no_matching_and_its_dashes_are_no_answers(instructor):
    responses = ["Energy first; then (maybe) momentum.", "-", "I find the height and then the speed."]
    rows = [f"4 January 2027 10:0{n} AM,How fast is the block just after?,{text}" for n, text in enumerate(responses)]
    text = text_of(send(instructor, "read", "\n".join(["Started,Question 1,Response 1", *rows])))
    assert "2 new answers" in text and "1 row has no strategy" in text
    assert "Columns that are not imported: Started, Question 1" in text


def test_answers_are_found_behind_a_cover_sheet(instructor):
    book = openpyxl.Workbook()
    book.active.append(["Coded last autumn"])
    sheet = book.create_sheet("Answers")
    for row in (["Plan"], ["I use the energy at the top."], ["I find the height and then the speed."]):
        sheet.append(row)
    book.save(file := io.BytesIO())
    assert "2 new answers" in text_of(send(instructor, "read", file.getvalue()))


@pytest.mark.parametrize("save", [lambda rows: "".join(csv_lines(rows)), workbook], ids=["csv", "xlsx"])
def test_a_file_with_no_headers_is_asked_about_and_loses_no_answer(instructor, save):
    plan, other = "I use the energy at the top.", "I find the height and then the speed."
    content = save([["No idea.", None], [plan, 1], [other, 0], [plan, 1]])
    assert "The first row may be an answer" in text_of(import_file(instructor, content, text=0))
    assert stored() == []
    import_file(instructor, content, text=0, energy=1, _has_headers="no")
    has, lacks = [{"energy": 1}], [{"energy": 0}]
    assert stored() == [("No idea.", []), (plan, has), (other, lacks), (plan, has)]


def test_a_short_first_answer_that_passes_for_a_header_is_pointed_out(instructor):
    content = "No idea.\nI use the energy at the top.\nI find the height and then the speed.\n"
    assert "“No idea.” is read as a header" in text_of(send(instructor, "read", content))
    text = text_of(send(instructor, "preview", content, **{"column-text": 0, "column-_has_headers": "no"}))
    assert "3 new answers" in text and "read as a header" not in text
    assert "header" not in text_of(send(instructor, "read", CLEAN))


def test_right_and_wrong_are_labels_of_the_answer_alone(instructor):
    assert "is not a label" in text_of(import_file(instructor, "text,momentum_in_swing\nA plan.,wrong\n"))
    import_file(instructor, "text,correct\nA plan.,Right\nNo plan.,incorrect\n")
    assert stored() == [("A plan.", [{"correct": 1}]), ("No plan.", [{"correct": 0}])]


def test_two_columns_of_sentences_are_not_guessed_between(instructor):
    rows = [f"I use the energy at point {n}.,The rater has a note on answer {n}." for n in range(3)]
    assert "Choose the column that holds" in text_of(send(instructor, "read", "\n".join(["Plan,Note", *rows])))


def test_two_columns_of_one_name_are_not_guessed_between(instructor):
    assert "Several columns have this name" in text_of(send(instructor, "read", "text,energy,Energy\nA plan.,1,0\n"))


def test_marked_passages_come_with_their_labels(instructor):
    import_file(instructor, "text,energy,energy_spans\nFirst think. Energy is kept.,1,Energy is kept.\n")
    assert Label.objects.get().spans == {"energy": [[13, 28]]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "Cy,A plan.,maybe,\n", "Row 5: “maybe” under “energy” is not a label"),
        (CLEAN.encode() + "Cy,Größe,1,\n".encode("latin-1"), "Row 5: This is not UTF-8"),
        ("text,energy,energy_probability\nA plan.,1,0.9\n", "the detector's own verdicts"),
        (CLEAN + f"Cy,{'x' * 12_001},1,\n", "Row 5: A cell is longer than 12,000"),
        (b"PK\x03\x04 and no more", "it is damaged"),
        ("", "The file is empty"),
    ],
    ids=["label", "encoding", "verdicts", "long", "workbook", "empty"],
)
def test_a_fault_anywhere_imports_nothing_and_is_named(instructor, content, message):
    response = import_file(instructor, content)
    assert message in text_of(response)
    assert (response.status_code, stored(), Import.objects.count()) == (422, [], 0)


def test_no_file_and_too_large_a_file_are_refused(instructor, monkeypatch):
    assert "Choose a file first" in text_of(instructor.post("/app/transfer/import/"))
    monkeypatch.setattr("feedback.transfer.views.LIMITS", Limits(megabytes=1))
    assert send(instructor, "read", b"x" * 2_100_000).status_code == 413


def test_only_the_courses_instructor_may_import_or_remove(activity, instructor):
    import_file(instructor, CLEAN)
    remove = f"/app/transfer/imports/{Import.objects.get().pk}/remove/"
    for role in (Role.ASSISTANT, Role.DESIGNER, Role.STUDENT):
        other = client_for(activity, role)
        responses = [other.get("/app/transfer/"), other.post(remove), send(other, "import", CLEAN)]
        assert {response.status_code for response in responses} == {403}
    assert Client().post(remove).status_code == 401
    elsewhere = make_activity()
    outsider = client_for(elsewhere, Role.INSTRUCTOR)
    assert (outsider.post(remove).status_code, exported_rows(outsider, elsewhere)) == (404, [])
