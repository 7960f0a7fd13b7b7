"""A little of everything that a site stores. The answers are model-written."""

from django.contrib.auth.models import User

from forethought.privacy.retention import set_retention_days
from scoring import library
from tests.feedback.factories import answer, check, client_for, make_activity
from tests.lti.factories import make_member


def fill():
    User.objects.create_user("admin")
    set_retention_days(36_500)
    activity = make_activity(least_words=5)
    for number, student in enumerate(library.sample_class()[:4]):
        client = client_for(activity, member=make_member(activity.course, name=f"Stüdent 学生 {number}"))
        for draft in student.drafts:
            assert check(client, draft.text).status_code == 200
        assert answer(client, choice=student.choice or 0).status_code == 200
