"""A little of everything that a site stores. The answers are model-written and model-labelled."""

from django.conf import settings
from django.contrib.auth.models import User

from feedback.learning.training import learn_now
from feedback.models import Draft, Label
from feedback.models.labels import Origin
from forethought.privacy.retention import set_retention_days
from forethought.running.startup import migrate
from scoring import library
from tests.feedback.factories import answer, check, client_for, make_activity
from tests.lti.factories import make_member


def open_to_test_clients():
    settings.TASKS_RUN_INLINE, settings.ALLOWED_HOSTS = True, ["testserver"]
    migrate()


def fill():
    open_to_test_clients()
    User.objects.create_user("admin")
    set_retention_days(36_500)
    activity = make_activity(least_words=5)
    for number, student in enumerate(library.sample_class()[:4]):
        client = client_for(activity, member=make_member(activity.course, name=f"Stüdent 学生 {number}"))
        for draft in student.drafts:
            assert check(client, draft.text).status_code == 200
            stored = Draft.objects.latest("pk")
            Label.objects.create(activity=activity, draft=stored, origin=Origin.CHOSEN, values=dict(draft.labels))
        assert answer(client, choice=student.choice or 0).status_code == 200
    learn_now(activity)
