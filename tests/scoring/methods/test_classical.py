import numpy as np
import pytest
from imblearn.ensemble import BalancedRandomForestClassifier
from sklearn.dummy import DummyClassifier

from scoring import Scorer
from scoring.methods.common import pretrained
from scoring.methods.common.published import MethodError
from scoring.methods.naming import split_options
from scoring.methods.options import paraphrase, wup
from scoring.methods.options.resampling import Rebalanced
from scoring.methods.stacking_features import StackingFeatures, is_only_formula
from scoring.methods.voting import cleaned
from scoring.spans import sentence_labels
from tests.scoring.methods.answers import ENERGY, LABELS, PROBLEM, TEXTS, WITH_ENERGY, WITHOUT_ENERGY

ENERGY_ONLY = {"energy": LABELS["energy"]}


def test_keyword_uses_keywords_or_else_the_description():
    found = Scorer(PROBLEM, "keyword").predict(["KINETIC", "potential energy", "it is heavier", "that is a"])
    assert found == {"energy": [1, 0, 0, 0], "mass": [0, 0, 1, 0]}


def test_voting_drops_equations_numbers_and_stop_words_and_corrects_spelling():
    text = "The enrgy is conserved: KE + PE = total, so mgh gives 4.9 joules of zorbium."
    assert cleaned(text, "en", frozenset({"joules"}))[:5] == ["energy", "conserved", "mgh", "gives", "joules"]
    assert cleaned("Die Enerige bleibt erhalten", "de")[0] == "energie"


def test_the_bag_of_words_holds_repeated_content_words_only():
    texts = ["the energy 42 x once", "the energy 42 x", "a clock", "a clock clock"]
    bag = Scorer(PROBLEM, "bow-network").fit(texts, {"energy": [1, 1, 0, 0]}).method_._fitted["energy"][0]
    assert list(bag.get_feature_names_out()) == ["clock", "energy"]
    assert bag.transform(texts).max() == 1


def test_with_nothing_to_learn_it_predicts_the_commoner_class_and_says_so():
    scorer = Scorer(PROBLEM, "svm").fit(TEXTS[:4], {"energy": [1, 1, 1, 0]})
    assert scorer.predict(["anything"]) == {"energy": [1], "mass": [0]}
    assert scorer.method_.notes[0] == "energy: always 1, because of too few labels of one class."


def test_stacking_trains_on_marked_sentences_and_points_to_the_best(pipeline):
    spans = [[(text.index("kinetic"), text.index("kinetic") + 3)] if "kinetic" in text else None for text in TEXTS]
    scorer = Scorer(PROBLEM, "stacking", pipeline=pipeline).fit(TEXTS, ENERGY_ONLY, {"energy": spans})
    text = f"First I draw the hill. {ENERGY[0]} That is all."
    found = scorer.assess(text).verdicts["energy"]
    assert (found.present, text[found.start : found.end]) == (True, ENERGY[0])
    assert scorer.predict(["", WITHOUT_ENERGY])["energy"] == [0, 0]
    notes = " ".join(scorer.method_.notes)
    assert "from the spaCy pipeline" in notes
    assert "Trained on sentences for energy" in notes


def test_stacking_says_when_it_uses_the_encoder_and_whole_answers():
    notes = " ".join(Scorer(PROBLEM, "stacking").method_.notes)
    assert "sentence encoder" in notes
    assert "Trained on whole answers" in notes


def test_stacking_treats_concepts_differently_when_told_to():
    method = Scorer(PROBLEM, "stacking", balanced_forest="energy", remove_stop_words="yes").method_
    steps = {key: method.steps(key, LABELS[key]) for key in LABELS}
    balanced = [
        isinstance(each[1].classifiers[3].classifier, BalancedRandomForestClassifier) for each in steps.values()
    ]
    assert balanced == [True, False]
    assert all(each[0].remove_stop_words for each in steps.values())


def test_stacking_s_features_keep_case_and_list_the_positive_class_s_words(pipeline):
    features = StackingFeatures("en", pipeline, (), True, True, True)
    features.fit(["The sledge becomes fast, KE!", "The sledge stops."], np.array([1, 0]))
    assert features.word_list_ == {"fast", "KE"}
    assert list(features.transform(["KE=mgh", "It stops"]).toarray()[:, -2:].flat) == [1, 1, 0, 0]


@pytest.mark.parametrize(("text", "bare"), [("m*g*h = 1/2 mv^2", True), ("Therefore v = 3", False), ("so no", False)])
def test_a_bare_formula_is_told_from_prose(text, bare):
    assert is_only_formula(text) is bare


