from tests.support.site import Site

WRITE_AND_DELETE = """
from django.conf import settings
from forethought.running.startup import migrate
migrate()
from forethought.privacy.deleting import delete_members
from lti.models import Member
from tests.feedback.factories import make_activity, make_member, store_draft

def is_on_disk():
    return any(b"Lovelace" in file.read_bytes() for file in settings.DATA_FOLDER.iterdir())

activity = make_activity()
store_draft(activity, make_member(activity.course, name="Ada Lovelace"), "Lovelace's plan. " * 500)
print(is_on_disk())
delete_members(Member.objects.all())
print(is_on_disk())
"""


def test_sqlite_keeps_no_trace_of_a_deleted_student(tmp_path):
    assert Site(tmp_path).python(WRITE_AND_DELETE).split() == ["True", "False"]
