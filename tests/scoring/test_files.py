import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scoring import library
from scoring.files import load_problem, read_problem, write_problem
from scoring.problem import Problem, ProblemError
from scoring.syntax import LARGEST_FILE

HEAD = "title: Drop\nlanguage: en\nstatement: Ein Körper fällt.\n"
CONCEPT = HEAD + "concepts:\n  - id: energy\n    description: Uses it.\n"
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def read(text):
    return read_problem(text.encode())


def fault(data):
    with pytest.raises(ProblemError) as raised:
        read_problem(data if isinstance(data, bytes) else data.encode())
    return raised.value.faults[0]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CONCEPT,
        CONCEPT.replace("\n", "\r\n"),
        f"# Notes\n---\n{CONCEPT}---\n",
        CONCEPT + "    hints:\n    name:   # later\nanswer:\nmisconceptions: ~\n",
        json.dumps(read(CONCEPT).to_dict(), indent="\t"),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(text):
    assert read(text) == read(CONCEPT)


def test_text_that_looks_like_something_else_stays_text():
    [energy] = read(CONCEPT + "    optional: yes\n    keywords: [no, on, 2.50, 1:2, 010, 2024-01-01]").concepts
    assert energy.optional
    assert energy.keywords == ("no", "on", "2.50", "1:2", "010", "2024-01-01")


@pytest.mark.parametrize(("written", "value"), [("2,4", 2.4), ("1e3", 1000), ("010", 10), ("3 x 10^8", 3e8)])
def test_a_key_reads_as_it_was_meant(written, value):
    assert read(f"{HEAD}answer:\n  value: {written}").answer.value == value


def test_no_break_spaces_inside_text_are_kept():
    assert read(HEAD + "prompt: |\n  note:\xa05\xa0m").prompt == "note:\xa05\xa0m"


def test_aliases_and_merges_share_text():
    problem = read(HEAD + "concepts:\n  - &a {id: a, description: d, hints: [h]}\n  - {<<: *a, id: b}")
    assert [(concept.id, concept.hints) for concept in problem.concepts] == [("a", ("h",)), ("b", ("h",))]


@pytest.mark.parametrize(
    ("data", "field", "wanted"),
    [
        ("", "", "is empty"),
        ("id,text\n1,hello", "", "set of fields"),
        (HEAD.encode("cp1252"), "line 3", "UTF-8"),
        (HEAD.encode("utf-16"), "line 1", "UTF-8"),
        (HEAD + "prompt: a\0", "line 4", "U+0000"),
        (f"```yaml\n{HEAD}```", "line 1", "Markdown"),
        (HEAD + "title: Again", "line 4", "'title' a second time"),
        (CONCEPT + "    id: force", "line 7", "missing '- '"),
        (HEAD + "prompt: First: think", "line 4", "single quotes"),
        (HEAD + "prompt: Where is ball #2?", "line 4", "cut this text short"),
        (HEAD + "prompt: 'Think\ntopic: a", "line 4", "never closed"),
        (HEAD + "references: [a, b\ntopic: a", "line 4", "never closed"),
        (HEAD + "prompt: 'It's here'", "line 4", "apostrophe"),
        (HEAD + "prompt: *Think* first", "line 4", "single quotes"),
        (HEAD + "prompt: *Think", "line 4", "single quotes"),
        (HEAD + "prompt: &c. and so on", "line 4", "single quotes"),
        (HEAD + "prompt: !!python/name:os.getcwd", "line 4", "YAML tag"),
        (HEAD + r'prompt: "$\sqrt{2}$"', "line 4", "backslash"),
        (HEAD + r'prompt: "$\frac12$"', "prompt", "backslash"),
        (HEAD + r'prompt: "$2 \times 3$"', "prompt", "backslash"),
        (HEAD + "references:\n\t- a", "line 5", "not tabs"),
        (HEAD + "answer:\n\xa0\xa0value: 1", "line 5", "no-break"),
        (HEAD.replace("title: ", "title:\xa0"), "line 1", "no-break"),
        (HEAD.replace("language: ", "language:\xa0"), "line 2", "no-break"),
        (HEAD + "topic\xa0: a", "line 4", "no-break"),
        (HEAD + "answer:\n  value:\xa01", "line 5", "no-break"),
        (CONCEPT.replace("concepts:", "concepts: \xa0"), "line 4", "no-break"),
        (HEAD + "references:\n  -\xa0a", "line 5", "no-break"),
        (CONCEPT + "   name: a", "line 7", "line this up"),
        (CONCEPT + "    hints:\n      - Step 1: think", "concepts.energy.hints.1", "quotes"),
        (HEAD + "answer: {value: 2,4}", "answer.4", "write 2.4"),
        (HEAD + "---\n" + HEAD, "line 5", "second problem"),
        ('{"title": "a",\n}', "line 2", "not valid JSON"),
        ('{"title": "a",\n  // later\n"topic": "b"}', "line 2", "comment"),
        ('// Week 1\n{"title": "a"}', "line 1", "comment"),
        ('{"title": "a"}\n# Week 1', "line 2", "comment"),
        ('{"title":\xa0"a"}', "line 1", "no-break"),
        (r'{"title": "$\sqrt 2$"}', "line 1", "backslash"),
        ('{"title": "a", "title": "b"}', "title", "twice"),
    ],
)
def test_a_fault_names_its_place_and_its_cause(data, field, wanted):
    found_field, message = fault(data)
    assert found_field == field
    assert wanted in message


