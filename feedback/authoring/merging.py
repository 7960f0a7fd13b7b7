"""Two people's edits of one problem, made into one that loses neither's work."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel

from feedback.authoring.fields import ProblemForm
from feedback.authoring.sheet import IDEAS, ROWS
from scoring.problem import Answer, Concept, Figure, Problem


@dataclass(frozen=True)
class Clash:
    """Something that both changed. The merged problem has my text, so `theirs` is shown beside it."""

    label: str
    theirs: str


def merge(base: Problem, mine: Problem, theirs: Problem) -> tuple[Problem, list[Clash]]:
    clashes: list[Clash] = []
    labels = {name: field.label for name, field in ProblemForm.base_fields.items() if name != "alt"}
    labels |= {"figure": _("Figure"), "answer": _("Question")}
    merged = _merge_fields(base, mine, theirs, labels, clashes)
    for group in IDEAS:
        merged[group] = _merge_ideas(group, base, mine, theirs, clashes)
    return mine.model_copy(update=merged), clashes


def _merge_fields(
    base: BaseModel, mine: BaseModel, theirs: BaseModel, labels: dict[str, Any], clashes: list[Clash]
) -> dict[str, Any]:
    merged = {}
    for name, label in labels.items():
        old, my, their = (getattr(part, name) for part in (base, mine, theirs))
        merged[name] = their if my == old else my
        if my != old and their not in (old, my):
            clashes.append(Clash(str(label), _in_words(their)))
    return merged


def _merge_ideas(group: str, base: Problem, mine: Problem, theirs: Problem, clashes: list[Clash]) -> tuple:
    old, my, their = ({idea.id: idea for idea in getattr(problem, group)} for problem in (base, mine, theirs))
    i_reordered = [key for key in my if key in old] != [key for key in old if key in my]
    merged = []
    for key in my | their if i_reordered else their | my:
        if key in my and key in their:
            fields = ROWS[group].base_fields
            labels = {name: f"{my[key].label}: {field.label}" for name, field in fields.items() if name != "id"}
            before = old.get(key) or Concept.model_construct(id=key, description="")
            merged.append(my[key].model_copy(update=_merge_fields(before, my[key], their[key], labels, clashes)))
        elif (idea := my.get(key) or their[key]) != old.get(key):
            merged.append(idea)
            if key in old:
                clashes.append(Clash(idea.label, _("One of you removed this and the other changed it, so it is kept.")))
    return tuple(merged)


def _in_words(value: object) -> str:
    match value:
        case tuple() if value:
            return "\n".join(value)
        case Figure():
            return f"{value.file}: {value.alt}"
        case Answer(value=None):
            return "\n".join(f"{choice.text} {_('(right)') * choice.correct}" for choice in value.choices)
        case Answer():
            return f"{value.value} {value.unit} ± {value.tolerance}"
        case bool():
            return _("Yes") if value else _("No")
    return str(value or _("(nothing)"))
