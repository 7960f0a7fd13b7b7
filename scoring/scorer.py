"""The scorer: one problem, one method, and whatever labels there are."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.metadata import version
from typing import Any, Self

from scoring.assessment import Assessment, Verdict
from scoring.language import is_other_language
from scoring.methods import Labels, Spans, method_named
from scoring.methods.naming import split_options
from scoring.problem import Problem
from scoring.sentences import Span

REVISION = 6
"""Raise this whenever the default method's features, constants or stored state change."""


class Scorer:
    """Usable at once, with no labels. Once fitted it can be stored with joblib and shared between threads."""

    def __init__(self, problem: Problem, method: str = "default", **options: Any) -> None:
        if not isinstance(problem, Problem):
            raise TypeError("Give a Problem, as made by Problem.from_dict or scoring.files.load_problem.")
        self.problem = problem
        self.method = method
        self.options = options
        self.fit([], {})

    def fit(
        self,
        texts: Iterable[str],
        labels: Mapping[str, Iterable[int | None]],
        spans: Mapping[str, Iterable[list[Span] | None]] | None = None,
    ) -> Self:
        """Forget the past and learn from `texts`. A label of None, or a key left out, means not labelled."""
        texts = _checked_texts(texts)
        known = [idea.id for idea in self.problem.ideas]
        given: Labels = {
            key: [_checked_label(key, label) for label in column]
            for key, column in self._columns(labels, len(texts)).items()
        }
        marked: Spans = self._columns(spans or {}, len(texts))
        if self.problem.references or any(label is not None for label in given.get("correct", ())):
            known.append("correct")
        complete = {key: given.get(key, [None] * len(texts)) for key in known}
        fitted = method_named(self.method)(self.problem, **self.options)
        fitted.fit(texts, complete, marked)
        self.keys_, self.method_ = known, fitted
        return self

    @property
    def notes(self) -> list[str]:
        """What a reader of this fit's results must know."""
        from scoring.encoder import encoder_notice

        is_default = split_options(self.method)[0] == "default"
        notice = encoder_notice(self.problem.language) if is_default else ""
        return list(filter(None, [notice, *getattr(self.method_, "notes", [])]))

    def predict(self, texts: Iterable[str]) -> dict[str, list[int]]:
        """The best yes or no, for each concept, each misconception and, where it can be told, `correct`."""
        judged = self.judge(texts)
        return {key: [int(verdicts[key].present) for verdicts in judged] for key in self.keys_}

    def predict_proba(self, texts: Iterable[str]) -> dict[str, list[float]]:
        judged = self.judge(texts)
        return {key: [verdicts[key].probability for verdicts in judged] for key in self.keys_}

    def judge(self, texts: Iterable[str]) -> list[dict[str, Verdict]]:
        """For each text, the verdicts that `predict` and `predict_proba` each give a part of."""
        texts = _checked_texts(texts)
        return self.method_.judge(texts) if texts else []

    def assess(self, text: str) -> Assessment:
        """Everything that feedback on one strategy needs."""
        return self.assess_all([text])[0]

    def assess_all(self, texts: Iterable[str]) -> list[Assessment]:
        texts = _checked_texts(texts)
        return [
            Assessment(
                {key: verdict for key, verdict in verdicts.items() if key != "correct"},
                verdicts.get("correct"),
                "other_language" if is_other_language(text, self.problem.language) else "",
            )
            for text, verdicts in zip(texts, self.judge(texts), strict=True)
        ]

    def _columns(self, table: Mapping[str, Iterable[Any]], length: int) -> dict[str, list[Any]]:
        allowed = [*(idea.id for idea in self.problem.ideas), "correct"]
        if not hasattr(table, "items"):
            raise TypeError(f"Give a list for each concept, as in {{'{allowed[0]}': [1, 0, None]}}.")
        columns = {key: _in_order(column, f"labels for '{key}'") for key, column in table.items()}
        for key, column in columns.items():
            if key not in allowed:
                raise ValueError(f"'{key}' is not in this problem. Labels can be given for: {', '.join(allowed)}.")
            if len(column) != length:
                raise ValueError(f"'{key}' has {len(column)} labels for {length} texts. Use None for a missing one.")
        return columns


def stamp(problem: Problem) -> str:
    """Names what a stored default scorer depends on. One stored under another stamp must be fitted again."""
    from scoring.encoder import encoder_for

    return f"detector {REVISION}, {encoder_for(problem.language).name}, {_library_versions()}"


@cache
def _library_versions() -> str:
    return ", ".join(f"{name} {version(name)}" for name in ("numpy", "onnxruntime", "scipy", "spacy"))


def _in_order(column: Iterable[Any], what: str) -> list[Any]:
    """A string would give its letters, a mapping or a data frame its keys, and a set any order."""
    if isinstance(column, str | Mapping | set | frozenset) or hasattr(column, "columns"):
        raise TypeError(f"Give a list of {what}, not a {type(column).__name__}.")
    return list(column)


def _checked_texts(texts: Iterable[str]) -> list[str]:
    texts = _in_order(texts, "texts")
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise TypeError(f"Text {number} is a {type(text).__name__}, not a string. An empty answer is ''.")
    return texts


def _checked_label(key: str, label: Any) -> int | None:
    if label is None or type(label).__name__ == "NAType" or label != label:  # pandas' empty cells are NA or NaN.
        return None
    if label not in (0, 1):
        raise ValueError(f"A label for '{key}' must be 0, 1 or None, not {label!r}.")
    return int(label)
