"""Words, stop words, and what a trained spaCy pipeline knows of them."""

import re
from functools import cache, lru_cache
from pkgutil import resolve_name
from typing import Any, NamedTuple

import numpy as np

from scoring.methods.common.published import MethodError

WORD = re.compile(r"[^\W\d_]{2,}")


class Parsed(NamedTuple):
    words: list[str]
    lemmas: list[str]
    tags: list[str]
    vector: np.ndarray


def stop_words(language: str) -> set[str]:
    return resolve_name(f"spacy.lang.{language}.stop_words:STOP_WORDS")


def content_words(text: str, language: str) -> list[str]:
    """Lower-case words of two or more letters that are not stop words."""
    stop = stop_words(language)
    return [word for word in WORD.findall(text.lower()) if word not in stop]


def encodable(text: str) -> str:
    """Tokenizers written in C or Rust fail on half of a surrogate pair."""
    return text.encode(errors="replace").decode()


@cache
def spacy_pipeline(name: str) -> Any:
    import spacy

    try:
        return spacy.load(name, exclude=["parser", "ner"])
    except OSError:
        raise MethodError(
            f"'{name}' is neither an installed spaCy pipeline nor a folder that holds one. "
            "Install one with, for example: python -m spacy download en_core_web_md"
        ) from None


@lru_cache(20_000)
def parse(text: str, pipeline: str) -> Parsed:
    document = spacy_pipeline(pipeline)(encodable(text))
    tokens = [token for token in document if not token.is_space]
    return Parsed(
        [token.text for token in tokens],
        [token.lemma_ or token.text for token in tokens],
        [token.pos_ for token in tokens],
        document.vector,
    )
