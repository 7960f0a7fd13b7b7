"""Taking classmates' names out of quotations."""

import re
import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

from scoring.problem import Problem

WORD = re.compile(r"(?:[^\W\d_][\u0300-\u036f]*)+")
EVERYDAY = "and are but can die das den der for her its long may more must not see the then use will"
"""Somebody in a large class has each of these in their name."""


def folded(text: str) -> str:
    """Without case or accents, so that "muller" finds Müller and Émile sorts with the Es."""
    if text.isascii():
        return text.lower()
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(letter)
    )


class Mask:
    """A word is masked if it is part of the name of anyone in the course, unless it is plainly an ordinary word."""

    def __init__(self, names: Iterable[str], problem: Problem) -> None:
        parts = set(WORD.findall(" ".join(name.title() if name.islower() else name for name in names)))
        # Not initials, nor the "van" or "(she/her)" of a name that otherwise has capitals.
        self.parts = {folded(part) for part in parts if len(part) > 1 and not part.islower()}
        wording = [problem.title, problem.statement, problem.prompt, *problem.references]
        for idea in problem.ideas:
            wording += [idea.name, idea.description, *idea.examples, *idea.non_examples, *idea.hints]
        self.ordinary = set(WORD.findall(" ".join([EVERYDAY, *wording])))

    def __call__(self, text: str) -> str:
        placeholder = _("[name]")
        # Two names in a row are a full name, though each may be a word of the problem, like Newton.
        capitals = [word.span() for word in WORD.finditer(text) if word[0].istitle() and self._is_part(word[0])]
        starts, ends = {start for start, _end in capitals}, {end for _start, end in capitals}

        def replace(word: re.Match[str]) -> str:
            in_full_name = word.start() in starts and (word.start() - 1 in ends or word.end() + 1 in starts)
            return placeholder if in_full_name or self._is_name(word[0]) else word[0]

        return WORD.sub(replace, text)

    def _is_part(self, word: str) -> bool:
        """German writes "Annas Idee" with no apostrophe."""
        return folded(word) in self.parts or (
            word.istitle() and len(word) > 3 and folded(word).removesuffix("s") in self.parts
        )

    def _is_name(self, word: str) -> bool:
        is_symbol = len(word) == 2 and word.isascii() and not word.istitle()  # The ma of F = ma, or KE.
        return not is_symbol and word not in self.ordinary and self._is_part(word)
