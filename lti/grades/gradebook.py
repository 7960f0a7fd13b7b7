"""Puts one grade into an LMS's gradebook, unless that would overwrite a teacher's."""

import math
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.grade import Grade
from pylti1p3.utils import add_param_to_url

from lti.models import GradeDelivery
from lti.services import Connector, Reason, ServiceError
from lti.vocabulary import RESULT_SCOPE, SCORE_SCOPE

RESULTS = "application/vnd.ims.lis.v2.resultcontainer+json"
# Gradebooks round. This is a hundredth of a percent of full marks.
TOLERANCE = 1e-4


class LeftAlone(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason


class Unreadable(Exception):
    """The LMS does not show this tool its results."""


def _among(fraction: float | None, fractions: list[float]) -> bool:
    return fraction is not None and any(math.isclose(fraction, other, abs_tol=TOLERANCE) for other in fractions)


def _save(delivery: GradeDelivery, **values: Any) -> None:
    """What the LMS was told stays true whatever the student has earned since, so the revision is not compared."""
    GradeDelivery.objects.filter(pk=delivery.pk).update(**values)
    for name, value in values.items():
        setattr(delivery, name, value)


class Gradebook:
    def __init__(self, connector: Connector) -> None:
        self.connector = connector

    def enter(self, delivery: GradeDelivery) -> None:
        """Returns once the gradebook has the grade. Otherwise raises `LeftAlone` or `ServiceError`."""
        fraction = delivery.score / delivery.maximum
        try:
            current = self._read(delivery)
        except Unreadable:
            self._enter_unseen(delivery)
        else:
            is_ours = _among(current, delivery.posted)
            is_untouched = current is None and delivery.sent_at is None
            if not _among(current, [fraction]):
                if not (is_ours or is_untouched or delivery.overwrite):
                    raise LeftAlone(Reason.TEACHERS_GRADE)
                self._post_over(delivery, first=delivery.sent_at is None and not is_ours)
                if delivery.overwrite:
                    self._confirm(delivery, fraction)
        _save(delivery, posted=[fraction], sent_at=timezone.now())

    def _confirm(self, delivery: GradeDelivery, fraction: float) -> None:
        """Moodle accepts a score for a grade that is overridden or locked, and goes on showing the teacher's."""
        with suppress(Unreadable):
            if not _among(self._read(delivery), [fraction]):
                raise LeftAlone(Reason.OVERRIDDEN)

    def _enter_unseen(self, delivery: GradeDelivery) -> None:
        first = not delivery.posted
        if delivery.overwrite:
            self._post_over(delivery, first=first)
            return
        if delivery.sent_at:
            raise LeftAlone(Reason.UNREADABLE)
        if not self._post(delivery, delivery.earned_at, first=first, protect=first):
            raise LeftAlone(Reason.NEWER_IN_LMS)

    def _post_over(self, delivery: GradeDelivery, *, first: bool) -> None:
        """What the gradebook holds may be replaced. If its entry is dated after the student's work, so must ours be."""
        for timestamp in (delivery.earned_at, timezone.now()):
            if self._post(delivery, timestamp, first=first):
                return
        raise ServiceError(Reason.BUSY)

    def _read(self, delivery: GradeDelivery) -> float | None:
        """The student's result as a fraction of full marks, if they have one."""
        user = delivery.member.lms_id
        url = AssignmentsGradesService._add_url_path_ending(delivery.link.lineitem_url, "results")
        try:
            for page in self.connector.pages(RESULT_SCOPE, add_param_to_url(url, "user_id", user), RESULTS):
                for result in page or []:
                    if str(result.get("userId")) == user and result.get("resultScore") is not None:
                        return float(result["resultScore"]) / float(result.get("resultMaximum") or 1)
        except ServiceError as error:
            if error.may_pass:
                raise
            raise Unreadable from error
        except (AttributeError, TypeError, ValueError, ArithmeticError) as error:
            raise Unreadable from error
        return None

    def _post(self, delivery: GradeDelivery, timestamp: datetime, *, first: bool, protect: bool = False) -> bool:
        """False if the LMS has a newer entry."""
        if delivery.stamped_at:
            timestamp = max(timestamp, delivery.stamped_at + timedelta(seconds=1))
        grade = Grade().set_user_id(delivery.member.lms_id).set_timestamp(timestamp.isoformat())
        grade.set_score_given(delivery.score).set_score_maximum(delivery.maximum)
        # Any other progress erases the grade, in both Canvas and Moodle.
        grade.set_activity_progress("Completed").set_grading_progress("FullyGraded")
        grade.set_submitted_at(delivery.earned_at.isoformat())
        grade.set_extra_claims(self.connector.dialect.score_extension(first=first, protect=protect))
        # Noted first: if the reply is lost or this process dies, the score must not later pass for a teacher's.
        before = delivery.posted
        _save(delivery, stamped_at=timestamp, posted=sorted({*before, delivery.score / delivery.maximum}))
        endpoint: Any = {"scope": [SCORE_SCOPE], "lineitem": delivery.link.lineitem_url}
        try:
            AssignmentsGradesService(self.connector, endpoint).put_grade(grade)
        except ServiceError as error:
            if error.reason not in (Reason.UNREACHABLE, Reason.LMS_ERROR):
                _save(delivery, posted=before)
            if error.reason != Reason.NEWER_IN_LMS:
                raise
            return False
        return True
