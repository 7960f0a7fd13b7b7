"""Whose grades new settings would lower, so that the instructor is asked before any is sent."""

from dataclasses import dataclass

from feedback import grading
from feedback.access import Visit
from feedback.authoring.remarking import named, visible_names
from feedback.models import Answer, Term
from lti.models import GradeDelivery

ROUNDING = 0.005
"""Points have two decimals, so the same share of another maximum may come out a little lower."""


@dataclass(frozen=True)
class Lowered:
    count: int
    until_closing: int
    """Of those, the students who answered rightly and get the marks for it back at closing."""
    students: list[str]
    """Only those whom this instructor may see."""


def lowered_by(visit: Visit, proposed: Term) -> Lowered | None:
    """`proposed` and its activity hold the new settings, unsaved. A gradebook goes by the share of full marks."""
    deliveries = GradeDelivery.objects.filter(link=visit.launch.link).values_list("member", "score", "maximum")
    recorded = {member_id: (score - ROUNDING) / maximum for member_id, score, maximum in deliveries}
    earlier = Answer.objects.filter(work__term=proposed, work__answer=None).order_by("pk")
    withdrawn = {answer.work_id: answer for answer in earlier}
    member_ids, until_closing = [], 0
    works = proposed.works.select_related("answer")
    for work in works.only("term", "member", "qualified_at", "answer__correct"):
        answer = work.answer or withdrawn.get(work.pk)
        points = grading.points_earned(work, answer)
        if points is not None and (points + ROUNDING) / proposed.activity.points < recorded.get(work.member_id, 0):
            member_ids.append(work.member_id)
            until_closing += bool(answer and answer.correct)
    if not member_ids:
        return None
    return Lowered(len(member_ids), until_closing, named(member_ids, visible_names(visit)))
