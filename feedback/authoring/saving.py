"""Making a new version of a live problem, once the questions that it raises are answered."""

import hashlib
from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext as _

from feedback import grading
from feedback.access import Visit
from feedback.authoring import remarking
from feedback.authoring.forms import PlainForm
from feedback.authoring.ids import ever_labelled
from feedback.authoring.remarking import Group
from feedback.authoring.sheet import IDEAS
from feedback.learning.changes import labelled_concepts, problem_changed
from feedback.models import ProblemVersion
from scoring.problem import Concept, Problem


@dataclass(frozen=True)
class Reworded:
    """A labelled concept whose description has changed. It has no `before` if a file brings a removed one back."""

    idea: Concept
    before: str

    @property
    def name(self) -> str:
        return f"labels-{hashlib.sha256(f'{self.idea.id}/{self.idea.description}'.encode()).hexdigest()[:16]}"


class Review(PlainForm):
    """What the instructor must decide before `problem` can replace the activity's. Often that is nothing."""

    def __init__(self, visit: Visit, problem: Problem, given: dict[str, str]) -> None:
        self.visit, self.problem = visit, problem
        self.key_has_changed = problem.answer != visit.activity.problem.answer
        self.reworded = _reworded(visit, problem)
        self.groups = remarking.affected(visit, problem) if self.key_has_changed else []
        self.decided = {name: value == "yes" for name, value in given.items() if value in ("yes", "no")}
        super().__init__(given if "reviewed" in given else None)
        for reworded in self.reworded:
            yes, no = _("Yes, it means the same: keep the labels"), _("No, it means something else: set them aside")
            self._ask(reworded.name, _("Do its labels still hold?"), yes, no)
        for group in self.groups:
            if group.member_ids:
                yes = _("Mark them right") if group.change.to_right else _("Mark them wrong")
                no = _("Leave them wrong") if group.change.to_right else _("Leave them right")
                self._ask(group.name, _("What should happen to them?"), yes, no, None if group.change.doubt else "yes")

    @property
    def is_complete(self) -> bool:
        return not self.fields or self.is_valid()

    @property
    def about_labels(self) -> list[tuple[Reworded, forms.BoundField]]:
        return [(reworded, self[reworded.name]) for reworded in self.reworded]

    @property
    def about_marks(self) -> list[tuple[Group, forms.BoundField]]:
        return [(group, self[group.name]) for group in self.groups if group.member_ids]

    def save(self) -> None:
        """Call this in the transaction that locked the activity."""
        activity = self.visit.activity
        number = ProblemVersion.objects.values_list("number", flat=True).get(pk=activity.version_id) + 1
        activity.version = ProblemVersion.store(self.problem, activity.registration_id, number=number)
        activity.save(update_fields=["version"])
        for group in self.groups:
            if self.decided.get(group.name, not group.change.doubt):
                remarking.mark_again(group)
        if self.key_has_changed:
            grading.regrade(self.visit.term)
        problem_changed(activity, [reworded.idea.id for reworded in self.reworded if not self.decided[reworded.name]])

    def _ask(self, name: str, question: str, yes: str, no: str, suggested: str | None = None) -> None:
        self.fields[name] = forms.ChoiceField(
            label=question,
            choices=[("yes", yes), ("no", no)],
            initial=suggested,
            widget=forms.RadioSelect,
            error_messages={"required": _("Choose one of these to go on.")},
        )


def _reworded(visit: Visit, problem: Problem) -> list[Reworded]:
    activity = visit.activity
    removed = ever_labelled(activity) - {idea.id for idea in activity.problem.ideas}
    labelled = {*labelled_concepts(activity), *removed}
    found = []
    for group in IDEAS:
        before = {idea.id: idea.description for idea in getattr(activity.problem, group)}
        found += [
            Reworded(idea, before.get(idea.id, ""))
            for idea in getattr(problem, group)
            if idea.id in labelled and idea.description.split() != before.get(idea.id, "").split()
        ]
    return found
