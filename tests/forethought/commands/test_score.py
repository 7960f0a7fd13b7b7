import csv
import io

import pytest
from click.testing import CliRunner

from forethought.cli import main
from forethought.commands import score as command
from scoring import library
from scoring.encoder import EncoderMissing

PENDULUM = library.get("ballistic_pendulum")
APPLIED = "The kinetic energy after the impact becomes potential energy at the top."


@pytest.fixture
def table(tmp_path):
    def write(rows, name="answers.csv"):
        with (tmp_path / name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return str(tmp_path / name)

    return write


def run(*arguments):
    return CliRunner().invoke(main, ["score", *arguments])


def scored(*arguments):
    result = run("ballistic_pendulum", *arguments)
    assert result.exit_code == 0, result.output
    return list(csv.DictReader(io.StringIO(result.stdout)))


def test_it_prints_verdicts_probabilities_and_the_first_hint(table):
    named, applied, complete = scored(table([["text"], ["I use energy."], [APPLIED], PENDULUM.references]))
    assert list(named)[:3] == ["id", "energy", "energy_probability"]
    assert list(named)[-1] == "hint"
    assert (named["id"], named["energy"], named["hint"]) == ("1", "0", PENDULUM.concepts[0].hints[0])
    assert (applied["id"], applied["energy"], applied["hint"]) == ("2", "1", PENDULUM.concepts[1].hints[0])
    assert float(applied["energy_probability"]) >= 0.7
    assert complete["hint"] == ""


def test_an_empty_answer_keeps_its_row(table):
    rows = scored(table([["text"], [APPLIED], [], [APPLIED], []]))
    assert [(row["id"], row["energy"]) for row in rows] == [("1", "1"), ("2", "0"), ("3", "1")]


def test_an_answer_in_another_language_is_told_so(table):
    [row] = scored(table([["id", "text"], ["Zoë", "Ich benutze die Energieerhaltung, weil es keine Reibung gibt."]]))
    assert (row["id"], row["hint"]) == ("Zoë", "Please write in English.")


def test_it_learns_from_a_labelled_table(table):
    route = "I integrate the tangential acceleration along the arc"
    labelled = [[f"{route}, step {number}.", 1] for number in range(10)] + [["I draw it.", 0], ["Not sure.", ""]]
    answers = table([["text"], [route]])
    assert scored(answers)[0]["energy"] == "0"
    assert scored(answers, "--train", table([["text", "energy"], *labelled], "labelled.csv"))[0]["energy"] == "1"


def test_several_processes_give_the_same_rows_in_the_same_order(table, monkeypatch):
    monkeypatch.setattr(command, "BATCH", 3)
    answers = table([["text"], *([draft.text] for student in library.sample_class() for draft in student.drafts)])
    assert scored(answers, "--jobs", "2") == scored(answers, "--jobs", "1")


@pytest.mark.parametrize(
    ("problem", "header", "options", "message"),
    [
        ("no_such_problem", "text", [], "no_such_problem"),
        ("ballistic_pendulum", "grade", [], "answers.csv"),
        ("ballistic_pendulum", "text", ["--method", "magic"], "no method 'magic'"),
        ("ballistic_pendulum", "text", ["--method", "default:speed=11"], "takes no options"),
    ],
)
def test_bad_input_gets_a_message_and_no_rows(table, problem, header, options, message):
    result = run(problem, table([[header, "student"], ["1", "2"]]), *options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_it_stops_without_the_encoder(table, monkeypatch):
    def missing(language):
        raise EncoderMissing("The sentence encoder is missing.")

    monkeypatch.setattr("scoring.detector.reading.encoder_for", missing)
    result = run("ballistic_pendulum", table([["text"], [APPLIED]]))
    assert (result.exit_code, result.stdout, result.stderr) == (1, "", "Error: The sentence encoder is missing.\n")


def test_it_counts_the_labels_so_that_a_misspelt_column_shows(table):
    labelled = table([["text", "energy", "sytsem"], [APPLIED, 1, 0], ["No idea.", 0, 0], ["Hm.", "", 0]])
    assert "energy 2, justification 0, system 0" in run("ballistic_pendulum", labelled, "--train", labelled).stderr


def test_training_on_a_table_with_no_label_is_refused(table):
    blank = table([["text", "energy"], [APPLIED, ""]])
    result = run("ballistic_pendulum", blank, "--train", blank)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "No answer has a label" in result.stderr


def test_a_fault_in_the_last_row_is_refused_before_any_row_is_printed(table, monkeypatch):
    monkeypatch.setattr(command, "BATCH", 1)
    result = run("ballistic_pendulum", table([["id", "text"], ["1", "a"], ["2", "b"], ["3", "c", "too many"]]))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Row 4" in result.stderr


def test_the_progress_bar_knows_how_many_answers_there_are(monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: False)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert command._with_progress(iter([]), 2).total == 2
