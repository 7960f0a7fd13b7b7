"""The questions that a rater is asked about one strategy."""

import re
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from feedback.learning.examples import Values
from feedback.models import Label, Turn
from feedback.models.labels import Origin
from scoring import Problem
from scoring.problem import Concept
from scoring.sentences import Span

# A mark may be any passage, so the cut can be rough. Loading the scorer's splitter would hold up the page.
SENTENCE = re.compile(r"\S.{3,}?[.!?](?!\S)|\S.*")
VALUES = {"yes": 1, "no": 0, "unsure": None}
CHOICES = [("yes", _("Yes")), ("no", _("No")), ("unsure", _("Can’t tell"))]


@dataclass(frozen=True)
class Question:
    idea: Concept | None
    """None asks whether the plan would work."""
    choice: forms.BoundField
    sentence: forms.BoundField | None = None
    is_misconception: bool = False
    detected: bool | None = None
    disputed_sentence: int | None = None


class LabelForm(forms.Form):
    """Nothing is chosen beforehand, so every label is somebody's own. Only an undone label comes back filled in."""

    def __init__(self, data: Any, turn: Turn, problem: Problem, keys: list[str], undone: Label | None = None) -> None:
        super().__init__(data)
        self.turn, self.problem = turn, problem
        self.ideas = [idea for idea in problem.ideas if idea.id in keys]
        self.spans = [found.span() for found in SENTENCE.finditer(turn.strategy.text)]
        numbers = [("", "–"), *((str(number), str(number)) for number in range(1, len(self.spans) + 1))]
        for idea in self.ideas:
            self.fields[f"has-{idea.id}"] = forms.ChoiceField(choices=CHOICES, widget=forms.RadioSelect)
            self.fields[f"in-{idea.id}"] = forms.ChoiceField(choices=numbers, required=False)
        if problem.answer is None:
            self.fields["has-correct"] = forms.ChoiceField(choices=CHOICES, widget=forms.RadioSelect, required=False)
        if undone:
            words = {value: word for word, value in VALUES.items()}
            self.initial = {f"has-{key}": words[value] for key, value in undone.values.items()}
            self.initial |= {f"in-{key}": self._number_at(spans[0][0]) for key, spans in undone.spans.items()}

    @property
    def sentences(self) -> list[tuple[str, str]]:
        """All of the text, as each sentence with whatever stands before it, and then the rest."""
        text, ends = self.turn.strategy.text, [0, *(end for _, end in self.spans)]
        pieces = [(text[at:start], text[start:end]) for at, (start, end) in zip(ends, self.spans, strict=False)]
        return [*pieces, (text[ends[-1] :], "")]

    @property
    def questions(self) -> list[Question]:
        """Verdicts and disputes would sway the rater, so a strategy that measures anything comes without them."""
        is_open = self.turn.origin in (Origin.DISPUTED, Origin.CHOSEN)
        verdicts = self.turn.strategy.verdicts if is_open else {}
        disputes = dict(self.turn.draft.disputes.values_list("concept", "start")) if is_open and self.turn.draft else {}
        questions = [
            Question(
                idea,
                self[f"has-{idea.id}"],
                self[f"in-{idea.id}"],
                is_misconception=idea in self.problem.misconceptions,
                detected=verdicts[idea.id][1] if idea.id in verdicts else None,
                disputed_sentence=self._number_at(disputes[idea.id]) if idea.id in disputes else None,
            )
            for idea in self.ideas
        ]
        return [*questions, Question(None, self["has-correct"])] if "has-correct" in self.fields else questions

    def labels(self) -> tuple[Values, dict[str, list[Span]]]:
        given = self.cleaned_data
        values = {name[4:]: VALUES[word] for name, word in given.items() if name.startswith("has-") and word}
        spans = {
            key: [self.spans[int(number) - 1]] for key in values if values[key] and (number := given.get(f"in-{key}"))
        }
        return values, spans

    def _number_at(self, place: int) -> int | None:
        return next((number for number, (_, end) in enumerate(self.spans, 1) if place < end), None)
