"""Where the class stands on each concept and misconception, and so what to teach next."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain

from feedback.learning import accuracy
from feedback.learning.sample import Stage
from feedback.models import Term
from feedback.summaries.tally import PRESENT, Count, Tally
from scoring.agreement import Estimate
from scoring.problem import Concept

MOST_LESSONS = 3
"""Of each kind: concepts and misconceptions."""


@dataclass(frozen=True)
class Share:
    """What the detector counted, and the share as corrected for its errors where labels allow that."""

    counted: Count
    corrected: Estimate | None = None
    checked: bool = False
    """Whether it has random labels of its own. Another class's labels can correct it, but do not check it."""

    @property
    def value(self) -> float | None:
        return self.corrected.value if self.corrected else self.counted.share

    @property
    def others(self) -> "Share":
        (some, total), was = self.counted, self.corrected
        corrected = Estimate(1 - was.value, 1 - was.high, 1 - was.low) if was else None
        return Share(Count(total - some, total), corrected, self.checked)

    @property
    def is_seen(self) -> bool:
        """A corrected share is never quite zero, even where neither the detector nor a label found anybody."""
        return bool(self.counted.some or (self.corrected and self.corrected.low))


@dataclass(frozen=True)
class Standing:
    idea: Concept
    is_misconception: bool
    shares: tuple[Share, Share]
    """Of first and of latest drafts, those that have the idea."""

    @property
    def troubles(self) -> tuple[Share, ...]:
        """Those that miss the concept, or hold the misconception."""
        return self.shares if self.is_misconception else tuple(share.others for share in self.shares)

    @property
    def need(self) -> float:
        """First drafts count too, because a student can follow a hint without having learnt its point."""
        values = [trouble.value for trouble in self.troubles if trouble.value is not None]
        return sum(values) / len(values) if any(trouble.is_seen for trouble in self.troubles) else 0


def standings_of(term: Term, tally: Tally) -> list[Standing]:
    problem = term.activity.problem
    first, latest = _shares(term, tally, "first"), _shares(term, tally, "latest")
    return [Standing(idea, idea in problem.misconceptions, (first[idea.id], latest[idea.id])) for idea in problem.ideas]


def _shares(term: Term, tally: Tally, stage: Stage) -> dict[str, Share]:
    """Ideas are corrected together if the same drafts have a verdict on them, which is all but always."""
    drafts = tally.drafts_at(stage)
    kinds = {tuple(verdicts) for verdicts in drafts.values()}
    groups = defaultdict(list)
    for idea in term.activity.problem.ideas:
        groups[tuple(idea.id in kind for kind in kinds)].append(idea.id)
    shares: dict[str, Share] = {}
    for keys in groups.values():
        judged = {pk: verdicts for pk, verdicts in drafts.items() if keys[0] in verdicts}
        detected = {pk: [key for key in keys if verdicts[key][PRESENT]] for pk, verdicts in judged.items()}
        corrections = accuracy.shares(term, stage, detected)
        found = Counter(chain.from_iterable(detected.values()))
        shares |= {key: _share(Count(found[key], len(judged)), corrections.get(key)) for key in keys}
    return shares


def _share(counted: Count, correction: accuracy.Share | None) -> Share:
    if correction is None or correction.low is None or correction.high is None:
        return Share(counted)
    return Share(counted, Estimate(correction.value, correction.low, correction.high), correction.checked)


def to_teach(standings: list[Standing]) -> list[Standing]:
    """The most missed concepts and the commonest misconceptions, worst first. Nobody misses an optional concept."""
    needed = [each for each in standings if each.need and (each.is_misconception or not each.idea.optional)]
    needed.sort(key=lambda each: -each.need)
    concepts = [each for each in needed if not each.is_misconception][:MOST_LESSONS]
    misconceptions = [each for each in needed if each.is_misconception][:MOST_LESSONS]
    return [each for each in needed if each in concepts + misconceptions]
