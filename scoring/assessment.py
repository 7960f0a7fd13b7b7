"""What a scorer says about one strategy."""

from dataclasses import dataclass
from typing import Literal

FOUND = 0.7
"""From this probability a student is told that a concept was found. False praise harms more than a needless hint."""

UNSURE = 0.4
"""From this probability a student is shown their best sentence and asked for more."""


@dataclass(frozen=True)
class Verdict:
    """One concept or misconception in one strategy. `text[start:end]` is the student's best sentence for it."""

    probability: float
    present: bool
    start: int = 0
    end: int = 0


@dataclass(frozen=True)
class Assessment:
    verdicts: dict[str, Verdict]
    correct: Verdict | None = None
    """Whether the student is heading for the right answer, where references or labels can say."""
    notice: Literal["", "other_language"] = ""
