"""The editor's form as a whole: from a problem to its fields, and from the fields as typed back to a problem."""

import re
import uuid
from collections.abc import Collection
from functools import cached_property
from textwrap import shorten
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from feedback.authoring import figures
from feedback.authoring.fields import (
    ChoiceForm,
    ConceptForm,
    Lines,
    MisconceptionForm,
    ProblemForm,
    QuestionForm,
    number_as_typed,
)
from feedback.authoring.ids import new_id
from feedback.pages import translated
from lti.models import Member
from scoring.problem import Answer, Figure, Problem, ProblemError

Fields = dict[str, list[str]]
"""Each row of a list has a key, which prefixes its fields' names. The list's own field holds the keys in order."""

ROWS: dict[str, type[forms.Form]] = {
    "concepts": ConceptForm,
    "misconceptions": MisconceptionForm,
    "choices": ChoiceForm,
}
IDEAS = ("concepts", "misconceptions")
STARTING_CHOICES = 3


def typed(posted: QueryDict) -> Fields:
    """Text pasted from Word or a PDF brings control characters, which nobody could find in order to remove them."""

    def tidy(text: str) -> str:
        return re.sub("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]", "", re.sub("\r\n?|[\v\f]", "\n", text))

    return {tidy(name): [tidy(value) for value in values] for name, values in posted.lists()}


def blank_problem(language: str) -> Problem:
    return Problem.model_construct(title="", language="de" if language == "de" else "en", statement="")


def fields_of(problem: Problem, member: Member) -> Fields:
    key, figure = problem.answer or Answer.model_construct(), problem.figure
    tolerance = number_as_typed(float(key.tolerance.removesuffix("%"))) + "%" * key.tolerance.endswith("%")
    fields = _flatten(ProblemForm, dict(problem) | {"alt": figure.alt if figure else ""}) | {
        "figure": [figures.keep(member, figure) if figure and figure.data else ""],
        "kind": ["choices" if key.choices else "none" if key.value is None else "number"],
        "value": ["" if key.value is None else number_as_typed(key.value)],
        "tolerance": [tolerance],
        "unit": [key.unit],
    }
    rows: dict[str, list[dict[str, Any]]] = {
        "concepts": [dict(idea) for idea in problem.concepts] or [{}],
        "misconceptions": [dict(idea) for idea in problem.misconceptions],
        "choices": [dict(choice) for choice in key.choices] or [{}] * STARTING_CHOICES,
    }
    for name, items in rows.items():
        fields[name] = [f"{name}{place}" for place in range(len(items))]
        for row_key, item in zip(fields[name], items, strict=True):
            fields |= _flatten(ROWS[name], item, f"{row_key}-")
    return fields


def _flatten(form: type[forms.Form], values: dict[str, Any], prefix: str = "") -> Fields:
    fields = {}
    for name, field in form.base_fields.items():
        value = values.get(name) or ""
        if isinstance(field, Lines):
            # Without a blank line between them, sentences that wrap cannot be told apart.
            value = "\n\n".join(text.replace("\n", " ") for text in value)
        fields[prefix + name] = list(value) if isinstance(value, tuple) else ["on" if value is True else value]
    return fields


