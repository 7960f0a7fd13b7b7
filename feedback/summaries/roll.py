"""The list of students: one entry each, filtered and sorted."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.core.cache import cache
from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from feedback.access import Visit
from feedback.background.queue import enqueue
from feedback.models import Dispute
from feedback.models.work import StoredVerdicts
from feedback.summaries.masking import folded
from feedback.summaries.tally import Count, has, key_concepts
from feedback.tasks import sync_roster
from lti.models import GradeDelivery, Member

ROSTER_KEEPS = timedelta(hours=1)
SECONDS_BETWEEN_ROSTER_TRIES = 300
STUCK = (GradeDelivery.Status.FAILED, GradeDelivery.Status.HELD)


@dataclass
class Entry:
    pk: int
    name: str
    sections: list[str]
    active: bool
    drafts: int = 0
    latest: StoredVerdicts = field(default_factory=dict)
    found: Count | None = None
    correct: bool | None = None
    is_done: bool = False
    is_too_short: bool = False
    disputes: int = 0
    grade_status: str = ""

    @property
    def may_struggle(self) -> bool:
        """An answer settles the matter, so this is only said of students who have not given one."""
        return self.correct is None and has(self.latest, "correct") is False


FILTERS: dict[str, tuple[Any, Callable[[Entry], bool]]] = {
    "": (_("Everyone"), lambda entry: True),
    "not-started": (_("Not started"), lambda entry: not entry.drafts),
    "struggling": (_("May struggle"), lambda entry: entry.may_struggle),
    "disputes": (_("Waiting for a reply"), lambda entry: entry.disputes > 0),
    "grades": (_("Grade not delivered"), lambda entry: entry.grade_status in STUCK),
}

ORDERS: dict[str, Callable[[Entry], Any]] = {
    "name": lambda entry: folded(entry.name),
    "section": lambda entry: entry.sections,
    "drafts": lambda entry: entry.drafts,
    "found": lambda entry: entry.found.some if entry.found else -1,
    "answer": lambda entry: (entry.is_done, entry.correct is True, not entry.may_struggle),
    "grade": lambda entry: (entry.grade_status not in STUCK, entry.grade_status),
}


def enrolled(visit: Visit) -> QuerySet[Member]:
    """Who is expected to take part, and anyone who did so before leaving the course."""
    expected = Q(active=True)
    if visit.course.roster_synced_at is None and visit.activity.terms.exclude(ended_at=None).exists():
        # With no roster, nothing else tells that last term's students have gone.
        expected &= Q(last_seen_at__gte=visit.term.started_at)
    return visit.students().filter(expected | Q(pk__in=visit.term.works.values("member_id")))


def open_disputes(visit: Visit) -> QuerySet[Dispute]:
    return Dispute.objects.filter(draft__work__in=visit.works(), replied_at=None)


def deliveries(visit: Visit) -> QuerySet[GradeDelivery]:
    return GradeDelivery.objects.filter(link=visit.launch.link, member__in=visit.students())


def refresh_roster(visit: Visit) -> None:
    """A roster that cannot be read stays stale, so the cache keeps an open page from asking at every update."""
    course = visit.course
    is_fresh = course.roster_synced_at and timezone.now() - course.roster_synced_at < ROSTER_KEEPS
    if course.roster_url and not is_fresh and cache.add(f"roster-{course.pk}", True, SECONDS_BETWEEN_ROSTER_TRIES):
        enqueue(sync_roster, course.pk)


def entries_of(visit: Visit) -> list[Entry]:
    allowed = visit.launch.only_sections
    people = enrolled(visit).values_list("pk", "name", "pseudonym", "sections", "active")
    entries = {
        pk: Entry(pk, name or pseudonym, [each for each in sections if allowed is None or each in allowed], active)
        for pk, name, pseudonym, sections, active in people
    }
    disputes = Counter(open_disputes(visit).values_list("draft__work__member_id", flat=True))
    statuses = dict(deliveries(visit).values_list("member_id", "status"))
    needed = [concept.id for concept in key_concepts(visit.activity.problem)]
    works = visit.works().values_list(
        "member_id",
        "draft_count",
        "latest_draft__verdicts",
        "answer__correct",
        _is_set("finished_at"),
        _is_set("qualified_at"),
    )
    for pk, drafts, latest, correct, has_finished, is_long_enough in works:
        # Someone may have launched since the people were read.
        if entry := entries.get(pk):
            entry.drafts, entry.latest, entry.is_too_short = drafts, latest or {}, drafts > 0 and not is_long_enough
            entry.found = Count.of(has(latest, key) for key in needed) if latest else None
            entry.correct, entry.is_done = correct, correct is not None or has_finished
            entry.disputes, entry.grade_status = disputes[pk], statuses.get(pk, "")
    return list(entries.values())


def _is_set(time: str) -> ExpressionWrapper:
    """Reading thousands of times, only to see that they are there, is slow."""
    return ExpressionWrapper(Q(**{f"{time}__isnull": False}), BooleanField())


def search(entries: list[Entry], words: str, section: str) -> list[Entry]:
    if section:
        entries = [entry for entry in entries if section in entry.sections]
    for word in set(folded(words).split()):
        entries = [entry for entry in entries if word in folded(entry.name)]
    return entries


def in_order(entries: list[Entry], order: str, *, descending: bool) -> list[Entry]:
    by_name = sorted(entries, key=lambda entry: (folded(entry.name), entry.pk))
    return sorted(by_name, key=ORDERS[order], reverse=descending)
