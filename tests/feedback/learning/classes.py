"""Classes to learn from: the library's model-written sample, labelled as its own file says."""

from feedback.learning.sample import entrants
from feedback.models import Answer, Draft, Label
from scoring import library
from tests.feedback.factories import store_draft, term_of
from tests.lti.factories import make_member

SAMPLE = library.sample_class()
TRUTH = {draft.text: draft.labels for student in SAMPLE for draft in student.drafts}


def enrol_sample(activity, count=None, **member_fields):
    """Stored with nothing detected in any draft, so that scoring them again shows."""
    works = []
    for student in SAMPLE[:count]:
        member = make_member(activity.course, **member_fields)
        works.append([store_draft(activity, member, draft.text) for draft in student.drafts][-1].work)
    return works


def enrol_numbered(activity, count, drafts=1, **member_fields):
    members = [make_member(activity.course, **member_fields) for _ in range(count)]
    for member in members:
        for number in range(drafts):
            store_draft(activity, member, f"Plan {member.pk} is to think. This is try {number + 1}.")
    return members


def in_order(activity, stage="first"):
    ids = [entrant.draft(stage) for entrant in entrants(term_of(activity).works.counted())]
    drafts = Draft.objects.in_bulk(ids)
    return [drafts[pk] for pk in ids]


def label(activity, draft, values=None, origin="first", **fields):
    values = TRUTH[draft.text] if values is None else values
    return Label.objects.create(activity=activity, draft=draft, origin=origin, values=values, **fields)


def label_sample(activity, count=30):
    return [label(activity, draft) for draft in in_order(activity)[:count]]


def store_answer(work, correct):
    work.answer = Answer.objects.create(
        work=work, version=work.activity.version, draft=work.latest_draft, choice=0, correct=correct
    )
    work.save()
