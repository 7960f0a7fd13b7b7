"""Splitting a strategy into sentences, as offsets into the text exactly as it was written."""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

Span = tuple[int, int]

LONGEST_SENTENCE = 400
"""Characters. The encoder reads only so far, so a run-on sentence is cut into pieces."""

MOST_REMEMBERED_WORDS = 50_000
"""spaCy keeps every word that it meets, so a pipeline that knows more is replaced."""

LINE = re.compile(r"[^\n\r\v\f\x85\u2028\u2029•‣◦▪]+")
LIST_MARKER = re.compile(r"\s*(?:[-–*+>]\s+|\(?(?:\d{1,2}|[a-h])\.?\)\s*|\d{1,2}\.(?:\s+|(?=[^\W\d]{2})))")
BRACKET_OR_ITEM = re.compile(r"[()]|(?<=\s)(?P<item>\(\d\)|\d\.?\))(?=\s+[^\W\d]{1,})")
PIECE = re.compile(rf"\S.{{0,{LONGEST_SENTENCE - 1}}}(?!\S)|\S{{{LONGEST_SENTENCE}}}")
INITIALS = re.compile(r"(?<![\w/])([^\W\d])\. ([^\W\d])\.")
UNREADABLE = re.compile(r"[\ud800-\udfff]|\S{40,}(?=\S{3})")

_lock = threading.Lock()


def split(text: str, language: str) -> list[Span]:
    """Each sentence's `(start, end)`, in order, without the space or list marker around it."""
    return [
        (piece.start(), piece.start() + len(piece[0].rstrip()))
        for item_start, item_end in _items(text)
        for start, end in _sentences(text[item_start:item_end], language)
        for piece in PIECE.finditer(text, item_start + start, item_start + end)
        if any(character.isalnum() for character in piece[0])
    ]


def _items(text: str) -> Iterator[Span]:
    """Lines, and within a line the items of a list such as `1) this 2) that`."""
    for line in LINE.finditer(text):
        marker = LIST_MARKER.match(text, *line.span())
        start, depth = marker.end() if marker else line.start(), 0
        for mark in BRACKET_OR_ITEM.finditer(text, start, line.end()):
            # `(1)` inside a line is usually a reference to an equation, unless the line began as a list.
            if mark["item"] and not depth and (marker or not mark[0].startswith("(")):
                yield start, mark.start()
                start = mark.end()
            else:
                depth = max(0, depth + mark[0].count("(") - mark[0].count(")"))
        yield start, line.end()


@lru_cache(64)  # A hint worker splits each draft twice: to score it, and to list its sentences.
def _sentences(line: str, language: str) -> list[Span]:
    if not re.search(r"[.!?。].*\w", line):
        return [(0, len(line))]
    # Stand-ins keep their length. spaCy fails on lone surrogates, takes quadratic time over a long run of
    # punctuation, and would end a sentence inside `z. B.`.
    line = INITIALS.sub(r"\1x \2x", UNREADABLE.sub(lambda run: "x" * len(run[0]), line))
    with _lock:
        pipeline = _pipeline(language)
        if len(pipeline.vocab) > MOST_REMEMBERED_WORDS:
            _pipeline.cache_clear()
        spans = [(sentence.start_char, sentence.end_char) for sentence in pipeline(line).sents]
    # spaCy leaves the next sentence's opening bracket or dollar sign with the sentence before.
    cuts = [start - len(re.split(r"[\s.!?。]", line[max(0, start - 8) : start])[-1]) for start, _ in spans]
    return list(zip(cuts, [*cuts[1:], len(line)], strict=True))


@cache
def _pipeline(language: str) -> Any:
    import spacy

    pipeline = spacy.blank(language)
    tokenizer = pipeline.tokenizer
    # In physics `h.` and `V.` are symbols at the end of a sentence, where spaCy expects somebody's initial.
    rules = {word: parts for word, parts in tokenizer.rules.items() if not re.fullmatch(r"\w\.|Mass\.", word)}
    tokenizer.rules = rules | {word: [{"ORTH": word}] for word in ("eq.", "Eq.", "approx.", "etc.", "Gl.")}
    full_stop = r"(?<=[^\d.])\." if language == "de" else r"(?<=[^.])\."  # German writes ordinals as `2.`
    tokenizer.suffix_search = spacy.util.compile_suffix_regex([*pipeline.Defaults.suffixes, full_stop]).search
    tokenizer.url_match = None
    pipeline.add_pipe("sentencizer")
    return pipeline
