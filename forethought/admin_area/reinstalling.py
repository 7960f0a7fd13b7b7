"""Replacing a registration, when instructors have chosen their links' problems again while they waited for it."""

from collections import defaultdict

from django.db import transaction

from feedback.models import Activity, Work
from feedback.models.activities import new_key
from lti.models import Registration
from lti.replacing import replace_registration


@transaction.atomic
def replace(old: Registration, new: Registration) -> None:
    """Every activity is kept, with its students' work."""
    older, newer = _by_link(old), _by_link(new)
    for link in older.keys() & newer.keys():
        _share_link(older[link], newer[link])
    replace_registration(old, new)


def _by_link(registration: Registration) -> dict[tuple[str, str], list[Activity]]:
    """Oldest first, by the LMS's ids of the course and the link."""
    found = defaultdict(list)
    for activity in registration.activities.select_related("link__course").order_by("pk"):
        if link := activity.link:
            found[link.course.context_id, link.link_id].append(activity)
    return found


def _share_link(older: list[Activity], newer: list[Activity]) -> None:
    """The LMS now sends the last choice's key. The earlier activity takes that key if the class's work is there."""
    chosen = newer[-1]
    earlier = next((activity for activity in older if activity.key == chosen.key), older[-1])
    opened = chosen
    if earlier.problem.title == chosen.problem.title and _students(earlier) > _students(chosen):
        opened, earlier.key, chosen.key = earlier, chosen.key, earlier.key
    taken = set()
    for activity in dict.fromkeys([opened, *older, *newer]):
        # Links made by hand all have the empty key, and a link has one activity for each key.
        if activity.key in taken:
            activity.key = new_key()
        taken.add(activity.key)
        activity.save(update_fields=["key"])


def _students(activity: Activity) -> int:
    return Work.objects.counted().filter(term__activity=activity, term__ended_at=None, draft_count__gt=0).count()
