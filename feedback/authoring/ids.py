"""Concept ids, which teachers never type. Labels, drafts and the columns of exports all go by them."""

from collections.abc import Collection
from itertools import chain, count

from django.utils.text import slugify

from feedback.models import Activity, Draft
from feedback.models.activities import problem_of
from scoring.problem import COLUMN_SUFFIXES, RESERVED_IDS
from scoring.tables.cells import plain

MOST_WORDS, LONGEST_STEM = 4, 48


def new_id(name: str, taken: Collection[str]) -> str:
    stem = plain("_".join(slugify(name.replace("ß", "ss").replace("_", " ")).split("-")[:MOST_WORDS])[:LONGEST_STEM])
    if not stem[:1].isalpha():
        stem = f"concept_{stem}".rstrip("_")
    columns = set(map(plain, [*taken, *RESERVED_IDS]))
    candidates = chain([stem], (f"{stem}_{number}" for number in count(2)))
    return next(free for free in candidates if free not in columns and not free.endswith(COLUMN_SUFFIXES))


def ids_in_use(activity: Activity) -> set[str]:
    """With those of removed concepts, or a new namesake would inherit their labels, hints shown and disputes."""
    seen = Draft.objects.filter(work__term__activity=activity).values_list("version", flat=True).distinct()
    problems = map(problem_of, {activity.version_id, *seen})
    return {idea.id for problem in problems for idea in problem.ideas} | ever_labelled(activity)


def ever_labelled(activity: Activity) -> set[str]:
    return {key for values in activity.labels.values_list("values", flat=True) for key in values}
