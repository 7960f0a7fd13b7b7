"""Mending slips in the words that matter. The encoder reads `potental` as fragments with another meaning."""

import re
from collections.abc import Iterable

from scoring.encoder import encoder_for

LONG_WORD = re.compile(r"(?<![\w\\])[^\W\d_]{5,30}\b")


class Speller:
    def __init__(self, texts: Iterable[str], language: str) -> None:
        self.language = language
        self.by_initial: dict[str, list[str]] = {}
        for word in dict.fromkeys(LONG_WORD.findall(" ".join(texts).lower())):
            self.by_initial.setdefault(word[0], []).append(word)

    def mended(self, sentence: str) -> str:
        """A word that the encoder does not know, and that is one slip from a word of the rubric, becomes that word."""
        return LONG_WORD.sub(self._mended_word, sentence)

    def _mended_word(self, written: re.Match[str]) -> str:
        word = written[0].lower()
        candidates = self.by_initial.get(word[0], [])
        if word not in candidates:
            for meant in candidates:
                if abs(len(meant) - len(word)) <= 1 and _one_slip_apart(word, meant):
                    return written[0] if encoder_for(self.language).knows(word) else meant
        return written[0]


def _one_slip_apart(word: str, other: str) -> bool:
    """One letter is wrong, missing or extra, or two have changed places."""
    at = next((at for at, (a, b) in enumerate(zip(word, other, strict=False)) if a != b), min(len(word), len(other)))
    word, other = word[at:], other[at:]
    return other in (word[1:], word[1::-1] + word[2:]) or other[1:] in (word, word[1:])
