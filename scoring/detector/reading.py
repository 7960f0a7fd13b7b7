"""Reading a text: a vector for each meaningful word, in its context, and what the grammar says about it."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

import numpy as np

from scoring.detector.notation import in_words
from scoring.detector.words import GRAMMAR, WORD, Grammar
from scoring.encoder import Encoder, encoder_for
from scoring.sentences import LONGEST_SENTENCE, Span, split

CACHED_SENTENCES = 8_000
"""A revision repeats most of its sentences, and so does each new fit. A sentence takes about 8 kB."""

MOST_SENTENCES = 200
HASHES = 2**15
STEM = 5
_PACKING = 300


class Stance(IntEnum):
    """What its clause says of a word. The encoder itself hardly tells a claim from its denial."""

    AFFIRMED = 0
    LIMITED = 1
    BESIDE_ABSENCE = 2
    LACKING = 3
    DENIED = 4


@dataclass(frozen=True, slots=True)
class Sentence:
    """Nothing here depends on the problem or on other sentences, so one reading serves every scorer."""

    text: str
    """With its equations in words."""
    stems: tuple[str, ...]
    """The start of each meaningful word. The arrays below have a row for each."""
    packed: np.ndarray
    weights: np.ndarray
    """The encoder gives longer vectors to the words that matter more."""
    stances: np.ndarray
    opens_claim: np.ndarray
    qualifiers: tuple[bool, bool]
    """Whether it speaks only of what comes after an event, and whether it affirms that something is lost."""
    hashes: np.ndarray
    """Its runs of letters and of words, as numbers below `HASHES`."""


class Passage:
    """One or more sentences, with the rows of their words joined."""

    def __init__(self, sentences: list[Sentence]) -> None:
        self.sentences = sentences
        self.stems = [stem for sentence in sentences for stem in sentence.stems]
        self.vectors = unpack(np.concatenate([sentence.packed for sentence in sentences]))
        self.weights = np.concatenate([sentence.weights for sentence in sentences])
        self.stances = np.concatenate([sentence.stances for sentence in sentences])
        self.opens_claim = np.concatenate([sentence.opens_claim for sentence in sentences])
        self.qualifiers = np.array([sentence.qualifiers for sentence in sentences])
        self.sizes = np.array([len(sentence.stems) for sentence in sentences])
        self.starts = np.cumsum(self.sizes) - self.sizes


def places(text: str, language: str) -> list[Span]:
    """The text's sentences. Each costs a run of the encoder, so hundreds of tiny ones are read several at a time."""
    spans = split(text, language)
    if len(spans) <= MOST_SENTENCES:
        return spans
    joined = spans[:1]
    for start, end in spans[1:]:
        if end - joined[-1][0] <= min(LONGEST_SENTENCE, 2 * len(text) / MOST_SENTENCES):
            joined[-1] = joined[-1][0], end
        else:
            joined.append((start, end))
    return joined


def read(text: str, language: str) -> list[Sentence]:
    return [read_sentence(text[start:end], language) for start, end in places(text, language)]


def read_whole(text: str, language: str) -> Passage:
    return Passage(read(text, language) or [read_sentence("", language)])


def within(texts: Iterable[str], characters: int) -> list[str]:
    """The first texts, up to so many characters in all."""
    kept = []
    for text in texts:
        if characters > 0:
            kept.append(text[:characters])
        characters -= len(text)
    return kept


def read_sentence(written: str, language: str) -> Sentence:
    return _read_sentence(written, language, encoder_for(language))


@lru_cache(CACHED_SENTENCES)
def _read_sentence(written: str, language: str, encoder: Encoder) -> Sentence:
    grammar = GRAMMAR[language]
    text = in_words(written, language)
    words = list(WORD.finditer(text))
    meaningful = [
        word for word in words if word[0].lower() not in grammar.glue and word[0].lower() not in grammar.links
    ]
    spans = np.array([word.span() for word in meaningful] or [(0, len(text))])
    tokens, offsets = encoder.tokens(text)
    inside = (offsets[:, 0] < spans[:, 1:]) & (offsets[:, 1] > spans[:, :1])
    vectors = inside.astype(np.float32) @ tokens / np.maximum(inside.sum(axis=1, keepdims=True), 1)
    stances = _stances(text, grammar)
    claims = np.searchsorted([found.end() for found in grammar.next_claim.finditer(text)], spans[:, 0], side="right")
    only_after = bool(grammar.after.search(text)) and not grammar.before.search(text)
    return Sentence(
        text,
        tuple(text[start:end].lower()[:STEM] for start, end in spans),
        pack(unit(vectors)),
        np.linalg.norm(vectors, axis=1).astype(np.float32) + 1e-3,
        stances[spans[:, 0]],
        np.diff(claims, prepend=-1) > 0,
        (only_after, any(stances[loss.start()] <= Stance.LIMITED for loss in grammar.loss.finditer(text))),
        _hashes([word[0].lower() for word in words]),
    )


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.sqrt(np.einsum("...i,...i", vectors, vectors)), 1e-6)[..., None]


def pack(unit_vectors: np.ndarray) -> np.ndarray:
    """A byte for each number, so that a worker can hold hundreds of rubrics and thousands of sentences."""
    return np.clip(np.rint(unit_vectors * _PACKING), -127, 127).astype(np.int8)


def unpack(packed: np.ndarray) -> np.ndarray:
    vectors = packed.astype(np.float32)
    vectors *= 1 / _PACKING
    return vectors


def _stances(text: str, grammar: Grammar) -> np.ndarray:
    """For each character."""
    breaks = [*grammar.clause_break.finditer(text), *re.finditer(r"[,;:] |[()]| - ", text)]
    stances = np.full(len(text) + 1, Stance.AFFIRMED, np.uint8)
    for start, end in pairwise([0, *sorted(found.start() for found in breaks), len(text)]):
        if grammar.denial.search(text, start, end):
            stances[start:end] = Stance.DENIED
        elif grammar.absence.search(text, start, end):
            stances[start:end] = Stance.BESIDE_ABSENCE
            if lack := grammar.lack.search(text, start, end):
                stances[lack.start() : end] = Stance.LACKING
        elif grammar.limit.search(text, start, end):
            stances[start:end] = Stance.LIMITED
    return stances


def _hashes(words: list[str]) -> np.ndarray:
    stems = [word[:STEM] for word in words]
    runs = ["|".join(stems[at : at + size]) + "|" for size in (1, 2, 3) for at in range(len(stems) - size + 1)]
    return np.array(list({*map(_hash, runs)}.union(*map(_letter_runs, words))), np.uint16)


@lru_cache(10_000)
def _letter_runs(word: str) -> tuple[int, ...]:
    padded = f" {word[:30]} "
    return tuple(_hash(padded[at : at + 4]) for at in range(max(1, len(padded) - 3)))


def _hash(run: str) -> int:
    return zlib.crc32(run.encode()) % HASHES
