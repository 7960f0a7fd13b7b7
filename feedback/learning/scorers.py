"""Which scorer judges an activity's drafts."""

from functools import lru_cache
from uuid import UUID

from feedback.models import Activity
from feedback.models.activities import problem_of
from scoring import Scorer
from scoring.assessment import Assessment


def assess(activity: Activity, version_id: UUID, text: str) -> Assessment:
    """A verdict for every concept and misconception of the problem version that the student saw."""
    return _scorer(version_id).assess(text)


@lru_cache(maxsize=256)
def _scorer(version_id: UUID) -> Scorer:
    return Scorer(problem_of(version_id))
