"""The sentence encoder: finding its files, and turning sentences into vectors."""

import hashlib
import os
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

WIDTH = 384
MOST_TOKENS = 256
CACHED_SENTENCES = 20_000
INPUTS = {"input_ids": "ids", "attention_mask": "attention_mask", "token_type_ids": "type_ids"}
"""The model's name for each input, and the tokenizer's."""


class EncoderMissing(RuntimeError):
    """The encoder's files cannot be had, or are not the published ones."""


@dataclass(frozen=True)
class Publication:
    repository: str
    revision: str
    model: str
    checksums: dict[str, str]
    """A file with no checksum here is pinned only by the revision."""

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]


ENGLISH = Publication(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    "onnx/model_quantized.onnx",
    {
        "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
)
MULTILINGUAL = Publication(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "onnx/model_quint8_avx2.onnx",
    {"tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"},
)


class Encoder:
    """Safe to share between threads. The model is loaded on first use, so a process may fork before that."""

    def __init__(self, publication: Publication) -> None:
        self.name = publication.name
        self._model_file = _find(publication, publication.model)
        self._tokenizer_file = _find(publication, "tokenizer.json")
        self._lock = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None
        self._vector = lru_cache(CACHED_SENTENCES)(self._pooled)

    def encode(self, sentences: Sequence[str]) -> np.ndarray:
        """One unit vector per sentence."""
        return np.array([self._vector(sentence) for sentence in sentences], np.float32).reshape(-1, WIDTH)

    def tokens(self, sentences: Iterable[str]) -> list[tuple[np.ndarray, np.ndarray]]:
        """For each sentence, each token's vector in its context, and each token's start and end. Not cached."""
        tokenizer, session = self._load()
        encodings = [tokenizer.encode(sentence.encode(errors="replace").decode()) for sentence in sentences]
        wanted = [each.name for each in session.get_inputs()]
        inputs = [{name: np.array([getattr(each, INPUTS[name])], np.int64) for name in wanted} for each in encodings]
        # One sentence per call: an int8 model's output depends on what else is in the batch.
        vectors = [session.run(None, each)[0][0] for each in inputs]
        return list(zip(vectors, (np.array(each.offsets) for each in encodings), strict=True))

    def knows(self, word: str) -> bool:
        """Whether the word is one token, and so a common word that is spelt right."""
        return len(self._load()[0].encode(word, add_special_tokens=False)) == 1

    def _pooled(self, sentence: str) -> np.ndarray:
        vector = self.tokens([sentence])[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)

    def _load(self) -> tuple[Any, Any]:
        with self._lock:
            if self._loaded is None:
                # Otherwise it gives this machine an id as it is imported, and reports its use to Microsoft.
                os.environ["ORT_DISABLE_TELEMETRY"] = "1"
                import onnxruntime
                from tokenizers import Tokenizer

                tokenizer = Tokenizer.from_file(str(self._tokenizer_file))
                tokenizer.no_padding()
                tokenizer.enable_truncation(MOST_TOKENS)
                options = onnxruntime.SessionOptions()
                options.intra_op_num_threads = options.inter_op_num_threads = 1
                session = onnxruntime.InferenceSession(self._model_file, options, ["CPUExecutionProvider"])
                self._loaded = tokenizer, session
            return self._loaded


@cache
def encoder_for(language: str) -> Encoder:
    """The process's encoder for a problem's language. Its files are downloaded the first time they are needed."""
    if language == "en":
        return Encoder(ENGLISH)
    try:
        return Encoder(MULTILINGUAL)
    except EncoderMissing:
        return encoder_for("en")


def encoder_notice(language: str) -> str:
    """A warning if problems in this language are read by the English encoder, and otherwise nothing."""
    if language == "en" or encoder_for(language).name == MULTILINGUAL.name:
        return ""
    return (
        f"The multilingual encoder ({MULTILINGUAL.repository}) is not available, "
        "so German is read by the English encoder, which is less accurate."
    )


def _find(publication: Publication, file: str) -> Path:
    if folder := os.environ.get("FORETHOUGHT_MODELS"):
        path = Path(folder).expanduser() / publication.name / file
        if not path.is_file():
            raise EncoderMissing(f"The sentence encoder's file {path} is missing. {_how_to_fetch(publication, folder)}")
    else:
        path = _download(publication, file)
    if checksum := publication.checksums.get(file):
        with path.open("rb") as content:
            if hashlib.file_digest(content, "sha256").hexdigest() != checksum:
                raise EncoderMissing(f"{path} is damaged or is not the published file. Delete it and fetch it again.")
    return path


def _download(publication: Publication, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(publication.repository, file, revision=publication.revision), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(publication.repository, file, revision=publication.revision))
    except Exception as error:  # The hub's client passes on the errors of whichever HTTP library it uses.
        raise EncoderMissing(
            f"The sentence encoder {publication.repository} could not be downloaded from huggingface.co. "
            f"Check the connection, or name a folder in FORETHOUGHT_MODELS. {_how_to_fetch(publication, 'FOLDER')}"
        ) from error


def _how_to_fetch(publication: Publication, folder: str) -> str:
    return (
        f"To fill the folder, run on a machine with internet access: hf download {publication.repository} "
        f"{publication.model} tokenizer.json --revision {publication.revision} --local-dir {folder}/{publication.name}"
    )
