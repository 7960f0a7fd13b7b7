import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from feedback.activities import start_new_term
from feedback.models import Answer, Dispute, Pick
from feedback.summaries.urls import urlpatterns
from lti import grades
from lti.models import GradeDelivery, Role
from tests.feedback.factories import client_for, make_activity, term_of

OF_THE_CLASS = ["class/", "class/sentences/energy/", "projector/", "course/", "students/"]
# The address, what is posted, and whether an assistant may.
REQUESTS = [
    *((address, None, True) for address in OF_THE_CLASS),
    ("students/{member}/", None, True),
    ("class/picks/{draft}/", {"start": 0, "end": 7, "picked": "true"}, True),
    ("students/disputes/{dispute}/", {"reply": "You did."}, True),
    ("students/{member}/extension/", {"until": f"{timezone.now().year + 1}-01-01T12:00"}, False),
    ("students/{member}/fresh-answer/", {}, False),
    ("students/{member}/resend/", {"status": "failed"}, False),
    ("students/resend-refused/", {}, False),
    ("students/resend-unread/", {}, False),
]
every_request = pytest.mark.parametrize(("address", "data", "assistant_may"), REQUESTS, ids=[r[0] for r in REQUESTS])


@pytest.fixture
def add_student(activity, write):
    activity.terms.update(closes_at=timezone.now())

    def add_student(section):
        work = write(
            [], ["energy"], text=f"A plan that only {section} wrote.", name=f"Zed{section}x", sections=[section]
        )
        work.answer = Answer.objects.create(
            work=work, version=activity.version, draft=work.latest_draft, choice=0, correct=False
        )
        work.save()
        grades.record(activity.link, work.member, 10, 10, timezone.now())
        GradeDelivery.objects.update(status="failed", reason="no_column")
        dispute = Dispute.objects.create(draft=work.latest_draft, concept="justification", start=0, end=6)
        return {"member": work.member_id, "draft": work.latest_draft_id, "dispute": dispute.pk}

    return add_student


def send(client, address, data, ids):
    url = f"/app/{address.format(**ids)}"
    return client.get(url) if data is None else client.post(url, data)


def test_the_table_has_every_address():
    assert len(REQUESTS) == len(urlpatterns)


@every_request
def test_each_role_gets_only_its_own(activity, instructor, assistant, add_student, address, data, assistant_may):
    ids = add_student("A")
    assert send(Client(), address, data, ids).status_code == 401
    for role in (Role.STUDENT, Role.DESIGNER, Role.OBSERVER):
        assert send(client_for(activity, role), address, data, ids).status_code == 403
    assert send(assistant, address, data, ids).status_code in ((200, 204) if assistant_may else (403,))
    assert send(instructor, address, data, ids).status_code in (200, 204)


@every_request
@pytest.mark.parametrize("stranger", ["another section", "another course"])
def test_strangers_see_and_change_nothing(activity, instructor, add_student, stranger, address, data, assistant_may):
    ids = add_student("B")
    instructor.get("/app/class/")
    if stranger == "another section":
        client = client_for(activity, Role.INSTRUCTOR, only_sections=["A"])
    else:
        client = client_for(make_activity(), Role.INSTRUCTOR)
    response = send(client, address, data, ids)
    assert response.status_code == 404 if "{" in address and "resend" not in address else response.status_code < 300
    assert b"ZedBx" not in response.content and b"only B" not in response.content
    work = term_of(activity).works.get()
    assert (work.extended_until, bool(work.answer), Dispute.objects.get().reply) == (None, True, "")
    assert GradeDelivery.objects.get().status == "failed" and not Pick.objects.exists()


@pytest.mark.parametrize("address", [*OF_THE_CLASS, "students/{member}/"])
def test_a_new_term_shows_nothing_of_the_last(activity, instructor, add_student, address):
    ids = add_student("A")
    send(instructor, "class/picks/{draft}/", {"start": 0, "end": 20, "picked": "true"}, ids)
    start_new_term(term_of(activity))
    assert "only A" not in send(instructor, address, None, ids).text


@pytest.mark.parametrize("address", [*OF_THE_CLASS, "students/{member}/"])
@pytest.mark.parametrize("who", ["instructor", "assistant"])
def test_queries_do_not_grow_with_the_class(request, add_student, summary_for, who, address):
    client, counts = request.getfixturevalue(who), []
    for more in (3, 12):
        ids = [add_student("A") for _ in range(more)][-1]
        summary_for(client)
        with CaptureQueriesContext(connection) as queries:
            assert send(client, address, None, ids).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 25
