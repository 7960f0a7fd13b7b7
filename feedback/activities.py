"""How a link in the LMS finds its activity, across course copies and terms."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from feedback.learning.changes import begin_learning, term_began
from feedback.models import Activity, ProblemVersion, Term, Work
from feedback.models.activities import new_key
from lti import grades
from lti.hot_queries import HotQuery
from lti.models import Course, Launch, Link

KEY_PARAMETER = "forethought"
"""The custom parameter in which a deep link carries its activity's key."""


class UnknownKey(Exception):
    """The link names an activity that this registration does not have."""


def key_of(launch: Launch) -> str:
    return str(launch.custom.get(KEY_PARAMETER, ""))


def current_term(launch: Launch) -> Term | None:
    """The term that a launch works in. There is none while deep linking, or until a link has a problem."""
    if launch.link_id is None:
        return None
    return _current_terms.first(launch.link_id, key_of(launch))


@HotQuery
def _current_terms(link_id: int, key: str) -> QuerySet[Term]:
    return Term.objects.select_related("activity").filter(ended_at=None, activity__link_id=link_id, activity__key=key)


@transaction.atomic
def create_activity(
    course: Course,
    version: ProblemVersion,
    *,
    key: str | None = None,
    link: Link | None = None,
    source: Activity | None = None,
) -> Activity:
    """A new activity with no students or dates. A copy of `source` keeps its settings and its learning."""
    settings = {name: getattr(source, name) for name in Activity.SETTINGS} if source else {}
    activity = Activity.objects.create(
        key=new_key() if key is None else key,
        registration_id=course.registration_id,
        course=course,
        link=link,
        version=version,
        **settings,
    )
    Term.objects.create(activity=activity)
    begin_learning(activity, source)
    return activity


def bind(launch: Launch) -> Term | None:
    """The launch's term. A link gets its activity at its first launch, whoever makes that launch."""
    if (term := current_term(launch)) or launch.link is None:
        return term
    _give_activity(launch, launch.link)
    return current_term(launch)


def _give_activity(launch: Launch, link: Link) -> None:
    course, key = launch.member.course, key_of(launch)
    with transaction.atomic():
        # A whole lecture may make the first launch at once, and must end up in one activity.
        Course.objects.select_for_update(no_key=True).get(pk=course.pk)
        if current_term(launch):
            return
        relatives = Activity.objects.filter(registration_id=course.registration_id, key=key).order_by("pk")
        if not key:
            source = _hand_made_source(relatives, link, launch.course_history)
        elif unbound := relatives.filter(course=course, link=None).first():
            unbound.link = link
            unbound.save(update_fields=["link"])
            return
        else:
            source = _nearest(relatives, [course.context_id, *launch.course_history]) or relatives.first()
            if source is None:
                raise UnknownKey
        if source:
            create_activity(course, source.version, key=key, link=link, source=source)


def _nearest(relatives: QuerySet[Activity], context_ids: list[str]) -> Activity | None:
    """A copy of a copy takes after its parent, whose edits the instructor expects, and not after the original."""
    in_line = relatives.filter(course__context_id__in=context_ids).select_related("course")
    by_course = {activity.course.context_id: activity for activity in in_line.reverse() if activity.course}
    return next((by_course[context_id] for context_id in context_ids if context_id in by_course), None)


def _hand_made_source(relatives: QuerySet[Activity], link: Link, history: list[str]) -> Activity | None:
    """A link made by hand carries no key, so its copy is known by its title, if only one link had that title."""
    namesakes = relatives.filter(link__title=link.title)
    source = _nearest(namesakes, history) if link.title else None
    return source if source and namesakes.filter(course=source.course).count() == 1 else None


@transaction.atomic
def start_new_term(term: Term) -> None:
    """Archive the students, dates and pending grades, so that a repeating student starts afresh."""
    if not Term.objects.filter(pk=term.pk, ended_at=None).update(ended_at=timezone.now()):
        return
    Term.objects.create(activity=term.activity)
    term_began(term.activity)
    Work.objects.filter(term=term).update(regrade_at=None)
    if term.activity.link:
        grades.cancel(term.activity.link)
