"""When a student may change their work, and what they are told when they may not."""

import hashlib
from functools import lru_cache
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from feedback.access import Visit
from feedback.models import ProblemVersion, Work
from lti.hot_queries import HotQuery


class Refused(Exception):
    """A request that changes nothing. `message` is for the student, and `code` for the page's script."""

    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(code)
        self.code, self.message, self.status = code, message, status


def work_of(visit: Visit, *, lock: bool = False) -> Work:
    """This person's work. With `lock`, their other tabs and retries wait until the transaction ends."""
    if visit.is_student and not visit.term.has_opened:
        raise Refused("not_open", _("This activity has not opened yet."), 403)
    works, ids = _locked_works if lock else _works, (visit.term.pk, visit.member.pk)
    if (work := works.first(*ids)) is None:
        Work.objects.bulk_create([Work(term=visit.term, member=visit.member)], ignore_conflicts=True)
        (work,) = works(*ids)
    work.term, work.member = visit.term, visit.member
    work.activity.link = visit.launch.link
    return work


@HotQuery
def _works(term_id: int, member_id: int) -> QuerySet[Work]:
    return Work.objects.filter(term_id=term_id, member_id=member_id)


@HotQuery
def _locked_works(term_id: int, member_id: int) -> QuerySet[Work]:
    return Work.objects.select_for_update(no_key=True).filter(term_id=term_id, member_id=member_id)


def check_may_submit(work: Work, wording: str) -> None:
    """`wording` is that of the problem on the student's screen."""
    if work.is_closed and work.member.is_real_student:
        raise Refused("closed", _("This activity has closed. Your instructor can give you more time."), 403)
    if wording != wording_of(work.activity.version_id):
        message = _("Your instructor has just changed the problem. Read it again, then send this once more.")
        raise Refused("problem_changed", message, 409)


@lru_cache(maxsize=512)
def wording_of(version_id: UUID) -> str:
    """A fingerprint of what students read. A new hint or key leaves it alone, and so interrupts nobody."""
    problem = ProblemVersion.objects.get(pk=version_id).with_figure()
    question = problem.answer and ([choice.text for choice in problem.answer.choices], problem.answer.unit)
    visible = (problem.statement, problem.prompt, problem.figure and problem.figure.data, question)
    return hashlib.sha256(repr(visible).encode()).hexdigest()[:16]
