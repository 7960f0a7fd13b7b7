"""What workers and the sweeper import: every module that has a task, and the chores that keep the LMS in step."""

from celery import shared_task

from feedback import grading
from feedback.authoring import trials  # noqa: F401
from feedback.background import sweeper
from feedback.learning import training
from feedback.rush import is_rush
from feedback.student import replying
from feedback.summaries import analysis  # noqa: F401
from lti import grades, roster, sessions
from lti.models import Course
from scoring import Scorer, library

sweeper.every(5)(replying.requeue_overdue)
sweeper.every(2)(training.queue_due)
sweeper.every(30)(grading.regrade_due)
sweeper.every(3600)(sessions.purge)


@sweeper.every(2)
def send_grades() -> None:
    """A grade costs as much as half a hint, so during a rush only a few are sent."""
    grades.deliver_due(2)
    while not is_rush() and grades.deliver_due(20):
        pass


@shared_task
def sync_roster(course_id: int) -> None:
    if course := Course.objects.filter(pk=course_id).first():
        roster.sync(course)


def warm_up() -> None:
    """Load the encoder and the sentence splitter, so that the first student does not wait for them."""
    problem = library.get("ballistic_pendulum")
    Scorer(problem).assess(problem.references[0])
