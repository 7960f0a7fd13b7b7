import csv
import io

import pytest
from click.testing import CliRunner
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from feedback.activities import start_new_term
from feedback.models import AuditEntry, Import, ImportedAnswer
from forethought.commands.score import score
from lti.models import Role
from scoring import Problem
from scoring.tables import read_table
from tests.feedback.factories import answer, check, client_for, make_activity, store_draft, term_of
from tests.feedback.learning.classes import TRUTH, enrol_numbered, enrol_sample, label, label_sample, store_answer
from tests.feedback.transfer.files import download, exported_rows, import_file
from tests.lti.factories import make_member


def test_a_row_has_the_draft_its_hint_its_verdicts_and_the_answer(activity, instructor):
    student = client_for(activity)
    hint = check(student, "I will think hard about it and then calculate.").json()["draft"]["hint"]
    check(student, "I will think harder about it, and only then calculate.")
    answer(student, choice=0)
    first, latest = exported_rows(instructor, activity)
    chosen = activity.problem.answer.choices[0]
    assert (first["hint"], first["energy_detected"], first["energy"], first["correct"]) == (hint, "0", "", "")
    assert (latest["draft"], latest["answer"].lstrip("'"), latest["correct"]) == (
        "2",
        chosen.text,
        f"{chosen.correct:d}",
    )


def test_names_come_only_when_asked_for_and_each_export_is_audited(activity, instructor):
    (member,) = enrol_numbered(activity, 1, name="Ada Lovelace")
    plain = download(instructor, activity).getvalue().decode()
    assert "Lovelace" not in plain
    assert member.pseudonym in plain
    assert exported_rows(instructor, activity, "names.csv")[0]["name"] == "Ada Lovelace"
    assert [entry.actor for entry in AuditEntry.objects.all()] == [instructor.member.pseudonym] * 2


def test_a_formula_stays_text(activity, instructor):
    store_draft(activity, make_member(activity.course, name="@SUM(A1)"), "=1+1")
    (row,) = exported_rows(instructor, activity, "names.csv")
    assert (row["text"], row["name"]) == ("'=1+1", "'@SUM(A1)")
    sheet = load_workbook(io.BytesIO(download(instructor, activity, "names.xlsx").getvalue())).active
    assert [cell.data_type for cell in sheet[2] if cell.value in ("=1+1", "@SUM(A1)")] == ["s", "s"]


@pytest.mark.parametrize("name", ["pseudonyms.csv", "names.xlsx"])
def test_an_export_trains_the_command_line_and_imports_as_nothing_new(activity, instructor, tmp_path, name):
    works = enrol_sample(activity, 8)
    labelled = [each.draft for each in label_sample(activity, 5)]
    label(activity, labelled[0], {"energy": 1}, "disputed", spans={"energy": [[0, 9]]})
    label(activity, labelled[1], {"energy": 1 - TRUTH[labelled[1].text]["energy"]}, "second")
    store_answer(works[0], True)
    answer(client_for(activity), choice=1)
    import_file(instructor, 'text,energy\n"- a list\r\n- of steps",0\n"- a list\r\n- of steps",1\n')
    (path := tmp_path / name).write_bytes(download(instructor, activity, name).getvalue())

    rows = {row.id: row for row in read_table(path, ["energy", "correct"])}
    assert sum(row.labels["energy"] is not None for row in rows.values()) == 7
    marked, twice = (rows[f"d{draft.pk}"] for draft in labelled[:2])
    assert marked.spans == {"energy": [(0, 9)]}
    assert twice.labels["energy"] == TRUTH[twice.text]["energy"] != twice.raters["rater2"]["energy"]
    trained, untrained = (
        CliRunner().invoke(score, ["ballistic_pendulum", str(path), *train]) for train in (["--train", str(path)], [])
    )
    assert trained.exit_code == untrained.exit_code == 0, trained.output
    assert [row["id"] for row in csv.DictReader(io.StringIO(trained.stdout))] == list(rows)
    assert trained.stdout != untrained.stdout
    assert import_file(instructor, path.read_bytes()).status_code == 204
    assert Import.objects.count() == 1


def test_labels_typed_into_an_export_go_to_its_drafts(activity, instructor):
    draft = store_draft(activity, make_member(activity.course), "Energy is kept.")
    import_file(instructor, f"id,text,energy\nd{draft.pk},Energy is kept.,1\nd{draft.pk},Another site's draft.,0\n")
    assert [(each.origin, each.values) for each in draft.labels.all()] == [("imported", {"energy": 1})]
    assert ImportedAnswer.objects.get().text == "Another site's draft."


def test_an_idea_may_have_the_name_of_another_column(db):
    concepts = [{"id": key, "description": "Says so."} for key in ("answer", "Name")]
    activity = make_activity(
        problem=Problem.from_dict({"title": "?", "language": "en", "statement": "S", "concepts": concepts})
    )
    label(
        activity, store_draft(activity, make_member(activity.course, name="Ada"), "A plan."), {"answer": 1, "Name": 0}
    )
    (row,) = exported_rows(client_for(activity, Role.INSTRUCTOR), activity, "names.csv")
    assert (row["answer"], row["Name"], row["name_info"]) == ("1", "0", "Ada")


def test_it_holds_only_what_this_person_may_see(activity, instructor):
    (own,) = enrol_numbered(activity, 1, sections=["A"])
    enrol_numbered(activity, 1, sections=["B"])
    store_draft(activity, instructor.member, "Only trying.")
    store_draft(activity, make_member(activity.course, is_test_student=True), "Only trying.")
    import_file(instructor, "text\nLast year's plan.\n")
    assert [row["source"] for row in exported_rows(instructor, activity)] == ["draft", "draft", "imported"]
    limited = client_for(activity, Role.INSTRUCTOR, only_sections=["A"])
    assert [row["student"] for row in exported_rows(limited, activity)] == [own.pseudonym]
    for role in (Role.ASSISTANT, Role.DESIGNER, Role.STUDENT):
        assert download(client_for(activity, role), activity).status_code == 403
    assert download(client_for(make_activity(), Role.INSTRUCTOR), activity).status_code == 404


def test_an_earlier_term_has_its_own_export(activity, instructor):
    store_draft(activity, make_member(activity.course), "Last term's plan.")
    address = f"/app/transfer/terms/{term_of(activity).pk}/pseudonyms.csv"
    start_new_term(term_of(activity))
    assert address in instructor.get("/app/transfer/").text
    assert b"Last term's plan." in instructor.get(address).getvalue()
    assert exported_rows(instructor, activity) == []


def test_the_number_of_queries_does_not_grow_with_the_class(activity, instructor):
    counts = []
    for students in (2, 10):
        for work in enrol_sample(activity, students):
            store_answer(work, True)
            label(activity, work.first_draft)
        with CaptureQueriesContext(connection) as queries:
            exported_rows(instructor, activity)
        counts.append(len(queries))
    assert counts[1] <= counts[0]
