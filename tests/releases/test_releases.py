import gzip
from pathlib import Path

import pytest

from scoring.files import load_problem
from tests.support.site import Site

pytestmark = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda path: path.name
)

CARRY_ON = """
from tests.support.small_site import *
from feedback.learning.scorers import unsealed
from feedback.models import Learning
open_to_test_clients()

draft = Draft.objects.latest("pk")
activity, member = draft.work.activity, draft.work.member
student, instructor = client_for(activity, member=member), client_for(activity, "instructor")
assert student.get("/api/work").json()["text"] == draft.text
assert check(student, draft.text + " Then I solve for the speed.").json()["draft"]["status"] == "scored"
assert member.name in instructor.get("/app/students/").text
assert instructor.get("/app/class/").status_code == 200
learn_now(activity)
assert unsealed(Learning.of(activity))
"""


def test_its_problem_file_opens(release):
    assert [concept.id for concept in load_problem(str(release / "problem.yaml")).concepts]


def test_a_class_carries_on_in_its_database(release, tmp_path):
    """Until a version is released, a change to its tables needs `python -m tests.releases.keep` again."""
    site = Site(tmp_path)
    (tmp_path / "data").mkdir()
    (tmp_path / "data/forethought.sqlite3").write_bytes(gzip.decompress((release / "site.sqlite3.gz").read_bytes()))
    site.python(CARRY_ON)
