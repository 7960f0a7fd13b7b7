"""The editor's fields, in a teacher's words."""

from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.formats import get_format
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from feedback.authoring.forms import PlainForm
from feedback.student.answering import UNCLEAR
from scoring.answers import UnclearAnswer, read_number
from scoring.problem import USUAL_TOLERANCE

LONGEST_NAME, LONGEST_TEXT, MOST_TEXTS = 200, 20_000, 100
UNCLEAR_KEY = UNCLEAR | {
    "empty": _("Give the number that is right."),
    "other_unit": _("Give only the number here, and its unit under “Unit”."),
}


def _name(label: Any, help_text: Any = "") -> forms.CharField:
    return forms.CharField(label=label, help_text=help_text, required=False, max_length=LONGEST_NAME)


def _text(label: Any, help_text: Any = "", *, rows: int = 2, needed: Any = "") -> forms.CharField:
    field = forms.CharField(
        label=label,
        help_text=help_text,
        required=bool(needed),
        max_length=LONGEST_TEXT,
        error_messages={"required": needed},
        widget=forms.Textarea({"rows": rows}),
    )
    del field.widget.attrs["maxlength"]  # With it, a browser cuts a long paste short and says nothing.
    return field


class Texts(forms.Field):
    """Several texts, each in a box of its own. Empty ones are dropped."""

    widget: Any = forms.MultipleHiddenInput

    def __init__(self, label: Any, help_text: Any) -> None:
        super().__init__(label=label, help_text=help_text, required=False)

    def to_python(self, value: Any) -> list[str]:
        texts = [text.strip() for text in value or () if text.strip()]
        if len(texts) > MOST_TEXTS or any(len(text) > LONGEST_TEXT for text in texts):
            message = _("Give at most %(most)d, each of at most %(longest)d characters.")
            raise ValidationError(message, params={"most": MOST_TEXTS, "longest": LONGEST_TEXT})
        return texts


class Lines(Texts):
    """Several texts in one box, one to a line."""

    widget = forms.Textarea({"rows": 3})

    def to_python(self, value: Any) -> list[str]:
        return super().to_python((value or "").split("\n"))


class ProblemForm(PlainForm):
    title = _name(_("Title"))
    statement = _text(
        _("Statement"),
        _("Put maths between dollar signs, as in $v^2 = 2gh$. Use *stars* for emphasis."),
        rows=6,
        needed=_("Write the problem that students are to solve."),
    )
    alt = _text(_("What the figure shows"), _("For students who cannot see it."))
    prompt = _text(_("What students are asked to write"), _("Leave this empty for the usual request, as previewed."))
    language = forms.ChoiceField(label=_("Language that students write in"), choices=settings.LANGUAGES)
    topic = _name(_("Topic"), _("Helps you to find the problem again."))
    credit = _text(_("Source or author"), rows=1)
    references = Texts(
        _("Model strategies"),
        _("A good plan, as you would write it. The settings decide when students see it. Add one for each route."),
    )


class ConceptForm(PlainForm):
    id = forms.CharField(required=False, widget=forms.HiddenInput)
    name = _name(_("Name"), _("A few words. A student sees it once their strategy shows the concept."))
    description = _text(
        _("What must a strategy say?"), needed=_("Describe this in a sentence, or remove it from the problem.")
    )
    examples = Lines(
        _("Sentences that count"),
        _("One to a line, as a student might write them. Give each valid route, and equations too."),
    )
    non_examples = Lines(
        _("Sentences that do not count"), _("One to a line: near misses, and ones that only name the principle.")
    )
    hints = Texts(_("Hints"), _("From a nudge to a near-answer. A student earns the next by revising."))
    teaching_tip = _text(_("Teaching tip"), _("Shown to staff with the class summary."))
    optional = forms.BooleanField(label=_("Only count it, and never hint at it"), required=False)
    keywords = Lines(_("Keywords"), _("One to a line. Only for research comparisons: feedback does not use them."))


class MisconceptionForm(ConceptForm):
    name = _name(_("Name"), _("A few words, for staff."))
    description = _text(
        _("What is the mistake?"), needed=_("Describe this in a sentence, or remove it from the problem.")
    )
    examples = Lines(_("Sentences that show the mistake"), _("One to a line, as a student might write them."))
    non_examples = Lines(_("Similar sentences that are right"), _("One to a line. They prevent false alarms."))
    hints = Texts(_("Hints"), _("Questions that lead the student to notice the mistake, the gentlest first."))


class ChoiceForm(PlainForm):
    text = _text(_("Choice"), rows=1, needed=_("Write this choice, or remove it."))
    correct = forms.BooleanField(label=_("Right"), required=False)


class QuestionForm(PlainForm):
    kind = forms.ChoiceField(
        label=_("After their strategy, students…"),
        choices=[("choices", _("choose an answer")), ("number", _("give a number")), ("none", _("give no answer"))],
        widget=forms.RadioSelect,
    )
    value = _name(_("Right value"))
    tolerance = _name(_("Tolerance"), _("As 2% or 0.05"))
    unit = _name(_("Unit"))

    def clean_value(self) -> float | None:
        return self._number("value", self.data.get("unit", ""))

    def clean_tolerance(self) -> str:
        text = self.cleaned_data["tolerance"]
        amount = self._number("tolerance", "%" if "%" in text else self.data.get("unit", "")) if text else None
        if amount is None:
            return USUAL_TOLERANCE
        if amount < 0:
            raise ValidationError(_("A tolerance cannot be negative."))
        return f"{amount!r}{'%' * ('%' in text)}"

    def _number(self, name: str, unit: str) -> float | None:
        if self.cleaned_data.get("kind") != "number":
            return None
        # As on the student's page, either language may lead someone to write 1.234 for a thousand and more.
        language = "de" if "de" in (get_language(), self.data.get("language")) else "en"
        try:
            return read_number(self.cleaned_data[name].removeprefix("±"), unit, language)
        except UnclearAnswer as unclear:
            raise ValidationError(UNCLEAR_KEY[unclear.reason]) from None


def number_as_typed(number: float) -> str:
    """With the page's decimal mark, in a form that is read back as the same number in every language."""
    text = repr(number).removesuffix(".0").replace(".", get_format("DECIMAL_SEPARATOR"))
    try:
        read_number(text, language="de")
    except UnclearAnswer:
        digits, e, power = text.partition("e")
        return f"{digits}0{e}{power}"
    return text
