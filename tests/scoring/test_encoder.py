import subprocess
import sys

import huggingface_hub
import numpy as np
import pytest

from scoring import encoder
from scoring.encoder import ENGLISH, MULTILINGUAL, Encoder, EncoderMissing, encoder_for, encoder_notice


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A folder named by the admin, with the English encoder alone."""
    for file in ENGLISH.checksums:
        link = tmp_path / ENGLISH.name / file
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(encoder._find(ENGLISH, file))
    monkeypatch.setenv("FORETHOUGHT_MODELS", str(tmp_path))
    monkeypatch.setattr(encoder, "encoder_for", encoder_for.__wrapped__)
    return tmp_path


@pytest.fixture
def offline(monkeypatch):
    def refuse(*args, **options):
        raise ConnectionError

    encoder_for("en")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)


def test_sentences_with_one_meaning_have_near_unit_vectors():
    vectors = encoder_for("en").encode(["Energy is conserved.", "No energy is lost.", "The dog runs."])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3


def test_a_vector_does_not_depend_on_its_batch():
    together = Encoder(ENGLISH).encode(["A far longer sentence than the one that follows it here.", "Short."])
    assert (together[1] == encoder_for("en").encode(["Short."])[0]).all()


def test_once_downloaded_it_needs_no_network(offline):
    assert Encoder(ENGLISH).name == "all-MiniLM-L6-v2"


def test_the_runtime_keeps_no_id_or_events_for_its_maker(folder, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    code = "from scoring.encoder import encoder_for; encoder_for('en').encode(['A sled.'])"
    subprocess.run([sys.executable, "-c", code], env={"HOME": home, "FORETHOUGHT_MODELS": folder}, check=True)
    assert not list(home.iterdir())


def test_a_failed_download_says_what_to_do(offline, monkeypatch):
    monkeypatch.delenv("FORETHOUGHT_MODELS", raising=False)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *args, **options: None)
    with pytest.raises(EncoderMissing, match=r"could not be downloaded.*FORETHOUGHT_MODELS"):
        Encoder(ENGLISH)


def test_it_reads_a_named_folder_and_names_a_file_that_is_missing(folder, offline):
    assert Encoder(ENGLISH).encode(["Energy"]).shape == (1, 384)
    (folder / ENGLISH.name / "tokenizer.json").unlink()
    with pytest.raises(EncoderMissing, match=r"tokenizer\.json is missing.*hf download"):
        Encoder(ENGLISH)


def test_it_refuses_a_file_that_is_not_the_published_one(folder):
    model = folder / ENGLISH.name / ENGLISH.model
    model.unlink()
    model.write_bytes(b"half a download")
    with pytest.raises(EncoderMissing, match="damaged"):
        Encoder(ENGLISH)


def test_german_falls_back_to_the_english_encoder_and_says_so(folder):
    assert encoder.encoder_for("de").name == ENGLISH.name
    assert MULTILINGUAL.name in encoder_notice("de")
    assert encoder_notice("en") == ""
