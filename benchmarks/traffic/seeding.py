"""What a benchmark does to a site's database directly: setting the scene, and reading the outcome."""

from itertools import count
from random import Random
from uuid import uuid4

from django.db import connection, transaction
from django.db.models import OuterRef
from django.db.models.functions import Now

from benchmarks.traffic.lms import CLIENT_ID
from benchmarks.traffic.strategies import strategy
from feedback.activities import KEY_PARAMETER, create_activity
from feedback.learning.schedule import train_afresh
from feedback.learning.scorers import unsealed
from feedback.learning.training import learn_now
from feedback.models import Activity, Draft, Import, ImportedAnswer, Label, Learning, ProblemVersion, Work
from feedback.models.labels import Origin
from lti.models import GradeDelivery, Member, Registration, Role
from scoring import library

random, numbers = Random(1), count(1)


def register(url):
    endpoints = {"auth_url": f"{url}/auth", "token_url": f"{url}/token", "jwks_url": f"{url}/jwks"}
    Registration.objects.create(name="Benchmark", issuer=url, client_id=CLIENT_ID, **endpoints)


def add_activity(problem_name, labels=0, course=None, settings=None):
    """As a deep link and a first launch leave it. With labels, its scorer is fitted."""
    registration, number = Registration.objects.get(), next(numbers)
    course, _ = registration.courses.get_or_create(context_id=course or f"course-{number}")
    link = course.links.create(link_id=f"link-{number}", lineitem_url=f"{registration.issuer}/columns/link-{number}")
    version = ProblemVersion.store(library.get(problem_name), registration.pk, library_name=problem_name)
    activity = create_activity(course, version, link=link)
    Activity.objects.filter(pk=activity.pk).update(**settings or {})
    if labels:
        _import_labels(activity, labels)
        learn_now(activity)
        assert activity.scorer_token
    named = {
        "pk": activity.pk,
        "term": activity.terms.get().pk,
        "problem": problem_name,
        "course": course.context_id,
        "link": link.link_id,
    }
    return named | {"custom": {KEY_PARAMETER: activity.key}}


def teach(activity_id, labels):
    """Add labels, and have the site's own worker learn from them at once."""
    _import_labels(Activity.objects.get(pk=activity_id), labels)
    train_afresh(Learning.objects.filter(pk=activity_id))


@transaction.atomic
def _import_labels(activity, how_many):
    batch = Import.objects.create(activity=activity, file_name="labels.csv", answer_count=how_many)
    for _ in range(how_many):
        text, values = strategy(activity.problem, random)
        answer = ImportedAnswer.objects.create(activity=activity, batch=batch, fingerprint=uuid4().hex, text=text)
        Label.objects.create(activity=activity, imported=answer, batch=batch, origin=Origin.IMPORTED, values=values)


@transaction.atomic
def add_class(activity_id, students, drafts):
    """Students whose drafts, shared out evenly, are scored already. Returns their ids in the LMS."""
    activity = Activity.objects.get(pk=activity_id)
    term, problem = activity.terms.get(), activity.problem
    ids = [f"seeded-{next(numbers)}" for _ in range(students)]
    members = Member.objects.bulk_create(
        Member(course=activity.course, lms_id=lms_id, name=f"Person {lms_id}", role=Role.STUDENT, has_launched=True)
        for lms_id in ids
    )
    works = Work.objects.bulk_create(Work(term=term, member=member) for member in members)
    stored = []
    for place in range(drafts):
        text, labels = strategy(problem, random)
        end = text.index(").") + 2
        verdicts = {key: [0.9 if label else 0.1, bool(label), 0, end] for key, label in labels.items()}
        missing = next((idea for idea in problem.concepts if not labels[idea.id]), None)
        stored.append(
            Draft(
                work=works[place % students],
                version_id=activity.version_id,
                number=place // students + 1,
                request_id=uuid4(),
                text=text,
                status=Draft.Status.SCORED,
                verdicts=verdicts,
                shown={"verdicts": verdicts, "sentences": [[0, end]], "notice": ""},
                hints=[missing and {"concept": missing.id, "kind": "missing", "rung": 0, "text": missing.hints[0]}],
            )
        )
    Draft.objects.bulk_create(stored, batch_size=1000)
    own = Draft.objects.filter(work=OuterRef("pk"))
    newest = own.order_by("-number")[:1]
    term.works.update(
        first_draft=own.filter(number=1).values("pk"),
        latest_draft=newest.values("pk"),
        draft_count=newest.values("number"),
        text=newest.values("text"),
        qualified_at=Now(),
    )
    return ids


def analyse():
    """What PostgreSQL does by itself within a minute of so many new rows."""
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")


def scorer_token(activity_id):
    return Activity.objects.get(pk=activity_id).scorer_token


def damage_scorer(activity_id):
    blob = bytes(Learning.objects.get(pk=activity_id).blob)
    Learning.objects.filter(pk=activity_id).update(blob=blob[: len(blob) // 2])
    # A new token makes the workers read it, as a restart would.
    Activity.objects.filter(pk=activity_id).update(scorer_token=uuid4())


def scorer_is_whole(activity_id):
    return unsealed(Learning.objects.get(pk=activity_id)) is not None


def backlog(activity_id):
    """Drafts and grades that still wait."""
    drafts = Draft.objects.filter(work__term__activity=activity_id, status=Draft.Status.PENDING)
    grades = GradeDelivery.objects.filter(link__activities=activity_id, status=GradeDelivery.Status.PENDING)
    return drafts.count() + grades.count()


def drafts_of(activity_id):
    drafts = Draft.objects.filter(work__term__activity=activity_id)
    return list(drafts.values_list("work__member__lms_id", "request_id", "text", "status"))
