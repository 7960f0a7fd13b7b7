"""How far the detector can be trusted, and class shares that allow for its errors."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain

from feedback.learning.examples import Example, Ref
from feedback.learning.sample import FULL_SAMPLE, SMALL_SAMPLE, Stage, sample_of
from feedback.models import Learning, Term
from scoring.agreement import FEWEST_OF_EACH_CLASS, Confusion, Estimate, confusion, kappa, proportion
from scoring.shares import from_labels_alone, from_other_class, post_stratified

REREAD_KAPPA = 0.6

HeldOut = Mapping[Ref, Collection[str]]


@dataclass(frozen=True)
class Share:
    """The part of a class that has an idea, from 0 to 1, with its 95% interval where there is one."""

    value: float
    low: float | None = None
    high: float | None = None
    labels: int = 0
    """Its own random labels."""

    @property
    def checked(self) -> bool:
        return self.labels > 0


@dataclass(frozen=True)
class Agreement:
    """Between people and verdicts on strategies that the detector had not learnt from."""

    counts: Confusion

    @property
    def agreed(self) -> Estimate | None:
        return proportion(self.counts.agreed, self.counts.total)

    @property
    def kappa(self) -> float | None:
        return kappa(self.counts)

    def reaches(self, bar: float) -> bool:
        """Whether kappa is at least `bar`, on enough strategies of both kinds to mean something."""
        rarer = min(self.counts.positives, self.counts.negatives)
        return self.counts.total >= FULL_SAMPLE and rarer >= FEWEST_OF_EACH_CLASS and (self.kappa or 0) >= bar


def against_blind(key: str, examples: Iterable[tuple[Ref, Example]], held_out: HeldOut) -> Confusion:
    pairs = [(example.blind.get(key), int(key in held_out[ref])) for ref, example in examples if ref in held_out]
    return confusion((label for label, _ in pairs), (verdict for _, verdict in pairs))


def shares(term: Term, stage: Stage, detected: Mapping[int, Collection[str]]) -> dict[str, Share]:
    """Each idea's share of the drafts in `detected`, which gives the ideas found in each, by the draft's id.

    Pass the scored drafts of that stage, for the whole class or for some of its sections.
    """
    if not detected:
        return {}
    learning = Learning.of(term.activity)
    sample = list(sample_of(term, stage, detected, learning.outdated))
    found = Counter(chain.from_iterable(detected.values()))
    # While stored verdicts are still an older scorer's, this scorer's errors say nothing about them.
    is_settled = learning.held_out_for == term.activity.version_id and not (learning.rescoring or {}).get("ideas")
    elsewhere = learning.tallies.get("elsewhere", {}) if is_settled and stage == "first" else {}

    def share(key: str) -> Share:
        raw = found[key] / len(detected)
        own = [(ref, example) for ref, example in sample if example.blind.get(key) is not None]
        if not own:
            borrowed = from_other_class(Confusion(*elsewhere.get(key, ())), found[key], len(detected))
            return Share(*borrowed) if borrowed else Share(raw)
        checked = against_blind(key, own, learning.held_out if is_settled else {})
        if checked.total == len(own) or len(own) == len(detected):
            checked = checked if checked.total == len(own) else _labels_only(key, own)
            others_found = found[key] - sum(key in detected[example.draft_id or 0] for _, example in own)
            estimate = post_stratified(checked, others_found, len(detected) - len(own) - others_found)
        else:
            estimate = from_labels_alone(_labels_only(key, own))
        assert estimate is not None
        # A handful of labels bounds the share, but is a worse guess at it than the detector's own count.
        value = estimate.value if len(own) >= SMALL_SAMPLE else min(max(raw, estimate.low), estimate.high)
        return Share(value, estimate.low, estimate.high, len(own))

    return {idea.id: share(idea.id) for idea in term.activity.problem.ideas}


def _labels_only(key: str, examples: list[tuple[Ref, Example]]) -> Confusion:
    return against_blind(key, examples, {ref: () for ref, _ in examples})


def correctness_accuracy(term: Term) -> Agreement | None:
    """How well plans foretold this activity's newest answers. None until some have been checked."""
    return correctness_in(Learning.of(term.activity).tallies)


def correctness_in(tallies: Mapping[str, list[int]]) -> Agreement | None:
    counts = Confusion(*tallies.get("correct", ()))
    return Agreement(counts) if counts.total else None


def may_ask_to_reread(tallies: Mapping[str, list[int]]) -> bool:
    correctness = correctness_in(tallies)
    return correctness is not None and correctness.reaches(REREAD_KAPPA)
