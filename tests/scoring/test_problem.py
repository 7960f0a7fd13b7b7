import base64
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import library
from scoring.problem import Problem, ProblemError

LEAST = {"title": "Drop", "language": "en", "statement": "A ball falls."}
TWO_CHOICES = [{"text": "a"}, {"text": "b", "correct": True}]


def concept(name="energy", **fields):
    return {"id": name, "description": "Uses it.", **fields}


def problem(**fields):
    return Problem.from_dict(LEAST | fields)


def faults(**fields):
    with pytest.raises(ProblemError) as raised:
        problem(**fields)
    return raised.value.faults


def test_it_needs_no_concepts():
    assert problem(concepts=[], references=["It speeds up."]).ideas == ()


@pytest.mark.parametrize(("written", "read"), [("en-GB", "en"), ("de_CH", "de"), ("EN", "en"), ("Deutsch", "de")])
def test_it_reads_a_language_with_a_region_or_by_name(written, read):
    assert problem(language=written).language == read


@pytest.mark.parametrize(
    ("fields", "field", "wanted"),
    [
        ({"title": None}, "title", "is needed"),
        ({"title": " "}, "title", "is empty"),
        ({"title": "x" * 201}, "title", "at most 200 characters"),
        ({"title": False}, "title", "must be text"),
        ({"statement": "a\0b"}, "statement", "U+0000"),
        ({"statement": "a\ud800"}, "statement", "U+D800"),
        ({"language": "fr"}, "language", "en (English) or de (German)"),
        ({"Statment": "x"}, "Statment", "did you mean 'statement'?"),
        ({"colour": "x"}, "colour", "one of title, language"),
        ({"concepts": "energy"}, "concepts", "must be a list"),
        ({"concepts": ["energy"]}, "concepts.1", "set of fields"),
        ({"concepts": [concept(), {"description": "x"}]}, "concepts.2.id", "is needed"),
        ({"concepts": [{"id": "energy"}]}, "concepts.energy.description", "is needed"),
        ({"concepts": [concept(hints=["a", None])]}, "concepts.energy.hints.2", "is empty"),
        ({"concepts": [concept(hint=["a"])]}, "concepts.energy.hint", "did you mean 'hints'?"),
        ({"concepts": [concept(keywords="a, b")]}, "concepts.energy.keywords", "must be a list"),
        ({"concepts": [concept(optional="maybe")]}, "concepts.energy.optional", "true or false"),
        ({"concepts": [concept("two words")]}, "concepts.1.id", "begin with a letter"),
        ({"concepts": [concept("Text_")]}, "concepts.1.id", "names a column"),
        ({"concepts": [concept("a_b")], "misconceptions": [concept("A-b")]}, "misconceptions.1.id", "'a_b' already"),
        ({"concepts": [concept(), concept("energy_probability")]}, "concepts.2.id", "'energy' already"),
        ({"concepts": [concept("energy_detected"), concept()]}, "concepts.2.id", "column 'energy_detected'"),
        ({"concepts": [concept(), concept("energy_spans")]}, "concepts.2.id", "'energy' already"),
        ({"concepts": [concept("correct_probability")]}, "concepts.1.id", "'correct' already"),
        ({"concepts": [concept(f"c{n}") for n in range(51)]}, "concepts", "at most 50 items"),
        ({"references": ["x" * 20_000] * 26}, "", "500,000 characters"),
        ({"answer": {}}, "answer", "either choices or a value"),
        ({"answer": {"choices": TWO_CHOICES, "value": 0}}, "answer", "not both"),
        ({"answer": {"choices": TWO_CHOICES[1:]}}, "answer.choices", "at least two"),
        ({"answer": {"choices": TWO_CHOICES[:1] * 2}}, "answer.choices", "marked as correct"),
        *[({"answer": {"value": bad}}, "answer.value", "one number") for bad in (float("nan"), ".inf", "1,234", "2 m")],
        *[({"answer": {"value": 1, "tolerance": bad}}, "answer.tolerance", "such as 2%") for bad in (-1, "inf", "a")],
        ({"figure": {"file": "a.png"}}, "figure.alt", "is needed"),
        ({"figure": {"file": "a", "alt": "a", "data": "?"}}, "figure.data", "base64"),
        ({"figure": {"file": "a", "alt": "a", "data": base64.b64encode(b"<a/>").decode()}}, "figure.data", "PNG"),
    ],
)
def test_a_fault_names_its_field_and_what_is_wanted(fields, field, wanted):
    [(found_field, message)] = faults(**fields)
    assert found_field == field
    assert wanted in message


def test_it_reports_all_faults_at_once():
    assert [field for field, _ in faults(title="", language="xx", answer={})] == ["title", "language", "answer"]


def test_an_id_may_end_like_a_column_when_nothing_clashes():
    assert problem(concepts=[concept("joint_probability")]).concepts[0].label == "Joint probability"


@pytest.mark.parametrize(
    ("tolerance", "margin"), [("2 %", 1), ("0,5%", 0.25), (0.5, 0.5), ("±2", 2), (0, 0), ("", 0.5)]
)
def test_a_tolerance_is_a_share_or_an_amount(tolerance, margin):
    assert problem(answer={"value": "-50,0", "tolerance": tolerance}).answer.margin == margin


def test_a_key_of_zero_survives_being_stored():
    assert Problem.from_dict(problem(answer={"value": 0}).to_dict()).answer.value == 0


def test_an_error_can_cross_between_processes():
    error = pickle.loads(pickle.dumps(ProblemError([("title", "is needed")])))
    assert (error.faults, str(error)) == ([("title", "is needed")], "title: is needed")


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "text", 1]), inner, max_size=2),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.data(), anything)
def test_any_value_in_any_field_is_taken_or_explained(data, value):
    fields = part = library.get(data.draw(st.sampled_from(["vertical_loop", "cliff_throw"]))).to_dict()
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not isinstance(part[key], dict | list) or data.draw(st.booleans()):
            break
        part = part[key]
    part[key] = value
    try:
        taken = Problem.from_dict(fields)
    except ProblemError as error:
        assert error.faults
        assert "Input should" not in str(error)
    else:
        assert Problem.from_dict(taken.to_dict()) == taken
