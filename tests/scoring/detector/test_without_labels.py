from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import Problem, Scorer, library
from scoring.assessment import FOUND, UNSURE
from scoring.sentences import split
from tests.scoring.strategies import strategies

APPLIED = "The kinetic energy of the block and bullet just after the hit becomes potential energy at the top."


@cache
def scorer(name="ballistic_pendulum"):
    return Scorer(library.get(name))


def chance(text, key="energy", name="ballistic_pendulum"):
    return scorer(name).assess(text).verdicts[key].probability


def best_concept(text, name):
    return max(chance(text, concept.id, name) for concept in library.get(name).concepts)


@pytest.mark.parametrize(
    "text",
    [
        APPLIED,
        "I will use conservation of energy, so the initial kinetic energy equals the final potential energy.",
        "By the work-energy theorem, the work gravity does on the way up is the change in kinetic energy.",
        "After the collison the kinetik energy is converted into potental energy at the top.",
        "The kinetic energy of the bullet and block after the collision becomes potential energy.",
        "Kinetic energy is conserved after the collision as it turns into potential energy.",
        "The initial kinetic energy of the bullet-block system equals its potential energy at the top",
        "mgh = 1/2mv^2",
        "1/2(2.01)V^2 = (2.01)(9.8)(0.12)",
        "½(M+m)V² = (M+m)gh",
        r"$\frac{1}{2}(m+M)V^2=(m+M)gh$",
        "Write down the kinetic energy just after the impact and the potential energy at height h and equate them.",
    ],
)
def test_applying_an_idea_earns_it(text):
    assert chance(text) >= FOUND
    assert chance(text, "energy_through_impact") < FOUND


@pytest.mark.parametrize(
    "text",
    [
        "I will use conservation of energy",
        "I would apply the law of conservation of energy and solve for V.",
        "energy is not conserved here",
        "Kinetic energy can't be set equal to potential energy.",
        "kinetic energy, potential energy, height, swing, top",
        "kinetic\npotential\nenergy\nheight\nswing",
        "energy kinetic potential gravitational height block bottom highest",
        "I would use the right formula and plug in the numbers.",
        "",
    ],
)
def test_naming_denying_or_listing_earns_nothing(text):
    assert chance(text) < UNSURE


def test_two_terms_side_by_side_are_not_praised():
    assert chance("kinetic energy, potential energy") < FOUND


@pytest.mark.parametrize("name", library.names())
def test_a_pasted_hint_or_problem_earns_nothing(name):
    problem = library.get(name)
    hints = [hint for idea in problem.ideas for hint in idea.hints]
    for pasted in [*hints, " ".join(hints), hints[-1].lower().rstrip(".?"), problem.statement + problem.prompt]:
        assert best_concept(pasted, name) < UNSURE, pasted


@pytest.mark.parametrize("name", library.names())
def test_every_example_is_found_and_no_non_example(name):
    for idea in library.get(name).ideas:
        assert not [text for text in idea.examples if chance(text, idea.id, name) < 0.5]
        assert not [text for text in idea.non_examples if chance(text, idea.id, name) >= UNSURE]


@pytest.mark.parametrize("name", library.names())
def test_a_named_or_denied_law_is_never_found(name):
    empty = [each.text for each in strategies(name) if each.kind in ("naming", "denial") and not each.shows]
    assert empty
    assert not [text for text in empty if best_concept(text, name) >= FOUND]


def test_a_misconception_fires_on_at_most_two_in_a_hundred_correct_strategies():
    fired = [
        any(chance(each.text, idea.id, name) >= FOUND for idea in library.get(name).misconceptions)
        for name in library.names()
        for each in strategies(name)
        if each.correct
    ]
    assert len(fired) > 80
    assert sum(fired) <= 0.02 * len(fired)


@pytest.mark.parametrize("wording", ["You might think that {}.", "{}. That is wrong.", "It is not true that {}."])
def test_a_misconception_fires_when_held_and_not_when_rejected(wording):
    claim = "the bullet's initial kinetic energy equals the potential energy at the top"
    assert chance(claim, "energy_through_impact") >= FOUND
    assert chance(claim) < FOUND
    assert chance(wording.format(claim), "energy_through_impact") < UNSURE


@pytest.mark.parametrize("text", ["Kinetic energy is lost in the collision.", "The bullet loses energy in the impact."])
def test_the_opposite_of_a_misconception_is_not_taken_for_it(text):
    assert chance(text, "energy_through_impact") < UNSURE


@pytest.mark.parametrize(
    "text",
    [
        "Momentum is conserved in the collision, then kinetic energy becomes potential energy.",
        "Momentum is conserved in the collision and energy is conserved in the swing.",
        "I use conservation of momentum for the collision and conservation of energy for the swing",
    ],
)
def test_a_misconception_is_not_pieced_together_from_two_correct_claims(text):
    assert max(chance(text, idea.id) for idea in library.get("ballistic_pendulum").misconceptions) < UNSURE


def test_german_is_read():
    applied = (
        "Die potentielle Energie am Anfang wird in kinetische und potentielle Energie im höchsten Punkt umgewandelt."
    )
    assert chance(applied, name="vertical_loop_de") >= FOUND
    assert chance("Ich benutze die Energieerhaltung.", name="vertical_loop_de") < UNSURE


def test_a_description_alone_is_enough():
    concept = {"id": "energy", "description": "Says that kinetic energy after the impact becomes potential energy."}
    problem = {"title": "-", "language": "en", "statement": library.get("ballistic_pendulum").statement}
    texts = [APPLIED, "I draw a picture and list what is known."]
    assert Scorer(Problem.from_dict(problem | {"concepts": [concept]})).predict(texts) == {"energy": [1, 0]}


def test_a_list_is_an_answer_where_the_examples_only_name_things():
    concept = {"id": "losses", "description": "Names a loss.", "examples": ["Friction.", "Air resistance."]}
    problem = Problem.from_dict({"title": "-", "language": "en", "statement": "What is wrong?", "concepts": [concept]})
    assert Scorer(problem).predict(["friction, air resistance, wind, heat, sound"]) == {"losses": [1]}


@pytest.mark.parametrize("filler", ["Then I check my work once more. " * 215, "ok\n" * 3000, "🙂 e\u0301\0\ud800. "])
def test_the_evidence_is_found_at_the_end_of_any_text(filler):
    text = f"{filler}\n{APPLIED}"
    verdict = scorer().assess(text).verdicts["energy"]
    assert verdict.probability >= FOUND
    assert text[verdict.start : verdict.end].endswith(APPLIED)


def test_a_model_strategy_is_likelier_correct_than_a_vague_one():
    model, vague = scorer().predict_proba([library.get("ballistic_pendulum").references[0], "I use a formula."])[
        "correct"
    ]
    assert model > 0.8
    assert vague < 0.2


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=60))
def test_any_text_gets_probabilities_and_whole_sentences_as_evidence(text):
    for verdict in scorer().assess(text).verdicts.values():
        assert 0 <= verdict.probability <= 1
        assert (verdict.start, verdict.end) in [(0, 0), *split(text, "en")]
