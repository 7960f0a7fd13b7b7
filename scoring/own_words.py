"""How much of a strategy the student wrote themselves."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

PASTED_RUN = 4
"""This many words in a row from a hint or the problem were pasted, and are not the student's own."""


def words(text: str) -> list[str]:
    """Chinese and Japanese have no spaces, so there a character counts as a word."""
    return re.findall(r"[\u3040-\u9fff]|[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def runs(sequence: list[str]) -> list[tuple[str, ...]]:
    """Every `PASTED_RUN` words in a row, in order."""
    return list(zip(*(sequence[at:] for at in range(PASTED_RUN)), strict=False))


def count_own_words(text: str, given: Iterable[str]) -> int:
    """The words of `text`, less those pasted from what the student was `given` and those that only repeat.

    Honest writers echo a phrase of the problem, so a passage counts as pasted only from twice `PASTED_RUN` words.
    """
    written = words(text)
    known = set(_runs_in(tuple(given)))
    copied: set[int] = set()
    streak = 0
    for at, run in enumerate(runs(written)):
        streak = streak + 1 if run in known else 0
        if streak > PASTED_RUN:
            copied.update(range(at - PASTED_RUN, at + PASTED_RUN))
        known.add(run)
    own = [word for at, word in enumerate(written) if at not in copied]
    # Symbols count, because equations do, but the alphabet alone is no strategy.
    symbols = sum(word.isdigit() or (len(word) == 1 and word.isascii()) for word in own)
    return min(len(own), 2 * len(set(own)), 3 * (len(own) - symbols))


@lru_cache(64)  # A whole class is given the same.
def _runs_in(sources: tuple[str, ...]) -> frozenset[tuple[str, ...]]:
    return frozenset(run for source in sources for run in runs(words(source)))
