"""What becomes of an activity's learning when it is copied, edited, frozen or taken back."""

from collections.abc import Iterable
from uuid import uuid4

from django.db import transaction
from django.db.models import Max, QuerySet

from feedback.learning.examples import Example, answers_to, chosen_for, merged
from feedback.learning.schedule import train_afresh
from feedback.models import Activity, Draft, Label, Learning, ScorerVersion
from feedback.models.labels import Origin


def as_it_stands(activity: Activity, outdated: dict[str, int]) -> ScorerVersion:
    """An unsaved version that takes in every label and answer so far."""
    return ScorerVersion(
        activity_id=activity.pk,
        problem_version_id=activity.version_id,
        last_label=activity.labels.aggregate(last=Max("pk"))["last"] or 0,
        last_draft=Draft.objects.aggregate(last=Max("pk"))["last"] or 0,
        last_answer=answers_to(activity.pk).aggregate(last=Max("pk"))["last"] or 0,
        outdated=outdated,
    )


def before_any_label(activity: Activity, outdated: dict[str, int]) -> ScorerVersion:
    """An unsaved version that knows only the problem."""
    return ScorerVersion(activity_id=activity.pk, problem_version_id=activity.version_id, outdated=outdated)


def save_numbered(version: ScorerVersion) -> None:
    """Call this with the activity's `Learning` locked."""
    if version.pk is None:
        others = ScorerVersion.objects.filter(activity_id=version.activity_id)
        version.number = (others.aggregate(last=Max("number"))["last"] or 0) + 1
    version.save()


def begin_learning(activity: Activity, source: Activity | None) -> None:
    """A copy gets labels of its own that point to the source's texts, so later changes reach neither side."""
    Learning.objects.create(activity=activity)
    if source is None:
        return
    inherited = Label.objects.bulk_create(
        Label(
            activity=activity,
            draft_id=example.draft_id,
            imported_id=example.imported_id,
            origin=_origin_in_a_copy(example),
            inherited=True,
            values=example.labels,
            spans={key: spans for key, spans in example.spans.items() if spans},
        )
        for example in chosen_for(as_it_stands(source, Learning.of(source).outdated)).values()
    )
    if inherited:
        train_afresh(_learning(activity))


def _origin_in_a_copy(example: Example) -> Origin:
    if example.blind:
        return Origin.PART
    return Origin.IMPORTED if example.origins == {Origin.IMPORTED} else Origin.CHOSEN


def labelled_concepts(activity: Activity) -> dict[str, int]:
    """For each idea that has labels, the number of strategies labelled for it."""
    examples = merged(activity.labels.standing(), Learning.of(activity).outdated).values()
    counts = {idea.id: sum(idea.id in example.labels for example in examples) for idea in activity.problem.ideas}
    return {key: count for key, count in counts.items() if count}


@transaction.atomic
def problem_changed(activity: Activity, outdated_concepts: Iterable[str] = ()) -> None:
    """Call this when the activity has a new problem version, or its answers have been marked again.

    The labels so far of `outdated_concepts` are kept, but no longer learnt from, counted or exported.
    """
    outdated = _locked(activity).outdated
    outdated |= dict.fromkeys(outdated_concepts, activity.labels.aggregate(last=Max("pk"))["last"] or 0)
    train_afresh(_learning(activity), outdated=outdated, held_out_for=None)
    if Activity.objects.filter(pk=activity.pk, scorer_token__isnull=False).update(scorer_token=(token := uuid4())):
        activity.scorer_token = token


@transaction.atomic
def freeze(activity: Activity, version: ScorerVersion | None = None) -> None:
    """Pin `version`, or else the one in use."""
    learning = _locked(activity)
    version = version or learning.in_use or before_any_label(activity, learning.outdated)
    save_numbered(version)
    train_afresh(_learning(activity), pinned=version)


def unfreeze(activity: Activity) -> None:
    train_afresh(_learning(activity), pinned=None)


def term_began(activity: Activity) -> None:
    """Last term's random labels now speak of another class."""
    train_afresh(_learning(activity))


def _learning(activity: Activity) -> QuerySet[Learning]:
    return Learning.objects.filter(pk=activity.pk)


def _locked(activity: Activity) -> Learning:
    return Learning.objects.select_for_update().get_or_create(activity_id=activity.pk)[0]