def test_a_sentence_is_positive_if_it_overlaps_a_span():
    sentences = [(0, 10), (11, 20), (21, 30)]
    assert sentence_labels(sentences, 1, [(9, 11)]) == [1, 0, 0]
    assert sentence_labels(sentences, 0, None) == [0, 0, 0]
    assert sentence_labels(sentences, 1, None) == [None, None, None]


@pytest.mark.parametrize(
    ("resampling", "share"), [("none", 0.25), ("weights", 0.5), ("over", 0.5), ("under", 0.5), ("smote", 0.5)]
)
def test_resampling_evens_out_the_classes(resampling, share):
    features, labels = np.arange(12).reshape(-1, 1), np.array([1] * 3 + [0] * 9)
    fitted = Rebalanced(DummyClassifier(), resampling).fit(features, labels)
    assert fitted.predict_proba(features)[0, 1] == pytest.approx(share)


@pytest.mark.parametrize("method", ["svm", "voting", "bow-network", "stacking"])
def test_smote_copes_with_two_positives(method):
    labels = [1, 1] + [None if label else 0 for label in LABELS["energy"][2:]]
    scorer = Scorer(PROBLEM, method, resampling="smote").fit(TEXTS, {"energy": labels})
    assert scorer.predict([TEXTS[0], WITHOUT_ENERGY])["energy"] == [1, 0]


def test_wup_deletes_the_word_classes_that_do_not_matter():
    answers = [[("the", "DET"), ("is", "VERB"), (noun, "NOUN")] for noun in ("energy", "clock") * 6]
    assert wup.dispensable_tags(answers, {"energy": [1, 0] * 6}) == ["DET"]


def test_wup_applies_to_new_answers_what_it_chose_in_training(pipeline):
    scorer = Scorer(PROBLEM, "svm", wup=True, pipeline=pipeline).fit(TEXTS, LABELS)
    assert scorer.method_.pruned("The energy") == "energy"
    assert scorer.predict([WITH_ENERGY, WITHOUT_ENERGY])["energy"] == [1, 0]


def test_only_labelled_answers_are_paraphrased_and_keep_their_labels(monkeypatch):
    monkeypatch.setattr(paraphrase, "paraphrases", lambda text, *settings: [text.upper()])
    grown = paraphrase.augmented(["a", "b", "c"], {"energy": [1, None, None], "mass": [0, None, 1]}, 1, "t5", "en")
    assert grown == (["a", "b", "c", "A", "C"], {"energy": [1, None, None, 1, None], "mass": [0, None, 1, 0, 1]})


@pytest.mark.parametrize("length", [0, 16, 17, 100])
def test_windows_reach_the_last_token(length):
    windows = pretrained.windows(list(range(length)), 16)
    assert {token for window in windows for token in window} == set(range(length))
    assert 0 <= max(map(len, windows)) <= 16


@pytest.mark.parametrize("spelled", ["finetuned", "mensp", "svm:linpair=smart", "svm:paraphrases=2"])
def test_without_the_research_extra_it_says_how_to_install_it(spelled, monkeypatch):
    monkeypatch.setattr(pretrained, "find_spec", lambda name: None)
    with pytest.raises(MethodError, match=r"pip install .*\[research\]"):
        Scorer(PROBLEM, spelled)


@pytest.mark.parametrize(
    ("spelled", "message"),
    [
        ("keyword:resampling=smote", "no option 'resampling'. This method has: none"),
        ("svm:resampling=more", "Option 'resampling': Input should be 'none', 'weights'"),
        ("svm:smote", "name=value"),
        ("svm:wup=yes", "need a spaCy pipeline"),
        ("svm:wup=yes,pipeline=blank:en", "that tags words"),
        ("stacking:pipeline=no_such_pipeline", "python -m spacy download"),
        ("stacking:pipeline=blank:en", "no word vectors"),
        ("stacking:lemmas=energy+force", "ids of this problem's concepts"),
    ],
)
def test_a_wrong_option_is_explained(spelled, message):
    with pytest.raises(ValueError, match=message):
        Scorer(PROBLEM, spelled)


def test_an_option_s_value_may_hold_colons_and_commas():
    spelled = "llm:url=http://127.0.0.1:8080/v1,model=a,b:7,max-tokens=3"
    assert split_options(spelled) == ("llm", {"url": "http://127.0.0.1:8080/v1", "model": "a,b:7", "max_tokens": "3"})
