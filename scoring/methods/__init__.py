"""What a scoring method is, and the methods that can be chosen by name."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import Protocol

from scoring.assessment import Verdict
from scoring.methods.naming import split_options
from scoring.sentences import Span

Labels = dict[str, list[int | None]]
"""For each key to be predicted, a 0, 1 or None (not labelled) per text."""

Spans = dict[str, list[list[Span] | None]]
"""For some of the keys, the passages that a rater marked in each text, or None where they were not asked to."""

METHODS = {
    "default": "scoring.detector.method:Detector",
    "keyword": "scoring.methods.keyword:Keyword",
    "stacking": "scoring.methods.stacking:Stacking",
    "voting": "scoring.methods.voting:Voting",
    "bow-network": "scoring.methods.bow_network:BowNetwork",
    "svm": "scoring.methods.svm:Svm",
    "finetuned": "scoring.methods.finetuned:Finetuned",
    "mensp": "scoring.methods.mensp:Mensp",
    "llm": "scoring.methods.llm:Llm",
}


class Method(Protocol):
    """Made as `Method(problem, **options)`. `Scorer` checks all input first, and fits a new method on no texts."""

    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        """Learn every key of `labels`, even one with no labels or with labels of one class. Called once."""

    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        """A verdict on every key for each text, whatever other texts come with it. Changes no state."""


def method_named(spelled: str) -> Callable[..., Method]:
    """Options may follow the name. The method is imported only now, because some need large libraries."""
    name, options = split_options(spelled)
    if name not in METHODS:
        raise ValueError(f"There is no method '{name}'. Choose from: {', '.join(METHODS)}.")
    return partial(resolve_name(METHODS[name]), **options)
