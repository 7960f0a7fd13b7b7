"""Reading a text: a vector for each meaningful word, in its context, and what the grammar says about it."""

import re
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import chain, pairwise
from zlib import crc32

import numpy as np

from scoring.detector.notation import in_words
from scoring.detector.words import GRAMMAR, WORD, Grammar
from scoring.encoder import Encoder, encoder_for
from scoring.sentences import LONGEST_SENTENCE, Span, split

CACHED_SENTENCES = 12_000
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
    return read_sentences([text[start:end] for start, end in places(text, language)], language)


def read_whole(text: str, language: str) -> Passage:
    return Passage(read(text, language) or read_sentences([""], language))


def within(texts: Iterable[str], characters: int) -> list[str]:
    """The first texts, up to so many characters in all."""
    kept = []
    for text in texts:
        if characters > 0:
            kept.append(text[:characters])
        characters -= len(text)
    return kept


def read_sentences(written: list[str], language: str) -> list[Sentence]:
    """Each step is done for all before the next, because a run of the encoder empties the processor's caches."""
    encoder = encoder_for(language)
    kept = {each: _kept(each, language, encoder) for each in written}
    new = {each: in_words(each, language) for each, place in kept.items() if not place}
    for (each, text), tokens in zip(new.items(), encoder.tokens(new.values()), strict=True):
        kept[each].append(_sentence(text, GRAMMAR[language], *tokens))
    return [kept[each][0] for each in written]


@lru_cache(CACHED_SENTENCES)
def _kept(_written: str, _language: str, _encoder: Encoder) -> list[Sentence]:
    """The place for a sentence's reading, which is empty until it has been read."""
    return []


def _sentence(text: str, grammar: Grammar, tokens: np.ndarray, offsets: np.ndarray) -> Sentence:
    matches = list(WORD.finditer(text))
    words = [match[0].lower() for match in matches]
    meaningful = [
        match.span()
        for match, word in zip(matches, words, strict=True)
        if word not in grammar.glue and word not in grammar.links
    ] or [(0, len(text))]
    spans = np.array(meaningful)
    inside = (offsets[:, 0] < spans[:, 1:]) & (offsets[:, 1] > spans[:, :1])
    vectors = inside.astype(np.float32) @ tokens / np.maximum(inside.sum(axis=1, keepdims=True), 1)
    stances = _stances(text, grammar)
    claim_starts = [found.end() for found in grammar.next_claim.finditer(text)]
    claims = [bisect(claim_starts, start) for start, _ in meaningful]
    only_after = bool(grammar.after.search(text)) and not grammar.before.search(text)
    return Sentence(
        text,
        tuple([text[start:end].lower()[:STEM] for start, end in meaningful]),
        pack(unit(vectors)),
        np.linalg.norm(vectors, axis=1).astype(np.float32) + 1e-3,
        stances[spans[:, 0]],
        np.array([before < claim for before, claim in pairwise([-1, *claims])]),
        (only_after, any(stances[loss.start()] <= Stance.LIMITED for loss in grammar.loss.finditer(text))),
        _hashes(words),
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
    stances = np.full(len(text) + 1, Stance.AFFIRMED.value, np.uint8)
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
    stems = [f"{word[:STEM]}|".encode() for word in words]
    # A checksum that goes on from the run one word shorter is that of the whole run.
    ones = [*map(crc32, stems)]
    twos = [*map(crc32, stems[1:], ones)]
    runs = [*ones, *twos, *map(crc32, stems[2:], twos), *chain.from_iterable(map(_letter_runs, words))]
    return np.array(list({run % HASHES for run in runs}), np.uint16)


@lru_cache(10_000)
def _letter_runs(word: str) -> tuple[int, ...]:
    padded = f" {word[:30]} "
    return tuple(crc32(padded[at : at + 4].encode()) for at in range(max(1, len(padded) - 3)))
