import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.assessment import FOUND, Assessment, Verdict
from scoring.hints import Hint, Seen, all_found, choose_hint, first_hint
from scoring.problem import Problem

NUDGE = "Which quantity links a speed with a height?"
PROBLEM = Problem.from_dict(
    {
        "title": "Swing",
        "language": "en",
        "statement": "A heavy block hangs from a light string and gets struck.",
        "concepts": [
            {"id": "system", "description": "d", "optional": True, "hints": ["Never shown"]},
            {"id": "energy", "description": "d", "hints": [NUDGE, "Compare both forms"]},
            {"id": "why", "description": "d", "hints": ["What does the string do?"]},
            {"id": "bare", "name": "Secret", "description": "Secret"},
        ],
        "misconceptions": [{"id": "elastic", "description": "d", "hints": ["Does it stick?", "Is heat made?"]}],
    }
)
FIRST = "I will use conservation of energy."
EDITS = [
    FIRST,
    "The pair slows down while rising.",
    "Gravity pulls against their motion.",
    "Nothing else matters much afterwards.",
    "Perhaps momentum could help somehow.",
]


def assessed(**probabilities):
    chances = {idea.id: probabilities.get(idea.id, 0.0) for idea in PROBLEM.ideas}
    return Assessment({name: Verdict(chance, chance >= 0.5) for name, chance in chances.items()})


def hints_for(*texts, **probabilities):
    """The (concept, rung) that each draft gets, when the verdicts stay the same."""
    seen, steps = [], []
    for text in texts:
        hint = choose_hint(PROBLEM, assessed(**probabilities), text, seen, ())
        steps.append(hint and (hint.concept, hint.rung))
        seen += [Seen(hint, text)] if hint else []
    return steps


def test_it_hints_the_first_concept_that_is_needed_and_missing():
    assert first_hint(PROBLEM, assessed()) == Hint("energy", "missing", 0, NUDGE)
    assert first_hint(PROBLEM, assessed(energy=0.7)).concept == "why"


def test_only_a_clear_misconception_comes_first():
    assert first_hint(PROBLEM, assessed(elastic=0.7)) == Hint("elastic", "misconception", 0, "Does it stick?")
    assert first_hint(PROBLEM, assessed(elastic=0.69)).concept == "energy"


@pytest.mark.parametrize(("probability", "kind"), [(0.39, "missing"), (0.4, "unsure"), (0.69, "unsure")])
def test_it_asks_for_more_when_unsure(probability, kind):
    assert first_hint(PROBLEM, assessed(energy=probability)) == Hint("energy", kind, 0, NUDGE)


def test_a_concept_without_hints_leaks_neither_name_nor_description():
    assert first_hint(PROBLEM, assessed(energy=1, why=1)) == Hint("bare", "missing", 0, "")


def test_real_edits_climb_each_ladder_and_then_move_on():
    assert hints_for(*EDITS) == [("energy", 0), ("energy", 1), ("why", 0), ("bare", 0), None]


@pytest.mark.parametrize(
    "again",
    [
        FIRST,
        "  i WILL use\nconservation, of energy!!!",
        "Iwill useconservation ofenergy",
        "I wi ll use con ser vat ion of ene rgy",
        f"{FIRST} please help",
        f"{FIRST} blah blah blah blah blah",
        f"{FIRST} {NUDGE}",
        f"{FIRST} {PROBLEM.statement}",
        "energy of conservation use will I",
        "I will",
    ],
)
def test_checking_again_without_a_real_edit_repeats_the_hint(again):
    assert hints_for(FIRST, again) == [("energy", 0), ("energy", 0)]


@pytest.mark.parametrize(
    "added", ["KE = PE so mgh", "1/2mv^2 = mgh", "The speed decides the height reached", "动能全部变成了势能"]
)
def test_an_equation_or_a_reply_in_the_hints_words_is_a_real_edit(added):
    assert hints_for(FIRST, f"{FIRST} {added}")[-1] == ("energy", 1)


def test_pasting_a_hint_of_three_words_earns_nothing():
    assert hints_for(*EDITS[:2], f"{EDITS[1]} Compare both forms")[-1] == ("energy", 1)


def test_small_edits_add_up_to_a_real_one():
    steps = hints_for(FIRST, f"{FIRST} Kinetic", f"{FIRST} Kinetic becomes", f"{FIRST} Kinetic becomes potential")
    assert [rung for _, rung in steps] == [0, 0, 0, 1]


def test_going_back_to_an_earlier_text_repeats_the_latest_hint():
    assert hints_for(*EDITS[:3], EDITS[0], EDITS[1])[2:] == [("why", 0)] * 3


def test_a_misconception_that_stays_does_not_trap_the_student():
    assert hints_for(*EDITS[:3], elastic=0.9) == [("elastic", 0), ("elastic", 1), ("energy", 0)]


def test_it_skips_what_the_student_disputes():
    assert choose_hint(PROBLEM, assessed(elastic=0.9), FIRST, [], {"elastic", "energy"}).concept == "why"
    assert choose_hint(PROBLEM, assessed(), FIRST, [], {"energy", "why", "bare"}) is None


def test_it_survives_a_new_version_with_a_shorter_ladder_or_fewer_concepts():
    seen = [Seen(Hint("gone", "missing", 0, "Old"), FIRST), Seen(Hint("energy", "missing", 5, "Old"), FIRST)]
    assert choose_hint(PROBLEM, assessed(), FIRST, seen, ()) == Hint("energy", "missing", 1, "Compare both forms")


def test_all_is_found_with_every_needed_concept_and_no_misconception():
    assert all_found(PROBLEM, assessed(energy=0.7, why=0.7, bare=0.7))
    assert not all_found(PROBLEM, assessed(energy=0.69, why=1, bare=1))
    assert not all_found(PROBLEM, assessed(energy=1, why=1, bare=1, elastic=0.7))


@pytest.mark.parametrize("concepts", [(), PROBLEM.concepts[:1]])
def test_a_problem_that_needs_no_concept_praises_nothing(concepts):
    assert not all_found(PROBLEM.model_copy(update={"concepts": concepts}), assessed())


IDS = [idea.id for idea in PROBLEM.ideas]
drafts = st.tuples(st.sampled_from(EDITS) | st.text(), st.fixed_dictionaries(dict.fromkeys(IDS, st.floats(0, 1))))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(drafts, max_size=8), st.sets(st.sampled_from(IDS), max_size=2))
def test_any_history_gets_fitting_hints_one_rung_at_a_time(history, disputed):
    seen, highest = [], {}
    for text, chances in history:
        hint = choose_hint(PROBLEM, assessed(**chances), text, seen, disputed)
        if hint is None:
            continue
        assert hint.concept not in {*disputed, "system"}
        assert (chances[hint.concept] >= FOUND) == (hint.kind == "misconception")
        assert hint.rung - highest.get(hint.concept, -1) in (0, 1)
        highest[hint.concept] = hint.rung
        seen.append(Seen(hint, text))
        assert choose_hint(PROBLEM, assessed(**chances), text, seen, disputed) == hint
