from feedback.activities import create_activity
from feedback.models import Analysis, Answer, Dispute
from feedback.summaries.tally import Count
from tests.feedback.factories import make_activity, store_draft
from tests.lti.factories import make_member


def lines(client):
    return client.get("/app/course/").context["lines"]


def test_it_sets_the_courses_activities_side_by_side(activity, instructor, assistant, write):
    work = write([], ["energy"], sections=["B"])
    work.answer = Answer.objects.create(work=work, version=activity.version, choice=2, correct=True)
    work.save()
    Dispute.objects.create(draft=work.first_draft, concept="energy", start=0, end=2)
    store_draft(activity, instructor.member, "Trying it out.")
    make_member(activity.course, sections=["A"])
    make_activity(activity.course)
    make_activity()
    create_activity(activity.course, activity.version)
    assert [(line.written, line.right, line.disputes) for line in lines(instructor)] == [
        (Count(1, 2), Count(1, 1), 1),
        (Count(0, 2), Count(0, 0), 0),
    ]
    assert [idea.id for idea in lines(instructor)[0].to_teach] == ["justification", "energy"]
    theirs = lines(assistant)[0]
    assert (theirs.written, theirs.right, theirs.disputes, theirs.to_teach) == (Count(0, 1), Count(0, 0), 0, None)


def test_it_works_out_a_few_activities_at_a_time(activity, instructor):
    member = make_member(activity.course)
    for _ in range(3):
        store_draft(make_activity(activity.course), member, "A plan.")
    for expected in (2, 3):
        lines(instructor)
        assert Analysis.objects.count() == expected
