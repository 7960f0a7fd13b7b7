"""A scorer carries traces of the texts that it learnt from, so it goes when they do."""

from django.db import transaction
from django.db.models import Q, QuerySet

from feedback.learning.schedule import train_afresh
from feedback.models import Activity, Import, Label, Learning, ScorerVersion, Work


def before_deleting(works: QuerySet[Work], activities: QuerySet[Activity]) -> None:
    """Call this in the transaction that deletes `works`. `activities` also lose all that they imported or learnt."""
    emptied = list(activities.values_list("pk", flat=True))
    labels = Label.objects.filter(Q(draft__work__in=works) | Q(imported__activity__in=emptied))
    written_in = works.filter(draft_count__gt=0).values_list("term__activity_id", flat=True).distinct()
    _drop_scorers({*emptied, *_activities_of(labels), *written_in})
    for model in (Label, Import, ScorerVersion):
        model.objects.filter(activity__in=emptied).delete()


@transaction.atomic
def remove_import(batch: Import) -> None:
    """Take back a file, with the labels that its answers have had since, here and in copies of the course."""
    _drop_scorers(_activities_of(Label.objects.filter(Q(batch=batch) | Q(imported__batch=batch))))
    batch.delete()


def _activities_of(labels: QuerySet[Label]) -> set[int]:
    return set(labels.values_list("activity_id", flat=True).distinct())


def _drop_scorers(activity_ids: set[int]) -> None:
    """Versions are recipes that hold no text, so they stay, and the one in use is fitted again from what is left."""
    Activity.objects.filter(pk__in=activity_ids).update(scorer_token=None)
    train_afresh(Learning.objects.filter(pk__in=activity_ids), blob=b"", seal="", held_out={}, tallies={})
