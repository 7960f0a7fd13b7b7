"""The problems to choose from. An address names one as `library/NAME`, `course/ID` or `unsaved/TOKEN`."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404

from feedback.access import Visit
from feedback.authoring import unsaved
from feedback.authoring.sheet import Sheet
from feedback.models import Activity, ProblemVersion, UnsavedProblem
from scoring import Problem, library
from scoring.own_words import words


@dataclass(frozen=True)
class Source:
    reference: str
    problem: Problem
    library_name: str = ""
    activity: Activity | None = None
    kept: UnsavedProblem | None = None

    def matches(self, query: str) -> bool:
        problem = self.problem
        link = self.activity.link.title if self.activity and self.activity.link else ""
        # Sentences that do not count are where a principle is only named, as in "This is projectile motion".
        ideas = (" ".join([idea.name, idea.description, *idea.non_examples]) for idea in problem.ideas)
        parts = [problem.title, problem.topic, problem.statement, link, self.library_name, *ideas, *problem.references]
        searched = " ".join(words(" ".join(parts)))
        # Without its s, "collisions" finds "collision" and "Newtons" finds "Newton's".
        return all((word.removesuffix("s") if len(word) > 3 else word) in searched for word in words(query))

    def version(self, registration_id: int) -> ProblemVersion:
        if self.activity:
            return self.activity.version
        return ProblemVersion.store(self.problem, registration_id, library_name=self.library_name)


def in_library() -> list[Source]:
    sources = (Source(f"library/{name}", library.get(name), library_name=name) for name in library.names())
    return sorted(sources, key=lambda source: (source.problem.topic, source.problem.title))


def in_course(visit: Visit) -> list[Source]:
    """Newest first, and without their figures' bytes."""
    activities = _activities(visit).select_related("link").order_by("-pk")
    return [Source(f"course/{activity.pk}", activity.problem, activity=activity) for activity in activities]


def find(visit: Visit, reference: str) -> Source:
    kind, _, name = reference.partition("/")
    if kind == "library" and name in library.names():
        return Source(reference, library.get(name), library_name=name)
    if kind == "course" and name.isdecimal() and (activity := _activities(visit).filter(pk=name[:30]).first()):
        return Source(reference, activity.version.with_figure(), activity=activity)
    kept = unsaved.find(visit, name) if kind == "unsaved" else None
    if kept and (problem := Sheet(kept.fields, visit.member).problem()):
        return Source(reference, problem, kept=kept)
    raise Http404


def _activities(visit: Visit) -> QuerySet[Activity]:
    return Activity.objects.filter(course=visit.course)
