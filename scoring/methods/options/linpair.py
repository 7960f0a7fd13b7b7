"""LinPair: WordPiece tokens that carry their word's part of speech."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

LinPair = Literal["none", "smart", "complete"]


class Token(NamedTuple):
    name: str
    base: str
    """The piece whose embedding a new token starts from."""


def tokens(tagged: Iterable[tuple[str, str]], wordpiece: Any, kind: LinPair) -> list[Token]:
    """Smart: an unknown word becomes its tag. Complete: every other piece gains the tag too, as in `##s_NOUN`."""
    return [
        Token(f"[{tag}]" if piece == wordpiece.unk_token else f"{piece}_{tag}" if kind == "complete" else piece, piece)
        for word, tag in tagged
        for piece in wordpiece.tokenize(word)
    ]
