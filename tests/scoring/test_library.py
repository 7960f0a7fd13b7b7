from math import cos, hypot, pi, radians, sin, sqrt

import pytest

from scoring import Scorer, library
from scoring.answers import is_correct
from scoring.figures import check_figure
from scoring.hints import all_found
from tests.scoring.strategies import strategies

G = 9.8
each_problem = pytest.mark.parametrize("name", library.names())


def test_it_covers_a_first_year_course():
    topics = {library.get(name).topic for name in library.names()}
    assert topics >= {"Kinematics", "Forces", "Circular motion", "Energy", "Momentum", "Rotation", "Oscillation"}
    assert topics >= {"Circuits", "Chemistry"}
    assert len(library.names()) >= 13


def test_a_name_cannot_reach_outside_the_library():
    with pytest.raises(KeyError):
        library.get("../samples/ballistic_pendulum")


@each_problem
def test_a_problem_is_ready_to_teach_with(name):
    problem = library.get(name)
    assert "model-written" in problem.credit.lower()
    assert check_figure(problem.figure.content) == "image/svg+xml"
    assert problem.prompt and problem.references and problem.misconceptions
    assert 3 <= len(problem.concepts) <= 6
    for idea in problem.ideas:
        assert idea.name and idea.non_examples and idea.keywords and idea.teaching_tip
        assert len(idea.examples) >= (4 if idea in problem.concepts else 3)
        assert idea.optional or len(idea.hints) >= 2


@each_problem
def test_a_statement_breaks_lines_only_between_paragraphs(name):
    first, *others = library.get(name).statement.split("\n\n")
    assert others and not any("\n" in paragraph for paragraph in (first, *others))


@each_problem
def test_a_first_hint_has_none_of_its_concepts_keywords(name):
    for concept in library.get(name).concepts:
        assert not [word for word in concept.keywords for hint in concept.hints[:1] if word.lower() in hint.lower()]


@each_problem
def test_a_misconception_is_first_hinted_with_a_question(name):
    assert all(misconception.hints[0].endswith("?") for misconception in library.get(name).misconceptions)


@each_problem
def test_the_model_strategy_shows_every_concept_and_no_misconception(name):
    problem = library.get(name)
    assert all(all_found(problem, Scorer(problem).assess(reference)) for reference in problem.references)


@pytest.mark.parametrize(
    ("name", "worked", "mistaken"),
    [
        ("cliff_throw", 12 * sqrt(2 * 45 / G), 12 * (sqrt(144 + 2 * G * 45) - 12) / G),
        ("stopping_distance", 20 * 0.8 + 20**2 / (2 * 5), 20 * 4.8),
        ("rough_incline", G * (sin(radians(30)) - 0.25 * cos(radians(30))), G * (sin(radians(30)) - 0.25)),
        ("spring_launcher", 200 * 0.1**2 / 2 / (0.2 * 0.5 * G), 200 * 0.1**2 / (0.2 * 0.5 * G)),
        ("sticking_pucks", hypot(2 * 3, 1 * 8) / 3, (6 + 8) / 3),
        ("spring_oscillator", pi * sqrt(0.2 / G), pi * sqrt(0.05 / G)),
        ("resistor_network", (12 - 4 * 12 / (4 + 1 / (1 / 6 + 1 / 3))) / 6, 12 / 6),
        ("limiting_reactant", min(6 / 2, 2 * 32 / 32) * 18, 6 + 32),
    ],
)
def test_a_numeric_key_takes_the_worked_answer_to_two_figures_and_not_the_misconception(name, worked, mistaken):
    answer = library.get(name).answer
    assert answer.value == pytest.approx(worked, rel=0.002)
    assert is_correct(answer, float(f"{worked:.2g}"))
    assert not is_correct(answer, mistaken)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("ballistic_pendulum", r"$\sqrt{2gh}$"),  # V²/2 = gh
        ("vertical_loop", r"$\frac52 R$"),  # h = 2R + v²/2g, with v² = gR
        ("vertical_loop_de", r"$\frac52 R$"),
        ("atwood_machine", r"$\frac32 mg$"),  # T = m(g + a), with a = 2mg/4m
        ("rolling_cylinder", r"$\sqrt{\frac43 gh}$"),  # gh = v²/2 + v²/4
    ],
)
def test_the_right_choice_is_marked(name, key):
    assert [choice.text for choice in library.get(name).answer.choices if choice.correct] == [key]


def test_the_sample_class_has_both_labels_of_every_idea_and_mixed_answers():
    students = library.sample_class()
    assert len(students) == 40
    assert {len(student.drafts) for student in students} == {1, 2, 3}
    assert {student.choice for student in students} == {None, 0, 1, 2, 3, 4}
    for idea in library.get("ballistic_pendulum").ideas:
        assert {draft.labels[idea.id] for student in students for draft in student.drafts} == {0, 1}


@each_problem
def test_the_test_strategies_show_every_idea_in_other_words_than_its_examples(name):
    problem = library.get(name)
    assert {shown for strategy in strategies(name) for shown in strategy.shows} == {idea.id for idea in problem.ideas}
    sentences = [example for idea in problem.ideas for example in idea.examples if example.endswith(".")]
    assert not [sentence for sentence in sentences for strategy in strategies(name) if sentence in strategy.text]
