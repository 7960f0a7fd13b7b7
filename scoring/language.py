"""Noticing that a strategy is not in the problem's language, which the detectors cannot be trusted to read."""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from runpy import run_path

LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "pl", "tr", "id", "sv", "vi")
"""Those in Latin script that are told apart by their common words. Any other script is told by its letters."""

LAST_LATIN = "\u024f"
WORD = re.compile(r"(?<![\w\\^/*=+])[^\W\d_]{2,}(?![\w^/*=+(])")
"""Not one that touches an operator, because `mg` and `ma` are words in some language."""


def is_other_language(text: str, language: str) -> bool:
    """False when in doubt: equations and short notes belong to every language."""
    words = WORD.findall(unicodedata.normalize("NFKC", text).lower())
    # A symbol such as `ΔK` has a Latin letter too.
    other_script = sum(len(word) for word in words if min(word) > LAST_LATIN)
    if other_script >= max(6, sum(map(len, words)) / 2):
        return True
    distinct = set(words) - {"etc"}
    own = distinct & _common_words(language)
    for other in LANGUAGES:
        theirs = distinct & _common_words(other)
        # Many short words are common in two languages, and those are evidence for neither.
        enough = max(1 if other == "en" else 2, 0.15 * len(distinct), 1.5 * len(own - theirs))
        if len(theirs - own) >= enough:
            return True
    return False


@cache
def _common_words(language: str) -> frozenset[str]:
    # Importing them would also compile each language's tokenizer rules, which takes a second in all.
    return frozenset(run_path(str(files("spacy") / "lang" / language / "stop_words.py"))["STOP_WORDS"])
