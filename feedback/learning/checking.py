"""Verdicts on labelled strategies from a scorer that has seen nothing by their authors."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from typing import Any
from uuid import UUID

from feedback.learning.accuracy import HeldOut
from feedback.learning.examples import Example, Ref, gather, keys_of, unlabelled_for
from feedback.learning.sample import SMALL_SAMPLE, lot_of
from feedback.learning.scorers import Taught
from feedback.models import ScorerVersion
from feedback.models.activities import problem_of
from feedback.models.labels import Origin
from feedback.models.work import pack
from scoring import Scorer
from scoring.agreement import Confusion, confusion

FOLDS = 5
FEWER_FOLDS, FROM_EXAMPLES = 3, 400
"""With many labels each fit is slow, and leaving out a third of them costs the check little."""
CLEARLY = 2
"""Standard deviations, in McNemar's test of the labels on which two scorers differ."""

Examples = Mapping[Ref, Example]


@dataclass
class Contender:
    """A version with its scorer, which is fitted only if it is needed."""

    version: ScorerVersion
    held_out: dict[Ref, list[str]]
    stored: Scorer | None = None

    @cached_property
    def examples(self) -> Examples:
        return gather(self.version)

    @cached_property
    def reading(self) -> list[Example]:
        """All that its scorer is given."""
        return [*unlabelled_for(self.version, self.examples), *self.examples.values()] if self.examples else []

    @cached_property
    def scorer(self) -> Scorer:
        return self.stored or self._fit(self.reading)

    def check(self, current: Examples, problem_version: UUID, outdated: dict[str, int]) -> None:
        """Bring `held_out` up to date. Strategies that it has already keep their verdicts."""
        self.held_out = {ref: keys for ref, keys in self.held_out.items() if ref in current}
        unchecked = {ref: example for ref, example in current.items() if ref not in self.held_out}
        # A student whom the scorer has met needs one that is fitted without them, and they share a few such fits.
        seen = _traces(self.reading) if unchecked else set()
        count = FOLDS if len(self.examples) < FROM_EXAMPLES else FEWER_FOLDS
        folds: dict[int | None, dict[Ref, Example]] = defaultdict(dict)
        for ref, example in unchecked.items():
            is_new = seen.isdisjoint(_traces([example]))
            folds[None if is_new else int.from_bytes(lot_of(example.student)) % count][ref] = example
        for fold, examples in folds.items():
            scorer = self.scorer if fold is None else self._fit_without(_traces(examples.values()))
            taught = Taught.of(scorer, self.version, outdated)
            for ref, example in examples.items():
                verdicts = pack(taught.assess(problem_version, example.text))
                self.held_out[ref] = [key for key, (_, present, *_span) in verdicts.items() if present]

    def note_figures(self, current: Examples, idea_ids: list[str], term_id: int) -> None:
        """For the list of versions. Deleting a student or an import may have changed even an old version's."""
        drawn = {ref: example for ref, example in current.items() if example.term_id == term_id}
        matched = _marks(self.held_out, drawn, idea_ids, blind=True)
        self.version.agreed, self.version.checked = sum(matched), len(matched)
        self.version.answer_count = sum(example.answered for example in self.examples.values())
        self.version.label_count = sum(bool(example.origins) for example in self.examples.values())

    def _fit_without(self, traces: set[tuple[str, str]]) -> Scorer:
        return self._fit([example for example in self.reading if traces.isdisjoint(_traces([example]))])

    def _fit(self, examples: list[Example]) -> Scorer:
        problem = problem_of(self.version.problem_version_id)
        keys = keys_of(problem)
        return Scorer(problem).fit(
            [example.text for example in examples],
            {key: [example.labels.get(key) for example in examples] for key in keys},
            {key: [example.spans.get(key) or None for example in examples] for key in keys},
        )


def _traces(examples: Iterable[Example]) -> set[tuple[str, str]]:
    """The ways in which a scorer may have met a strategy: by its author, or word for word from somebody else."""
    return {
        trace
        for example in examples
        for trace in (("student", example.student), ("text", " ".join(example.text.casefold().split())))
    }


def _marks(held_out: HeldOut, examples: Examples, keys: Collection[str], *, blind: bool) -> list[bool]:
    """Whether each label was matched, in an order that does not depend on the scorer."""
    return [
        (key in held_out[ref]) == label
        for ref, example in examples.items()
        for key, label in (example.blind if blind else example.labels).items()
        if key in keys and label is not None
    ]


def is_clearly_worse(new: HeldOut, old: HeldOut, examples: Examples, keys: Collection[str]) -> bool:
    """By this course's random labels where there are enough, so that a bad import cannot vouch for itself."""
    ours = {
        ref: each for ref, each in examples.items() if not each.inherited and not each.blind.keys().isdisjoint(keys)
    }
    blind = len(ours) >= SMALL_SAMPLE
    new_marks, old_marks = (_marks(each, ours if blind else examples, keys, blind=blind) for each in (new, old))
    counts = confusion(old_marks, new_marks)
    lost, gained = counts.false_negatives, counts.false_positives
    return lost - gained > CLEARLY * sqrt(lost + gained)


def tallies(held_out: HeldOut, examples: Examples, idea_ids: list[str], term_id: int) -> dict[str, Any]:
    """Verdicts against students' answers (`correct`) and other classes' labels (`elsewhere`), and labels per idea."""

    def against(key: str, refs: list[Ref]) -> Confusion:
        return confusion([examples[ref].labels.get(key) for ref in refs], [int(key in held_out[ref]) for ref in refs])

    elsewhere = [
        ref
        for ref, example in examples.items()
        if example.term_id != term_id and (example.blind or Origin.IMPORTED in example.origins)
    ]
    return {
        "correct": against("correct", [ref for ref, example in examples.items() if example.answered]),
        "elsewhere": {key: against(key, elsewhere) for key in idea_ids},
        "labels": {key: sum(key in example.labels for example in examples.values()) for key in idea_ids},
    }
