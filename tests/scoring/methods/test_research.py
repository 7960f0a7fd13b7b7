"""Collected only where the research extra is installed."""

import pytest
import torch

from scoring import Scorer
from scoring.methods.common import pretrained
from scoring.methods.common.published import MethodError
from scoring.methods.options import linpair, paraphrase
from tests.scoring.methods.answers import LABELS, PROBLEM, TEXTS, WITH_ENERGY, WITHOUT_ENERGY


@pytest.mark.parametrize(
    ("kind", "names"), [("smart", ["sledge", "##s", "[VERB]"]), ("complete", ["sledge_NOUN", "##s_NOUN", "[VERB]"])]
)
def test_linpair_tags_pieces_and_unknown_words(tiny_bert, kind, names):
    tokens = linpair.tokens([("sledges", "NOUN"), ("zoom", "VERB")], pretrained.tokenizer(tiny_bert), kind)
    assert tokens == list(zip(names, ["sledge", "##s", "[UNK]"], strict=True))


def test_a_new_token_starts_from_its_base_piece(tiny_bert, pipeline):
    options = {"model": tiny_bert, "pipeline": pipeline, "linpair": "complete", "epochs": 1, "learning_rate": 1e-9}
    method = Scorer(PROBLEM, "finetuned", **options).fit(TEXTS, LABELS).method_
    weights = method._network.get_input_embeddings().weight
    base = pretrained.tokenizer(tiny_bert).convert_tokens_to_ids("energy")
    assert torch.allclose(weights[method._new_ids["energy_NOUN"]], weights[base], atol=1e-6)


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("svm", {"linpair": "complete"}),
        (
            "finetuned",
            {"linpair": "complete", "wup": True, "resampling": "weights", "learning_rate": 0.01, "epochs": 20},
        ),
    ],
)
def test_a_method_still_learns_with_its_options(tiny_bert, pipeline, method, options):
    scorer = Scorer(PROBLEM, method, model=tiny_bert, pipeline=pipeline, **options).fit(TEXTS, LABELS)
    assert scorer.predict([WITH_ENERGY, WITHOUT_ENERGY])["energy"] == [1, 0]


def test_only_further_pretraining_learns_from_unlabelled_answers(tiny_bert):
    def chances(unlabelled, epochs):
        scorer = Scorer(PROBLEM, "finetuned", model=tiny_bert, epochs=1, pretraining_epochs=epochs, learning_rate=0.01)
        return scorer.fit([*TEXTS, unlabelled], {"energy": [*LABELS["energy"], None]}).predict_proba([WITH_ENERGY])

    assert chances(WITH_ENERGY, 0) == chances(WITHOUT_ENERGY, 0)
    assert chances(WITH_ENERGY, 1) != chances(WITHOUT_ENERGY, 1)


def test_mensp_s_first_stage_rejects_the_least_alike_exemplar(tiny_bert):
    concept = PROBLEM.concepts[0]
    scorer = Scorer(PROBLEM, "mensp", model=tiny_bert)
    *lower, applied = scorer.predict_proba([PROBLEM.statement, concept.description, concept.examples[0]])["energy"]
    assert sorted(lower)[0] == 0 < sorted(lower)[1]
    assert applied > 0


def test_mensp_s_shots_train_a_head_of_their_own(tiny_bert):
    before = Scorer(PROBLEM, "mensp", model=tiny_bert).predict_proba(TEXTS)
    after = Scorer(PROBLEM, "mensp", model=tiny_bert).fit(TEXTS, {"energy": LABELS["energy"]}).predict_proba(TEXTS)
    assert after["energy"] != before["energy"]
    assert after["mass"] == before["mass"]
    assert Scorer(PROBLEM, "mensp", model=tiny_bert, shots=0).fit(TEXTS, LABELS).predict_proba(TEXTS) == before


def test_paraphrases_are_new_and_repeatable(tiny_bert, tmp_path):
    from transformers import T5Config, T5ForConditionalGeneration

    wordpiece = pretrained.tokenizer(tiny_bert)
    wordpiece.save_pretrained(tmp_path)
    size = {"d_model": 8, "d_kv": 4, "d_ff": 8, "num_layers": 1, "num_heads": 2, "decoder_start_token_id": 0}
    with pretrained.seeded():
        T5ForConditionalGeneration(T5Config(vocab_size=len(wordpiece), **size)).save_pretrained(tmp_path)
    written = paraphrase.paraphrases(WITH_ENERGY, 2, str(tmp_path), "en")
    assert len({*written, WITH_ENERGY}) == 3
    assert paraphrase.paraphrases.__wrapped__(WITH_ENERGY, 2, str(tmp_path), "en") == written


def test_a_folder_with_no_model_is_explained(tmp_path):
    with pytest.raises(MethodError, match="could not be loaded"):
        Scorer(PROBLEM, "mensp", model=str(tmp_path))
