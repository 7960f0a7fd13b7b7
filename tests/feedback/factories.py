"""Activities, launched clients and stored work for tests."""

import uuid

from django.test import Client

from feedback.activities import KEY_PARAMETER, create_activity
from feedback.models import Draft, ProblemVersion, Work
from lti.models import Role
from scoring import library
from tests.lti.factories import make_course, make_launch, make_link, make_member


def make_activity(course=None, problem=None, **settings):
    """An activity behind a link with a gradebook column, on the library's ballistic pendulum by default."""
    course = course or make_course()
    name = "" if problem else "ballistic_pendulum"
    version = ProblemVersion.store(problem or library.get(name), course.registration_id, library_name=name)
    link = make_link(course, lineitem_url="https://lms.example/lineitems/1")
    activity = create_activity(course, version, link=link)
    for field, value in settings.items():
        setattr(activity, field, value)
    activity.save()
    return activity


def term_of(activity):
    return activity.terms.get(ended_at=None)


def client_for(activity, role=Role.STUDENT, member=None, **launch_fields):
    """A client that sends a launch's token. It has `.member` and `.launch`."""
    member = member or make_member(activity.course, role)
    launch, token = make_launch(member, activity.link, custom={KEY_PARAMETER: activity.key}, **launch_fields)
    client = Client(headers={"Authorization": f"Bearer {token}"})
    client.member, client.launch = member, launch
    return client


def post(client, url, **data):
    return client.post(url, data, content_type="application/json")


def check(client, text, **changes):
    """Press "Check my strategy". The real scorer replies."""
    work = client.get("/api/work").json()
    given = {"text": text, "revision": work["revision"], "wording": work["wording"], "request_id": str(uuid.uuid4())}
    return post(client, "/api/drafts", **given | changes)


def answer(client, **given):
    wording = client.get("/api/work").json()["wording"]
    return post(client, "/api/answer", **{"wording": wording, "confirmed": True} | given)


def store_draft(activity, member, text, present=()):
    """A scored draft in which exactly the ideas `present` were detected, with no scorer involved."""
    work, _ = Work.objects.get_or_create(term=term_of(activity), member=member)
    verdicts = {
        idea.id: [0.9, True, 0, len(text)] if idea.id in present else [0.1, False, 0, len(text)]
        for idea in activity.problem.ideas
    }
    work.draft_count += 1
    work.latest_draft = Draft.objects.create(
        work=work,
        version=activity.version,
        number=work.draft_count,
        request_id=uuid.uuid4(),
        text=text,
        status=Draft.Status.SCORED,
        verdicts=verdicts,
        shown={"verdicts": verdicts, "sentences": [[0, len(text)]], "notice": ""},
        hints=[None],
    )
    work.first_draft = work.first_draft or work.latest_draft
    work.save()
    return work.latest_draft
