from datetime import timedelta

import pytest
from django.utils import timezone

from feedback.models import Activity, AuditEntry, Draft, ProblemVersion
from forethought.privacy.retention import retention_days
from lti.models import Member, Registration
from tests.feedback.factories import answer, client_for, make_activity, store_draft
from tests.lti.factories import make_course, make_member


def enrol(course, text, lms_id="7", name="Ada Lovelace"):
    activity = make_activity(course)
    member = make_member(course, lms_id=lms_id, name=name)
    store_draft(activity, member, text)
    answer(client_for(activity, member=member), choice=0)
    return member


@pytest.fixture
def ada(db):
    """She is in two courses. She has a classmate, and someone on another platform has her id."""
    member = enrol(make_course(), "hers in physics")
    enrol(make_course(member.course.registration), "hers in chemistry")
    enrol(member.course, "the classmate", "8", "Grace Hopper")
    enrol(make_course(), "the stranger", name="Emmy Noether")
    return member


def texts():
    return set(Draft.objects.values_list("text", flat=True))


def test_people_are_found_by_name_id_or_pseudonym(admin, ada):
    for text, count in [("lovelace, ada", 2), ("7", 3), (ada.pseudonym.lower(), 1), ("%", 0), (",", 0)]:
        assert len(admin.post("/admin/students", {"text": text}).context["members"]) == count


def test_a_name_is_found_in_any_case_and_script(admin):
    make_member(make_course(), name="Özil (Иван) O'Neil")
    for text, count in [("özil", 1), ("иван", 1), ("(ИВАН)", 1), ("o'neil", 1), (".*", 0), ("[", 0)]:
        assert len(admin.post("/admin/students", {"text": text}).context["members"]) == count


def test_an_export_has_all_of_one_persons_data_and_no_secret(admin, ada):
    response = admin.post(f"/admin/students/{ada.pk}/export")
    assert {draft["text"] for draft in response.json()["draft"]} == {"hers in physics", "hers in chemistry"}
    assert len(response.json()["answer"]) == len(response.json()["launch"]) == 2
    assert not any(word in response.text for word in ["Hopper", "Noether", "token"])
    assert AuditEntry.objects.get(action="student_exported").subject.startswith(ada.pseudonym)


def test_deleting_a_person_needs_confirming_and_touches_nobody_else(admin, ada):
    admin.post(f"/admin/students/{ada.pk}/delete", {"confirmation": "yes"})
    assert len(texts()) == 4
    admin.post(f"/admin/students/{ada.pk}/delete", {"confirmation": ada.pseudonym})
    assert texts() == {"the classmate", "the stranger"}
    assert not Member.objects.filter(name="Ada Lovelace")
    assert "Lovelace" not in admin.get("/admin/audit").text


def test_deleting_a_course_keeps_its_problems_for_its_copies(admin, ada):
    admin.post(f"/admin/courses/{ada.course_id}/delete", {"confirmation": str(ada.course)})
    assert texts() == {"hers in chemistry", "the stranger"}
    assert Activity.objects.count() == 4


def test_deleting_a_platform_leaves_only_the_other_one(admin, ada):
    platform = ada.course.registration
    admin.post(f"/admin/platforms/{platform.pk}/delete", {"confirmation": platform.name})
    assert texts() == {"the stranger"}
    assert [model.objects.count() for model in (Registration, Activity, ProblemVersion, Member)] == [1] * 4
    assert AuditEntry.objects.get().action == "platform_deleted"


def test_a_retention_period_that_would_delete_data_is_confirmed_first(admin, ada):
    Member.objects.filter(pk=ada.pk).update(last_seen_at=timezone.now() - timedelta(days=100))
    assert admin.post("/admin/students/retention", {"days": 3}).context["form"].errors
    assert admin.post("/admin/students/retention", {"days": 90}).context["warning"]["people"] == 1
    admin.post("/admin/students/retention", {"days": 30, "confirmed": 90})
    assert retention_days() is None
    admin.post("/admin/students/retention", {"days": 90, "confirmed": 90})
    assert retention_days() == 90
    admin.post("/admin/students/retention", {"days": ""})
    assert retention_days() is None
