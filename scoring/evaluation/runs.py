"""Fitting a method on each fold and collecting its verdicts on the answers that it did not see."""

import re
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from scoring.assessment import Verdict
from scoring.encoder import encoder_for
from scoring.evaluation.study import Study
from scoring.methods.common.words import parse
from scoring.scorer import Scorer
from scoring.sentences import split

TIMED_ANSWERS = 20

Progress = Callable[[str], None]
Verdicts = dict[int, dict[str, Verdict]]
"""By an answer's place in the study's rows, and then by key."""


class Seconds(NamedTuple):
    cpu: float = 0.0
    wall: float = 0.0

    @classmethod
    def now(cls) -> "Seconds":
        return cls(time.process_time(), time.perf_counter())

    def until_now(self) -> "Seconds":
        return Seconds(*(now - then for now, then in zip(self.now(), self, strict=True)))


@dataclass
class Run:
    method: str
    verdicts: Verdicts = field(default_factory=dict)
    by_sentence: dict[int, list[dict[str, Verdict]]] = field(default_factory=dict)
    fit_time: Seconds = field(default_factory=Seconds)
    answer_time: Seconds = field(default_factory=Seconds)
    notes: list[str] = field(default_factory=list)


def decisions(verdicts: Verdicts, key: str, places: Sequence[int]) -> list[int | None]:
    """None where a fold had nothing from which to predict `correct`."""
    return [int(verdicts[at][key].present) if key in verdicts[at] else None for at in places]


def fit(scorer: Scorer, study: Study, train: list[int], shown: Collection[int] | None = None) -> None:
    """The method sees every training text, and the labels of the `shown` answers alone."""
    rows = [(study.rows[at], shown is None or at in shown) for at in train]
    labels = {key: [row.labels.get(key) if seen else None for row, seen in rows] for key in study.keys}
    spans = {key: [row.spans.get(key) if seen else None for row, seen in rows] for key in study.keys}
    scorer.fit([row.text for row, _ in rows], labels, {key: column for key, column in spans.items() if any(column)})


def judge(scorer: Scorer, study: Study, places: list[int]) -> Verdicts:
    return dict(zip(places, scorer.judge([study.rows[at].text for at in places]), strict=True))


def run(scorer: Scorer, study: Study, progress: Progress) -> Run:
    result = Run(re.sub(r"://[^/]*@", "://", scorer.method))  # A password in a URL must not reach a shared report.
    language = study.problem.language
    notes: Counter[str] = Counter()
    for number, fold in enumerate(study.folds, 1):
        progress(f"{result.method}: fold {number} of {len(study.folds)}")
        if number == 1:
            _time(scorer, study, result)
        else:
            fit(scorer, study, fold.train)
        result.verdicts |= judge(scorer, study, [at for at in fold.test if at not in result.verdicts])
        for at in fold.test if study.marked_keys else ():
            text = study.rows[at].text
            result.by_sentence[at] = scorer.judge([text[start:end] for start, end in split(text, language)])
        notes.update(scorer.notes)
    folds = len(study.folds)
    result.notes = [note if times >= folds else f"In {times} of {folds} folds: {note}" for note, times in notes.items()]
    result.notes += _undecided(study, result.verdicts)
    return result


def _undecided(study: Study, verdicts: Verdicts) -> list[str]:
    """A chat model that never gets as far as yes or no would otherwise pass for one that codes badly."""
    tested = [
        verdict
        for at, own in verdicts.items()
        for key, verdict in own.items()
        if study.rows[at].labels.get(key) is not None
    ]
    count = sum(verdict.probability == 0.5 and not verdict.present for verdict in tested)
    return [f"{count} of {len(tested)} verdicts were undecided, and count as no."] if count else []


def _time(scorer: Scorer, study: Study, result: Run) -> None:
    """On the first fold, with libraries loaded and caches empty: later folds meet texts that were seen before."""
    train, test = study.folds[0]
    encoder_for.cache_clear()
    parse.cache_clear()
    warm_up = "Libraries load first. Then the clock starts."
    split(warm_up, study.problem.language)
    scorer.judge([warm_up])
    start = Seconds.now()
    fit(scorer, study, train)
    result.fit_time = start.until_now()
    times = []
    for at in test[:TIMED_ANSWERS]:
        start = Seconds.now()
        result.verdicts |= judge(scorer, study, [at])
        times.append(start.until_now())
    result.answer_time = Seconds(*map(median, zip(*times, strict=True)))
