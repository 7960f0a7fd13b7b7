"""The half of the class that gets hints, beside the half that does not."""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot

from django.utils.translation import gettext as _

from feedback.summaries.tally import Count, Tally, Writer, has, key_concepts
from scoring.agreement import Estimate
from scoring.problem import Problem


@dataclass(frozen=True)
class Comparison:
    label: str
    hinted: Count
    unhinted: Count

    @property
    def difference(self) -> Estimate | None:
        """Hinted less unhinted, with Newcombe's interval, which holds for small groups and shares near 0 or 1."""
        one, other = self.hinted.estimate, self.unhinted.estimate
        if one is None or other is None:
            return None
        gap = one.value - other.value
        below = hypot(one.value - one.low, other.high - other.value)
        above = hypot(one.high - one.value, other.value - other.low)
        return Estimate(gap, gap - below, gap + above)

    @property
    def is_clear(self) -> bool:
        return self.difference is not None and not self.difference.low <= 0 <= self.difference.high


@dataclass(frozen=True)
class Halves:
    comparisons: list[Comparison]
    left_out: int


def compare_halves(problem: Problem, tally: Tally) -> Halves:
    """Whoever began before the class was split is left out of both halves, so that chance alone still divides them."""
    split_after = max(
        (each.first_id for each in tally.writers if each.first_got_reply != each.in_hinted_half), default=0
    )
    writers = [writer for writer in tally.writers if writer.first_id > split_after]
    needed = [concept.id for concept in key_concepts(problem)]

    def compare(label: str, outcome: Callable[[Writer], bool | None]) -> Comparison:
        hinted = Count.of(outcome(writer) for writer in writers if writer.in_hinted_half)
        return Comparison(label, hinted, Count.of(outcome(writer) for writer in writers if not writer.in_hinted_half))

    def is_complete(writer: Writer) -> bool | None:
        found = [has(writer.latest, key) for key in needed]
        return None if None in found else all(found)

    comparisons = [compare(_("Revised their plan"), lambda writer: writer.drafts > 1)]
    if needed:
        comparisons.insert(0, compare(_("Every key concept is in the latest draft"), is_complete))
    if problem.answer:
        comparisons.insert(0, compare(_("The answer was right"), lambda writer: writer.correct))
        comparisons.append(compare(_("Gave an answer"), lambda writer: writer.correct is not None))
    return Halves(comparisons, len(tally.writers) - len(writers))
