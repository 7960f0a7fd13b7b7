"""Noticing that a strategy is not in the problem's language, which the detectors cannot be trusted to read."""

import re
import unicodedata
from functools import cache
from importlib import import_module

LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "pl", "tr", "id", "sv", "vi")
"""Those in Latin script that are told apart by their common words. Any other script is told by its letters."""

WORD = re.compile(r"(?<![\w\\^/*=+])[^\W\d_]{2,}(?![\w^/*=+(])")
"""Not one that touches an operator, because `mg` and `ma` are words in some language."""


def is_other_language(text: str, language: str) -> bool:
    """False when in doubt: equations and short notes belong to every language."""
    words = WORD.findall(unicodedata.normalize("NFKC", text).lower())
    latin = sum(len(word) for word in words if _is_latin(word))
    foreign = sum(len(word) for word in words if not _is_latin(word))
    if foreign >= max(6, latin):
        return True
    distinct, own = set(words), _common_words(language)
    evidence = max(len(distinct & _common_words(other) - own) for other in LANGUAGES if other != language)
    return evidence >= max(2, 0.2 * len(distinct), 1.5 * len(distinct & own))


def _is_latin(word: str) -> bool:
    """Symbols such as `δk` count as Latin."""
    return any(letter < "\u0250" for letter in word)


@cache
def _common_words(language: str) -> frozenset[str]:
    return frozenset(import_module(f"spacy.lang.{language}.stop_words").STOP_WORDS)
