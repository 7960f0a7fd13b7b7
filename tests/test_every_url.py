"""Every URL, tried by everyone who has no business with one student's work. A new URL must be added to the table."""

import io
import zipfile

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from feedback.learning.training import learn_now
from feedback.models import Dispute, Import, Label, Learning, Trial, Turn
from lti.models import GradeDelivery, Role
from scoring import library
from tests.feedback.factories import answer, check, client_for, make_activity, post, term_of
from tests.feedback.student.strategies import LONG
from tests.lti.factories import make_course, make_member, make_registration

NAME, SENTENCE, TITLE = "Zyxname", "Zyxsentence", "Zyxtitle"

# The URLs that anyone may open, and then those open to any launched student. Every other one is for staff or admins.
PUBLIC = {"root", "admin", "healthz", "schema", "reopen", "admin_area:sign_in", "admin_area:sign_out"}
STUDENTS = {
    *("home", "sign-out", "student"),
    *("api-work", "api-text", "api-drafts", "api-draft", "api-disputes", "api-answer"),
}


def named_urls(resolver=None, namespace="", parameters=()):
    for pattern in (resolver or get_resolver()).url_patterns:
        own = (*parameters, *pattern.pattern.regex.groupindex)
        if isinstance(pattern, URLResolver):
            yield from named_urls(pattern, f"{namespace}{pattern.namespace}:" if pattern.namespace else namespace, own)
        else:
            yield f"{namespace}{pattern.name}", own


class Course:
    """A course in which one student has written, disputed, answered and been graded and labelled."""

    def __init__(self):
        problem = library.get("ballistic_pendulum").model_copy(update={"title": TITLE})
        self.activity = activity = make_activity(problem=problem)
        self.instructor = client_for(activity, Role.INSTRUCTOR)
        self.author = client_for(activity, member=make_member(activity.course, name=NAME, sections=["A"]))
        check(self.author, f"{SENTENCE} is my plan.")
        post(self.author, "/api/drafts/1/disputes", hint=1, sentence=0)
        check(self.author, f"{SENTENCE} first. {LONG}")
        answer(self.author, choice=0)
        GradeDelivery.objects.update(status="failed", reason="not_gradable")
        draft, rater = Dispute.objects.get().draft, self.instructor.member
        label = Label.objects.create(activity=activity, draft=draft, rater=rater, origin="first", values={"energy": 0})
        learn_now(activity)
        self.values = {
            "pk": self.author.member.pk,
            "member_id": self.author.member.pk,
            "launch_id": self.author.launch.pk,
            "number": 1,
            "key": "energy",
            "draft_id": draft.pk,
            "dispute_id": Dispute.objects.get().pk,
            "label_id": label.pk,
            "turn_id": Turn.objects.create(term=term_of(activity), rater=rater, draft=draft, origin="first").pk,
            "trial_id": Trial.objects.create(member=rater, problem={}, strategy=SENTENCE).pk,
            "import_id": Import.objects.create(activity=activity, file_name=f"{TITLE}.csv").pk,
            "term_id": term_of(activity).pk,
            "step": "import",
            "people": "names",
            "form": "csv",
        }
        self.form = {
            "reply": "Changed",
            "status": "failed",
            "start": 0,
            "end": 5,
            "activity": activity.pk,
            "problem": f"course/{activity.pk}",
        }

    def try_everything(self, client):
        """Yields each URL's name, with a reply and its text. What a request changes is undone after its turn."""
        for name, parameters in named_urls():
            url = reverse(name, kwargs={parameter: self.values[parameter] for parameter in parameters})
            for send in (client.get, client.post):
                with transaction.atomic():
                    response = send(url, self.form)
                    yield name, response, text_of(response)
                    transaction.set_rollback(True)


def text_of(response):
    body = response.getvalue()
    assert not zipfile.is_zipfile(io.BytesIO(body)), "A packed reply could hide a leak."
    return body.decode()


def stored_rows(ids=None):
    """The rows of the tool's own tables, or what has become of the rows `ids`."""
    models = [model for app in ("lti", "feedback") for model in apps.get_app_config(app).get_models()]
    if ids is None:
        return {model: set(model.objects.values_list("pk", flat=True)) for model in models}
    return {
        model: list(model.objects.filter(pk__in=pks).order_by("pk").values(*_lasting_fields(model)))
        for model, pks in ids.items()
        if pks
    }


def _lasting_fields(model):
    return [field.attname for field in model._meta.concrete_fields if (model, field.name) != (Learning, "blob")]


def twin(course, role, **registration):
    """Someone on another platform where the course, the link's key and the user all have this course's ids."""
    elsewhere = make_course(make_registration(**registration), context_id=course.activity.course.context_id)
    activity = make_activity(elsewhere, key=course.activity.key)
    return client_for(activity, member=make_member(elsewhere, role, lms_id=course.author.member.lms_id))


STRANGERS = {
    "nobody": lambda course: Client(),
    "a made-up token": lambda course: Client(headers={"Authorization": "Bearer made-up"}),
    "a classmate": lambda course: client_for(course.activity),
    "an observer": lambda course: client_for(course.activity, Role.OBSERVER),
    "a designer": lambda course: client_for(course.activity, Role.DESIGNER),
    "an assistant of another section": lambda course: client_for(course.activity, Role.ASSISTANT, only_sections=["B"]),
    "an instructor of another course": lambda course: client_for(
        make_activity(make_course(course.activity.registration)), Role.INSTRUCTOR
    ),
    "a student of another platform": lambda course: twin(course, Role.STUDENT),
    "an instructor of another platform": lambda course: twin(course, Role.INSTRUCTOR),
    "an instructor of a school with the same issuer": lambda course: twin(
        course, Role.INSTRUCTOR, issuer=course.activity.registration.issuer
    ),
}
IN_THE_COURSE = {"a classmate", "an observer", "a designer", "an assistant of another section"}


@pytest.fixture
def course(db):
    return Course()


def is_public(name):
    return name in PUBLIC or name.startswith("lti-")


@pytest.mark.parametrize("who", STRANGERS)
def test_nobody_else_sees_or_changes_a_students_work(course, who):
    ids = stored_rows()
    before = stored_rows(ids)
    secrets = [NAME, SENTENCE] if who in IN_THE_COURSE else [NAME, SENTENCE, TITLE]
    for name, response, text in course.try_everything(STRANGERS[who](course)):
        assert response.status_code < 500 or name == "healthz", name
        assert not [secret for secret in secrets if secret in text], name
        assert stored_rows(ids) == before, name


def test_without_a_launch_only_public_urls_answer(course):
    answered = {name for name, response, _ in course.try_everything(Client()) if response.status_code == 200}
    assert all(map(is_public, answered)), answered


def test_a_student_reaches_no_staff_or_admin_url(course):
    for name, response, _ in course.try_everything(course.author):
        if not is_public(name) and name not in STUDENTS:
            is_sent_to_sign_in = response.get("Location", "").startswith(reverse("admin_area:sign_in"))
            assert response.status_code in (403, 405) or is_sent_to_sign_in, name


def test_the_same_requests_do_reach_the_work_for_its_instructor(course):
    ids = stored_rows()
    before, shown, changed = stored_rows(ids), set(), set()
    for name, _, text in course.try_everything(course.instructor):
        shown |= {name} if SENTENCE in text else set()
        changed |= {name} if stored_rows(ids) != before else set()
    assert shown >= {"one-student", "export", "labelling"}
    assert changed >= {"fresh-answer", "reply-to-dispute", "resend-grade", "remove-import"}
