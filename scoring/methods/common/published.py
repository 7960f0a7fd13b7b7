"""The base of every published method: checked options, and notes on how it was trained."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from scoring.assessment import Verdict
from scoring.problem import Concept, Problem


class MethodError(ValueError):
    """A method cannot run as it was asked to. The message says what to change."""


class Published(BaseModel):
    """A subclass's fields are its options, so that text from a command line is converted and checked."""

    model_config = ConfigDict(extra="forbid")

    problem: Problem

    def __init__(self, problem: Problem, **options: Any) -> None:
        try:
            super().__init__(problem=problem, **options)
        except ValidationError as error:
            fault = error.errors()[0]
            if cause := fault.get("ctx", {}).get("error"):
                raise MethodError(str(cause)) from None
            if fault["type"] == "extra_forbidden":
                known = ", ".join(name for name in type(self).model_fields if name != "problem") or "none"
                raise MethodError(f"There is no option '{fault['loc'][0]}'. This method has: {known}.") from None
            raise MethodError(f"Option '{fault['loc'][0]}': {fault['msg']}.") from None

    @cached_property
    def notes(self) -> list[str]:
        """What a reader of the results must know about this fit."""
        return []

    def concept(self, key: str) -> Concept:
        """`correct` is treated as a concept whose examples are the reference answers."""
        if key == "correct":
            return Concept.model_construct(
                id=key, description="Leads to the right answer.", examples=self.problem.references
            )
        return next(idea for idea in self.problem.ideas if idea.id == key)

    def commoner_class(
        self, key: str, labels: Iterable[int | None], why: str = "too few labels of one class"
    ) -> Verdict:
        """The one verdict for every answer, where nothing can be learned."""
        known = [label for label in labels if label is not None]
        constant = verdict((sum(known) + 1) / (len(known) + 2))
        self.notes.append(f"{key}: always {constant.present:d}, because of {why}.")
        return constant


def verdict(probability: float, start: int = 0, end: int = 0) -> Verdict:
    return Verdict(float(probability), bool(probability > 0.5), start, end)


def labelled(texts: list[str], labels: list[int | None]) -> tuple[list[str], list[int]]:
    pairs = [(text, label) for text, label in zip(texts, labels, strict=True) if label is not None]
    return [text for text, _ in pairs], [label for _, label in pairs]


def rarer_count(labels: list[int] | list[int | None]) -> int:
    return min(labels.count(0), labels.count(1))
