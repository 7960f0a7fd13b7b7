"""Where the class stands on each concept and misconception, and so what to teach next."""

from dataclasses import dataclass

from feedback.summaries.tally import Count, Tally
from scoring.agreement import Estimate
from scoring.problem import Concept, Problem

MOST_LESSONS = 3


@dataclass(frozen=True)
class Share:
    """What the detector counted, and the share corrected for its errors where random labels allow that."""

    counted: Count
    corrected: Estimate | None = None

    @property
    def value(self) -> float | None:
        return self.corrected.value if self.corrected else self.counted.share

    @property
    def others(self) -> "Share":
        some, total = self.counted
        corrected = self.corrected and Estimate(
            1 - self.corrected.value, 1 - self.corrected.high, 1 - self.corrected.low
        )
        return Share(Count(total - some, total), corrected)


@dataclass(frozen=True)
class Standing:
    """The shares of first and of latest drafts that have an idea."""

    idea: Concept
    is_misconception: bool
    first: Share
    latest: Share

    @property
    def shares(self) -> tuple[Share, Share]:
        return self.first, self.latest

    @property
    def first_trouble(self) -> Share:
        """Those who miss the concept, or hold the misconception."""
        return self.first if self.is_misconception else self.first.others

    @property
    def latest_trouble(self) -> Share:
        return self.latest if self.is_misconception else self.latest.others

    @property
    def need(self) -> float:
        """First drafts count too, because a student can follow a hint without having learnt its point."""
        troubles = [trouble for trouble in (self.first_trouble, self.latest_trouble) if trouble.counted.total]
        if not any(trouble.counted.some or (trouble.corrected and trouble.corrected.low) for trouble in troubles):
            return 0
        return sum(trouble.value or 0 for trouble in troubles) / len(troubles)


def standings_of(problem: Problem, tally: Tally) -> list[Standing]:
    return [
        Standing(idea, place >= len(problem.concepts), Share(tally.first(idea.id)), Share(tally.latest(idea.id)))
        for place, idea in enumerate(problem.ideas)
    ]


def to_teach(standings: list[Standing]) -> list[Standing]:
    """The most missed concepts and the commonest misconceptions, worst first. Nobody misses an optional concept."""
    needed = [each for each in standings if each.need and (each.is_misconception or not each.idea.optional)]
    needed.sort(key=lambda each: -each.need)
    concepts = [each for each in needed if not each.is_misconception][:MOST_LESSONS]
    misconceptions = [each for each in needed if each.is_misconception][:MOST_LESSONS]
    return [each for each in needed if each in concepts + misconceptions]
