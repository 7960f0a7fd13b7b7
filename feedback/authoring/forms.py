"""What the authoring forms share."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from feedback.models import Activity


class PlainForm(forms.Form):
    """The server states every error, because a browser cannot point to a field in a closed section."""

    use_required_attribute = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


class GradingForm(PlainForm):
    grading = forms.ChoiceField(label=_("Grade"), choices=Activity.Grading, widget=forms.RadioSelect)
    points = forms.FloatField(label=_("Points"), min_value=0.01, max_value=10_000)
    answer_percent = forms.IntegerField(label=_("Share for the right answer, in percent"), min_value=1, max_value=100)

    def __init__(self, *args: Any, activity: Activity, has_question: bool, **kwargs: Any) -> None:
        initial = {name: getattr(activity, name) for name in Activity.SETTINGS}
        initial["points"] = f"{activity.points:.15g}"
        super().__init__(*args, initial=initial | kwargs.pop("initial", {}), **kwargs)
        if not has_question and activity.grading != Activity.Grading.WITH_ANSWER:
            self.fields["grading"].choices = [  # type: ignore[attr-defined]
                choice for choice in Activity.Grading.choices if choice[0] != Activity.Grading.WITH_ANSWER
            ]

    def clean(self) -> None:
        """The page hides the fields that the chosen grade does not use, so an error there could not be mended."""
        unused: dict[str, list[str]] = {
            Activity.Grading.NONE: ["points", "answer_percent"],
            Activity.Grading.TAKING_PART: ["answer_percent"],
        }
        for name in unused.get(self.cleaned_data.get("grading", ""), []):
            self.errors.pop(name, None)

    def apply(self, activity: Activity) -> None:
        """Set the settings among the cleaned fields, without saving."""
        for name in self.cleaned_data.keys() & Activity.SETTINGS:
            setattr(activity, name, self.cleaned_data[name])