def test_it_refuses_a_file_past_a_limit():
    doubling = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    assert "10 MB" in fault(bytes(LARGEST_FILE + 1))[1]
    assert "12 levels" in fault("a: " + "[" * 100_000)[1]
    assert "12 levels" in fault('{"a":' * 100_000)[1]
    assert "20,000 values" in fault("a0: &a0 x\n" + doubling)[1]
    assert "20,000 values" in fault("- a\n" * 30_000)[1]
    assert "20,000 values" in fault(json.dumps({"concepts": [{"hints": [""] * 1000}] * 30}))[1]
    assert "10,000,000 characters" in fault(f"a0: &a0 {'x' * 100_000}\n" + doubling)[1]


@pytest.fixture
def saved(tmp_path):
    def save(figure):
        (tmp_path / "course").mkdir()
        path = tmp_path / "course" / "drop.yaml"
        path.write_text(f"{HEAD}figure: {{file: {figure}, alt: A ball}}", "utf-8")
        return path

    return save


def test_it_embeds_the_figure_beside_a_file(saved):
    path = saved("ball.svg")
    path.with_name("ball.svg").write_bytes(SVG)
    assert load_problem(path).figure.content == SVG


def test_a_missing_figure_does_not_stop_scoring(saved):
    assert load_problem(saved("ball.svg")).figure.data == ""


def test_it_takes_no_figure_from_outside_the_files_folder(saved, tmp_path):
    (tmp_path / "private.svg").write_bytes(SVG)
    assert load_problem(saved("../private.svg")).figure.data == ""


def test_an_upload_never_reads_a_figure_from_disk(saved, monkeypatch):
    path = saved("ball.svg")
    path.with_name("ball.svg").write_bytes(SVG)
    monkeypatch.chdir(path.parent)
    assert read_problem(path.read_bytes()).figure.data == ""


def test_it_refuses_a_figure_that_is_no_image(saved):
    with pytest.raises(ProblemError, match=r"figure\.file: must be a PNG"):
        load_problem(saved("drop.yaml"))


def test_it_loads_a_library_problem_by_name_and_lists_them_for_an_unknown_one():
    assert load_problem("vertical_loop") is library.get("vertical_loop")
    with pytest.raises(ProblemError, match=r"Cannot read vertical_lop .* vertical_loop"):
        load_problem("vertical_lop")


@pytest.mark.parametrize("name", library.names())
def test_a_library_problem_goes_out_and_comes_back_with_its_figure(name):
    assert read(write_problem(library.get(name))) == library.get(name)


def test_it_writes_yaml_that_a_person_can_edit():
    text = HEAD + "prompt: |-\n  Think.\n  Write.\nreferences:\n  - $\\frac12 mv^2$\n"
    assert write_problem(read(text)) == text


texts = (
    st.text(min_size=1) | st.text("ab1 \n\t#:-'\"\\{[*&!~<$", min_size=1) | st.sampled_from(["null", "no", "<<", "~"])
)


@seeded
@given(texts, st.floats(allow_nan=False, allow_infinity=False))
def test_any_problem_reads_back_as_it_was_written(text, value):
    fields = {"title": text, "language": "de", "statement": text, "references": [text], "answer": {"value": value}}
    try:
        problem = Problem.from_dict(fields)
    except ProblemError:
        assume(False)
    assert read(write_problem(problem)) == problem
    assert read(json.dumps(problem.to_dict())) == problem


@seeded
@given(st.integers(0, len(CONCEPT)), st.integers(0, 5), st.binary(max_size=4) | texts.map(str.encode))
def test_any_damage_gives_a_problem_or_a_fault(at, cut, inserted):
    data = CONCEPT.encode()
    try:
        assert read_problem(data[:at] + inserted + data[at + cut :]).title
    except ProblemError as error:
        assert str(error)
