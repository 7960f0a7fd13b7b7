"""Which column of an uploaded table holds what."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from feedback.learning.examples import keys_of
from scoring import Problem
from scoring.tables import Row, Table
from scoring.tables.answers import LABELS

ROWS_LOOKED_AT = 20
WORDS_IN_A_SENTENCE = 5
HAS_HEADERS = "_has_headers"
"""No idea's id begins with an underscore."""


class ColumnsForm(forms.Form):
    """Filled in from the headers at first. Where two columns have one name, the instructor has to choose."""

    def __init__(self, table: Table, problem: Problem, chosen: Mapping[str, Any] | None) -> None:
        self.table, self.keys = table, keys_of(problem)
        self.suggested = table.match(self.keys)
        titles = {
            "text": _("The student’s strategy"),
            "student": _("Who wrote it"),
            "group": _("Section or group"),
            **{idea.id: idea.label for idea in problem.ideas},
            "correct": _("Whether the answer was right") if problem.answer else _("Whether the plan would work"),
        }
        self.header_is_guessed = "text" not in self.suggested
        if chosen is None:
            self._suggest_by_name(titles)
            self._suggest_strategies()
            chosen = {f"column-{name}": places[0] for name, places in self.suggested.items() if len(places) == 1}
            chosen |= {f"column-{HAS_HEADERS}": "" if self._header_may_be_an_answer() else "yes"}
            self.ambiguous = [name for name in titles if len(self.suggested.get(name, ())) > 1]
        else:
            self.ambiguous = []
        super().__init__(chosen, prefix="column", label_suffix="", use_required_attribute=False)
        if self.header_is_guessed:
            self._ask_about_headers()
        columns = [(place, f"{place + 1}: {header[:60]}") for place, header in enumerate(table.headers)]
        for name, title in titles.items():
            self.fields[name] = forms.TypedChoiceField(
                label=title,
                choices=[("", _("Not in this file")), *columns],
                coerce=int,
                empty_value=None,
                required=name == "text",
                error_messages={"required": _("Choose the column that holds the strategies.")},
            )

    def clean(self) -> None:
        self.cleaned_data.pop(HAS_HEADERS, None)
        uses = Counter(place for place in self.cleaned_data.values() if place is not None)
        for name, place in list(self.cleaned_data.items()):
            if uses[place] > 1:
                self.add_error(name, _("This column is chosen twice."))
            elif name in self.ambiguous:
                self.add_error(name, _("Several columns have this name. Choose one."))

    def rows(self) -> list[Row]:
        """Raises TableError."""
        columns = {name: place for name, place in self.cleaned_data.items() if place is not None}
        for name in ["id", *(f"{key}_spans" for key in self.keys if self.suggested.get(key) == [columns.get(key)])]:
            if len(self.suggested.get(name, ())) == 1:
                columns[name] = self.suggested[name][0]
        return list(self.table.rows(self.keys, columns))

    @property
    def unused(self) -> list[str]:
        used = {*self.cleaned_data.values(), *self.suggested.get("id", ())}
        used.update(place for key in self.keys for place in self.suggested.get(f"{key}_spans", ()))
        return [header for place, header in enumerate(self.table.headers) if header and place not in used]

    @property
    def guessed_header(self) -> str:
        """What stands above the strategies, where it may be the first of them."""
        is_guessed = self.header_is_guessed and self.table.header_row
        return self.table.headers[self.cleaned_data["text"]] if is_guessed else ""

    def _header_may_be_an_answer(self) -> bool:
        """A sentence there may be a quiz's question or a student's strategy, and only the instructor can tell."""
        named = {place for key in self.keys for place in self.suggested.get(key, ())}
        others = (header for place, header in enumerate(self.table.headers) if header and place not in named)
        return any(_word_count(header) >= WORDS_IN_A_SENTENCE or header.casefold() in LABELS for header in others)

    def _ask_about_headers(self) -> None:
        self.fields[HAS_HEADERS] = forms.ChoiceField(
            label=_("Does the file have headers?"),
            choices=[
                ("", "–"),
                ("yes", _("Yes, in row %(row)d") % {"row": self.table.header_row}),
                ("no", _("No, only answers")),
            ],
            error_messages={"required": _("The first row may be an answer. Choose one of these to go on.")},
        )
        if self[HAS_HEADERS].data == "no":
            self.table.read_without_header()
            self.suggested = {}

    def _suggest_by_name(self, titles: dict[str, str]) -> None:
        """Instructors know an idea by its name, and may never have seen its id."""
        taken = {place for places in self.suggested.values() for place in places}
        for key in self.keys:
            named = [at for at, header in enumerate(self.table.headers) if header.casefold() == titles[key].casefold()]
            if key not in self.suggested and named and taken.isdisjoint(named):
                self.suggested[key] = named

    def _suggest_strategies(self) -> None:
        """The one column in which sentences differ from row to row. A quiz's report repeats its question in each."""
        columns = zip(*self.table.preview(ROWS_LOOKED_AT), strict=True)
        prose = [
            place
            for place, cells in enumerate(columns)
            if sum(_word_count(cell) >= WORDS_IN_A_SENTENCE for cell in set(cells)) > max(1, len(cells) / 3)
        ]
        if len(prose) == 1:
            self.suggested.setdefault("text", prose)


def _word_count(cell: str) -> int:
    """A date or a time taken has numbers, and few words."""
    return sum(any(map(str.isalpha, word)) for word in cell.split())
