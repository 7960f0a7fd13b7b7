import numpy as np
import pytest

from scoring import Problem, Scorer, library
from scoring.assessment import FOUND, UNSURE
from scoring.detector import method

PENDULUM = library.get("ballistic_pendulum")
DRAFTS = [draft for student in library.sample_class() for draft in student.drafts]
TEXTS = [draft.text for draft in DRAFTS]
OPENINGS = ["I draw a picture.", "The masses are given.", "I look at the swing.", "First I list what I know."]
NEW_ROUTE = [
    "I integrate the tangential acceleration along the arc.",
    "Integrating the tangential acceleration over the angle gives the speed.",
    "The speed comes from an integral of the tangential force along the arc.",
]


def first_labelled(count):
    hidden = [None] * (len(DRAFTS) - count)
    return {key: [draft.labels[key] for draft in DRAFTS[:count]] + hidden for key in DRAFTS[0].labels}


def test_labels_teach_a_route_that_the_rubric_lacks_and_its_sentence_is_the_evidence():
    taught = [f"{opening} {route}" for opening in OPENINGS for route in NEW_ROUTE]
    others = [f"{opening} {other}" for opening in OPENINGS for other in OPENINGS if other != opening]
    route = "Then I integrate the tangential acceleration over the arc."
    text = f"The block and the bullet go up together. {route} I check the units."
    assert Scorer(PENDULUM).assess(text).verdicts["energy"].probability < UNSURE

    verdict = Scorer(PENDULUM).fit(taught + others, {"energy": [1] * 12 + [0] * 12}).assess(text).verdicts["energy"]
    assert verdict.present
    assert text[verdict.start : verdict.end] == route


def test_marked_passages_are_learnt_apart_from_the_rest_of_their_answers():
    texts = [f"{' '.join(OPENINGS)} {route}" for route in NEW_ROUTE]
    spans = [[(text.index(route), len(text))] for text, route in zip(texts, NEW_ROUTE, strict=True)]
    whole, marked = (Scorer(PENDULUM).fit(texts, {"energy": [1, 1, 1]}, given) for given in (None, {"energy": spans}))
    asked = ["I integrate the tangential force."]
    assert marked.predict_proba(asked)["energy"][0] > whole.predict_proba(asked)["energy"][0] + 0.1


def test_a_few_labels_of_one_class_do_not_undo_the_rubric():
    scorer = Scorer(PENDULUM).fit(OPENINGS, {"energy": [0, 0, 0, 0]})
    applied = "The kinetic energy after the impact turns into potential energy at the top."
    assert scorer.predict([applied, "I will use conservation of energy."])["energy"] == [1, 0]


def test_thirty_labels_bring_the_probabilities_nearer_the_truth():
    def error(scorer):
        chances = scorer.predict_proba(TEXTS[30:])
        truth = {key: column[30:] for key, column in first_labelled(len(DRAFTS)).items()}
        return sum(np.square(np.subtract(chances[key], truth[key])).sum() for key in truth)

    assert error(Scorer(PENDULUM).fit(TEXTS, first_labelled(30))) < error(Scorer(PENDULUM))


def test_no_labels_make_pasted_text_or_a_list_earn_anything():
    scorer = Scorer(PENDULUM).fit(TEXTS, {"energy": [1] * len(TEXTS)})
    texts = [PENDULUM.statement, "kinetic energy, potential energy, height, swing, top", " "]
    assert scorer.predict_proba(texts)["energy"] == [0, 0, 0]


def test_labels_on_a_whole_class_do_not_make_naming_or_denying_earn_a_concept():
    scorer = Scorer(PENDULUM).fit(TEXTS, first_labelled(len(DRAFTS)))
    texts = ["I will use conservation of energy", "Kinetic energy can't be set equal to potential energy."]
    assert max(scorer.predict_proba(texts)["energy"]) < UNSURE


def test_labels_do_not_get_two_terms_side_by_side_praised():
    scorer = Scorer(PENDULUM).fit(TEXTS, first_labelled(15))
    assert scorer.predict_proba(["kinetic energy, potential energy"])["energy"][0] < FOUND


def test_labels_can_say_that_a_denial_counts():
    concept = {"id": "motion", "description": "Describes the motion.", "examples": ["The girl is moving forward."]}
    problem = Problem.from_dict({"title": "-", "language": "en", "statement": "What happens?", "concepts": [concept]})
    denials = [f"The {who} is not moving." for who in ("boy", "child", "woman", "walker")]
    asked = ["The girl doesn't move forward."]
    assert Scorer(problem).predict(asked) == {"motion": [0]}
    assert Scorer(problem).fit(denials + OPENINGS, {"motion": [1] * 4 + [0] * 4}).predict(asked) == {"motion": [1]}


@pytest.mark.parametrize("times", [1, 50])
def test_other_sentences_do_not_drown_the_one_that_shows_a_concept(times):
    others = (
        "The bullet hits the block. I use conservation of momentum in the collision. "
        "I solve for the velocity of the bullet. The masses are given. "
    )
    scorer = Scorer(PENDULUM).fit(TEXTS, first_labelled(len(DRAFTS)))
    assert (
        scorer.assess(others * times + "Kinetic energy becomes potential energy.").verdicts["energy"].probability
        >= FOUND
    )


def test_what_a_student_is_told_was_found_is_counted_for_the_class():
    scorer = Scorer(PENDULUM).fit(TEXTS[:20], {"system": [1] * 20})
    found = [each["system"] for each in scorer.judge(TEXTS) if each["system"].probability >= FOUND]
    assert found
    assert all(verdict.present for verdict in found)


def test_labels_for_one_key_leave_the_others_as_they_were():
    fitted = Scorer(PENDULUM).fit(TEXTS, {"correct": first_labelled(40)["energy"]})
    assert fitted.predict_proba(TEXTS)["energy"] == Scorer(PENDULUM).predict_proba(TEXTS)["energy"]


def test_a_fit_reads_the_latest_outcomes_every_concept_label_and_a_sample_of_the_rest():
    texts = [str(number) for number in range(30_000)]
    chosen = dict(method._chosen(texts, {"energy": [1] + [None] * 29_999, "correct": [0] * 30_000}))
    assert len(chosen) == 1 + method.MOST_OUTCOMES + method.CLASS_SAMPLE
    assert (chosen["0"], chosen["29999"]) == ({"energy": 1}, {"correct": 0})
