"""The demo's first activity, worked through by a model-written class so that the instructor's pages show something."""

import uuid

from django.db import transaction

from feedback.access import Visit
from feedback.activities import KEY_PARAMETER, bind, create_activity
from feedback.models import ProblemVersion
from feedback.student import answering, writing
from feedback.student.replying import score_draft
from feedback.student.rules import wording_of, work_of
from forethought.practice import setup
from forethought.practice.models import Assignment, Person
from scoring import library

PROBLEM = "ballistic_pendulum"


@transaction.atomic
def install_demo() -> None:
    registration = setup.install()
    if Assignment.objects.exists():
        return
    picking, _token = setup.launch_as(Person.objects.get(lms_id="instructor"))
    version = ProblemVersion.store(library.get(PROBLEM), registration.pk, library_name=PROBLEM)
    activity = create_activity(picking.member.course, version)
    title = f"{version.title} (with a model-written sample class)"
    assignment = setup.add_assignment(title, {KEY_PARAMETER: activity.key}, activity.points)
    for number, student in enumerate(library.sample_class(PROBLEM), 1):
        person = setup.enrol(f"sample-{number}", f"Sample {number:02} (model-written)")
        launch, _token = setup.launch_as(person, assignment)
        _work_through(Visit(launch, bind(launch)), student)


def _work_through(visit: Visit, student: library.SampleStudent) -> None:
    """The same steps as a real student's requests, so the verdicts and hints are the detector's own."""
    work = work_of(visit, lock=True)
    for draft in student.drafts:
        stored = writing.submit(work, draft.text, work.revision, uuid.uuid4(), wording_of(work.activity.version_id))
        score_draft(stored.pk)
    if student.choice is not None:
        answering.confirm(work, answering.read_answer(work, student.choice, ""))
