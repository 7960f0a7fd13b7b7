"""Which scorer judges an activity's drafts. This runs for every hint."""

import io
import logging
from dataclasses import dataclass, replace
from functools import lru_cache
from uuid import UUID

import joblib
from django.utils.crypto import constant_time_compare, salted_hmac

from feedback.learning.schedule import train_afresh
from feedback.models import Activity, Learning, ScorerVersion
from feedback.models.activities import problem_of
from scoring import Problem, Scorer
from scoring.assessment import Assessment
from scoring.scorer import stamp

logger = logging.getLogger(__name__)

MOST_IN_MEMORY = 256


@dataclass(frozen=True)
class Taught:
    """A fitted scorer. The problem may have been edited since, so it answers only for the ideas that it still knows."""

    scorer: Scorer
    retired: frozenset[str] = frozenset()

    @classmethod
    def of(cls, scorer: Scorer, version: ScorerVersion, outdated: dict[str, int]) -> "Taught":
        return cls(scorer, frozenset(key for key, last in outdated.items() if version.outdated.get(key) != last))

    def assess(self, version_id: UUID, text: str) -> Assessment:
        problem = problem_of(version_id)
        if problem.language != self.scorer.problem.language:
            return untaught(version_id).assess(text)
        learnt = self.scorer.assess(text)
        known = {key: verdict for key, verdict in learnt.verdicts.items() if key not in self.retired}
        if any(idea.id not in known for idea in problem.ideas):
            known = untaught(version_id).assess(text).verdicts | known
        return replace(learnt, verdicts={idea.id: known[idea.id] for idea in problem.ideas})


def assess(activity: Activity, version_id: UUID, text: str) -> Assessment:
    """A verdict for every concept and misconception of the problem version that the student saw."""
    return (taught_for(activity) or Taught(untaught(version_id))).assess(version_id, text)


def taught_for(activity: Activity) -> Taught | None:
    """Asks the database only when this process has not met the activity's `scorer_token` before."""
    if activity.scorer_token is None:
        return None
    slot = _slot(activity.pk)
    token, taught = slot[0]
    if token != activity.scorer_token:
        taught = _load(activity.pk)
        slot[0] = activity.scorer_token, taught
    return taught


@lru_cache(maxsize=MOST_IN_MEMORY)
def untaught(version_id: UUID) -> Scorer:
    return Scorer(problem_of(version_id))


@lru_cache(maxsize=MOST_IN_MEMORY)
def _slot(activity_id: int) -> list[tuple[UUID | None, Taught | None]]:
    """One place for each activity, so that a new scorer frees the memory of the one before."""
    return [(None, None)]


def _load(activity_id: int) -> Taught | None:
    learnings = Learning.objects.filter(pk=activity_id)
    learning = learnings.defer(None).defer("held_out", "tallies").select_related("in_use").first()
    if learning is None or learning.in_use is None:
        return None
    if scorer := unsealed(learning):
        return Taught.of(scorer, learning.in_use, learning.outdated)
    logger.warning("The stored scorer of activity %d is damaged or stale, and will be fitted again", activity_id)
    if learning.seal or learning.waiting_since is None:
        train_afresh(learnings.filter(generation=learning.generation), seal="")
    return Taught.of(untaught(learning.in_use.problem_version_id), learning.in_use, learning.outdated)


def sealed(scorer: Scorer) -> dict[str, bytes | str]:
    """The fields of `Learning` that store a scorer."""
    file = io.BytesIO()
    joblib.dump(scorer, file, compress=1)
    return {"blob": file.getvalue(), "seal": _seal(file.getvalue(), scorer.problem)}


def unsealed(learning: Learning) -> Scorer | None:
    """Unpickles only what this site stored, unchanged, with this encoder and these libraries."""
    if learning.in_use is None or not learning.seal:
        return None
    blob = bytes(learning.blob)
    if not constant_time_compare(learning.seal, _seal(blob, problem_of(learning.in_use.problem_version_id))):
        return None
    try:
        scorer: Scorer = joblib.load(io.BytesIO(blob))
        scorer.judge([idea.description for idea in scorer.problem.ideas[:1]])
    except Exception:  # A class that the blob names may have moved or changed since, which can raise anything.
        return None
    return scorer


def _seal(blob: bytes, problem: Problem) -> str:
    return salted_hmac(f"scorer {stamp(problem)}", blob, algorithm="sha256").hexdigest()
