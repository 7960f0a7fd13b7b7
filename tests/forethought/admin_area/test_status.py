from django.utils import timezone

from feedback.models import Draft
from lti.causes import CAUSES
from lti.models import GradeDelivery, LaunchFailure
from tests.feedback.factories import make_activity, store_draft
from tests.lti.factories import make_member


def make_grade(activity, status, reason=""):
    member = make_member(activity.course, name="<b>Ada</b>")
    return GradeDelivery.objects.create(
        link=activity.link, member=member, score=1, maximum=1, earned_at=timezone.now(), status=status, reason=reason
    )


def test_the_overview_counts_what_waits_and_what_failed(admin):
    activity = make_activity()
    store_draft(activity, make_grade(activity, "pending").member, "Text")
    Draft.objects.update(status="pending")
    make_grade(activity, "failed", "no_column")
    shown = admin.get("/admin/").context
    assert (shown["waiting_drafts"]["count"], shown["waiting_grades"]["count"], shown["troubled_grades"]) == (1, 1, 1)
    assert all(answers for _, answers in shown["parts"])


def test_failed_launches_are_explained_a_page_at_a_time(admin):
    cause = next(iter(CAUSES))
    LaunchFailure.objects.bulk_create(LaunchFailure(cause=cause, detail="<script>") for _ in range(60))
    response = admin.get("/admin/launches?page=2")
    assert len(response.context["page"]) == 10
    assert "&lt;script&gt;" in response.text


def test_resending_all_leaves_a_teachers_grade_until_it_is_chosen(admin):
    activity = make_activity()
    refused, held = make_grade(activity, "failed", "not_gradable"), make_grade(activity, "held", "teachers_grade")
    page = admin.get("/admin/grades").text
    assert refused.explanation in page
    assert "<b>Ada" not in page
    admin.post("/admin/grades/resend")
    assert dict(GradeDelivery.objects.values_list("pk", "status")) == {refused.pk: "pending", held.pk: "held"}
    assert 'name="status" value="held"' in page
    admin.post(f"/admin/grades/{held.pk}/resend", {"status": "held"})
    assert GradeDelivery.objects.get(overwrite=True) == held


def test_a_stale_resend_button_does_not_overwrite_a_teachers_grade(admin):
    held = make_grade(make_activity(), "held", "teachers_grade")
    admin.post(f"/admin/grades/{held.pk}/resend", {"status": "failed"})
    assert GradeDelivery.objects.get().status == "held"


def test_resending_all_takes_no_query_for_each_grade(admin, django_assert_max_num_queries):
    activity = make_activity()
    for _ in range(30):
        make_grade(activity, "failed", "not_gradable")
    with django_assert_max_num_queries(10):
        admin.post("/admin/grades/resend")
    assert GradeDelivery.objects.filter(status="pending").count() == 30