class Sheet:
    """`taken` are ids that a new concept must not get. Errors are shown only once `problem()` has been asked for."""

    def __init__(self, fields: Fields, member: Member, taken: Collection[str] = ()) -> None:
        self.fields, self.member, self.taken = fields, member, taken
        self.data = MultiValueDict(fields)
        self.faults: list[str] = []
        """Errors that belong to no one field."""
        self.is_checked = False
        self._main, self._question = ProblemForm(self.data), QuestionForm(self.data)
        self._rows = {
            name: [form(self.data, prefix=key) for key in dict.fromkeys(self.data.getlist(name))]
            for name, form in ROWS.items()
        }

    def value(self, name: str) -> str:
        return str(self.data.get(name) or "")

    @property
    def token(self) -> uuid.UUID:
        """Names the `UnsavedProblem` that holds these fields."""
        try:
            return uuid.UUID(self.value("token"))
        except ValueError:
            raise BadRequest from None

    @cached_property
    def figure(self) -> Figure | None:
        return figures.kept(self.member, self.value("figure"))

    def problem(self) -> Problem | None:
        """The finished problem, or None while there are errors."""
        self.is_checked = True
        self._check_across_fields()
        if self.errors or self.faults:
            return None
        content = self.outline() | {"answer": self.question()}
        if self.figure:
            content["figure"] = dict(self.figure) | {"alt": self._main.cleaned_data["alt"]}
        try:
            return Problem.from_dict(content)
        except ProblemError as error:
            self.faults += map(translated, error.lines)
            return None

    def outline(self) -> dict[str, Any]:
        """As much of the problem as is written so far, less its figure and question. It is enough to score with."""
        content = {name: value for name, value in _cleaned(self._main).items() if name != "alt"}
        content.setdefault("statement", "…")
        first_words = Truncator(content["statement"].replace("$", "")).words(6)
        content["title"] = content.get("title") or Truncator(first_words).chars(80) or "…"
        ideas = {name: [row for row in map(_cleaned, self._rows[name]) if "description" in row] for name in IDEAS}
        taken = {*self.taken, *(idea["id"] for rows in ideas.values() for idea in rows)}
        for idea in (idea for rows in ideas.values() for idea in rows if not idea["id"]):
            idea["id"] = new_id(idea.get("name") or idea["description"], taken)
            # Otherwise its id would stand for it, which breaks off in mid-phrase.
            idea["name"] = idea.get("name") or shorten(idea["description"].replace("$", ""), 60, placeholder="…")
            taken.add(idea["id"])
        return content | ideas

    def question(self) -> dict[str, Any] | None:
        question = _cleaned(self._question)
        kind = question.pop("kind", "none")
        if kind == "choices":
            return {"choices": [row for row in map(_cleaned, self._rows["choices"]) if "text" in row]}
        return question if kind == "number" else None

    @property
    def errors(self) -> list[tuple[forms.BoundField, str]]:
        return [(field, str(error)) for form in self._checked() for field in form for error in field.errors]

    @cached_property
    def shown(self) -> dict[str, Any]:
        """The forms for the page, and an empty row of each list for its Add button."""
        checked = self._checked()
        rows = {name: [_as_shown(form, checked) for form in self._rows[name]] for name in ROWS}
        return rows | {
            "main": _as_shown(self._main, checked),
            "question": _as_shown(self._question, checked),
            "empty": {name: form(prefix="__key__") for name, form in ROWS.items()},
        }

    def _checked(self) -> list[forms.Form]:
        rows = (form for name in ROWS for form in self._filled(name))
        return [self._main, self._question, *rows] if self.is_checked else []

    def _filled(self, name: str) -> list[forms.Form]:
        """A row that was left empty is ignored, and so are the choices of a question that has none."""
        if name == "choices" and self.value("kind") != "choices":
            return []
        return [form for form in self._rows[name] if any(_has_content(field.data) for field in form)]

    def _check_across_fields(self) -> None:
        main = _cleaned(self._main)
        if self.value("figure") and not self.figure:
            self.faults.append(_("The figure is no longer kept. Upload it again, or save once more to go without."))
        if self.figure and main.get("alt") == "":
            self._main.add_error("alt", _("Describe the figure in a sentence."))
        if not self._filled("concepts") and not main.get("references"):
            self.faults.append(_("Describe at least one concept, so that there is something to give feedback on."))
        if self.value("kind") != "choices":
            return
        choices = [_cleaned(form) for form in self._filled("choices")]
        if len(choices) < 2:
            self._question.add_error("kind", _("Give at least two choices."))
        elif not any(choice["correct"] for choice in choices):
            self._question.add_error("kind", _("Tick the choice that is right."))


def _as_shown(form: forms.Form, checked: list[forms.Form]) -> forms.Form:
    """A form that has not been checked shows what was typed, and no errors."""
    return form if form in checked else type(form)(prefix=form.prefix, initial={each.name: each.data for each in form})


def _cleaned(form: forms.Form) -> dict[str, Any]:
    """The fields that have no error."""
    form.is_valid()
    return dict(form.cleaned_data)


def _has_content(value: Any) -> bool:
    return value is True or bool("".join(value or "").strip())
