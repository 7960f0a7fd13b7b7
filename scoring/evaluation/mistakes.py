"""Where methods and people part: the Venn diagram's cells, the surest mistakes, calibration and subgroups."""

from itertools import product
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from scoring import agreement
from scoring.evaluation.figures import counted, overall_keys, shortfall
from scoring.evaluation.runs import Run, decisions
from scoring.evaluation.study import Study
from scoring.methods.common.words import content_words
from scoring.tables import Row

KEYWORDS = 6
EXAMPLES = 2
MISTAKES = 6
BINS = 10
LARGEST_GROUPS = 30


class Cell(NamedTuple):
    says: tuple[int, ...]
    """People's label, then each method's verdict."""
    answers: int
    keywords: list[str]
    examples: list[Row]


class Judged(NamedTuple):
    row: Row
    key: str
    label: int
    present: bool
    probability: float


class Calibration(NamedTuple):
    bins: list[tuple[float, float, int]]
    """The mean probability, the share that people labelled 1, and the number of verdicts."""
    brier: float
    error: float


class Subgroup(NamedTuple):
    answers: int
    concepts: int
    kappa: float | None
    smd: float | None
    absolute_smd: float | None
    """The bar is set on this: in `smd`, a generous concept hides a harsh one."""


def venn(study: Study, key: str, first: Run, second: Run) -> list[Cell]:
    """Each cell's answers are joined into one document, whose top TF-IDF words are the cell's keywords."""
    cells: dict[tuple, list[Row]] = {says: [] for says in product((1, 0), repeat=3)}
    verdicts = (decisions(run.verdicts, key, study.tested) for run in (first, second))
    for at, says in zip(study.tested, zip(study.labels(key, study.tested), *verdicts, strict=True), strict=True):
        if says in cells:
            cells[says].append(study.rows[at])
    documents = [content_words(" ".join(row.text for row in rows), study.problem.language) for rows in cells.values()]
    return [
        Cell(says, len(rows), keywords, sorted(rows, key=lambda row: _unlike(row, keywords))[:EXAMPLES])
        for (says, rows), keywords in zip(cells.items(), _keywords(documents), strict=True)
    ]


def _keywords(documents: list[list[str]]) -> list[list[str]]:
    if not any(documents):
        return documents
    tfidf = TfidfVectorizer(analyzer=list)
    weights = tfidf.fit_transform(documents).toarray()
    words = tfidf.get_feature_names_out()
    return [[words[at] for at in np.argsort(-row, kind="stable")[:KEYWORDS] if row[at]] for row in weights]


def _unlike(row: Row, keywords: list[str]) -> float:
    """Lowest for a short answer that uses many of its cell's keywords."""
    return -sum(word in row.text.lower() for word in keywords) / (200 + len(row.text))


def judged(study: Study, run: Run) -> list[Judged]:
    return [
        Judged(study.rows[at], key, label, verdict.present, verdict.probability)
        for key in overall_keys(study)
        for at, label in zip(study.tested, study.labels(key, study.tested), strict=True)
        if label is not None and (verdict := run.verdicts[at].get(key))
    ]


def surest_mistakes(verdicts: list[Judged]) -> list[Judged]:
    wrong = (each for each in verdicts if each.present != each.label)
    return sorted(wrong, key=lambda each: -abs(each.probability - each.label))[:MISTAKES]


def calibration(verdicts: list[Judged]) -> Calibration:
    chances, labels = np.array([(each.probability, each.label) for each in verdicts]).T
    place = np.minimum(chances * BINS, BINS - 1).astype(int)
    members = (place == nth for nth in np.unique(place))
    bins = [(float(chances[own].mean()), float(labels[own].mean()), int(own.sum())) for own in members]
    error = sum(abs(said - found) * count for said, found, count in bins) / len(verdicts)
    return Calibration(bins, float(np.mean((chances - labels) ** 2)), error)


def by_length(study: Study) -> dict[str, list[int]]:
    """The shortest, middle and longest third of the answers."""
    words = np.array([len(study.rows[at].text.split()) for at in study.tested])
    third = np.searchsorted(np.quantile(words, (1 / 3, 2 / 3)), words)
    members = (third == nth for nth in np.unique(third))
    return {f"{words[own].min()} to {words[own].max()} words": np.array(study.tested)[own].tolist() for own in members}


def by_group(study: Study) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for at in study.tested:
        groups.setdefault(study.rows[at].group, []).append(at)
    largest = sorted(filter(None, groups), key=lambda name: -len(groups[name]))[:LARGEST_GROUPS]
    return {name: groups[name] for name in largest}


def subgroup(study: Study, run: Run, places: list[int]) -> Subgroup:
    """Means over the concepts that have enough labels of each class among these answers."""
    every = (counted(study, run.verdicts, key, places) for key in overall_keys(study))
    counts = [each for each in every if not shortfall(each)]
    kappa, smd = (agreement.mean(map(measure, counts)) for measure in (agreement.kappa, agreement.smd))
    absolute = agreement.mean(abs(agreement.smd(each) or 0) for each in counts)
    return Subgroup(len(places), len(counts), kappa, smd, absolute)
