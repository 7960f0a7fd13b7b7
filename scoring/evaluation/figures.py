"""The figures of a comparison, as plain data. The text, the JSON and the report all show these."""

from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np

from scoring import agreement
from scoring.agreement import FEWEST_OF_EACH_CLASS, Confusion, Estimate, confusion
from scoring.evaluation.runs import Run, Verdicts, decisions
from scoring.evaluation.study import Study, writers
from scoring.sentences import split
from scoring.spans import sentence_labels

Figures = dict[str, Any]

RESAMPLES = 1000


def comparison(study: Study, runs: list[Run]) -> Figures:
    labelled = {key: confusion(*[study.labels(key, study.tested)] * 2) for key in study.keys}
    draws = _resampled_kappas(study, runs)
    methods = [_method(study, run, own) for run, own in zip(runs, draws, strict=True)]
    for method, own in zip(methods[1:], draws[1:], strict=True):
        if method["overall"] and methods[0]["overall"]:
            gap = method["overall"]["kappa"]["value"] - methods[0]["overall"]["kappa"]["value"]
            method["overall"]["kappa_above_first"] = Estimate.from_draws(gap, own - draws[0])._asdict()
    return {
        "problem": study.problem.title,
        "design": study.design,
        "seed": study.seed,
        "answers": len(study.rows),
        "tested": len(study.tested),
        "labels": {key: {"positive": each.positives, "negative": each.negatives} for key, each in labelled.items()},
        "overall_covers": overall_keys(study),
        "raters": _raters(study),
        "methods": methods,
    }


def shortfall(counts: Confusion) -> str:
    """Why figures from these labels would mean nothing, or else an empty string."""
    if not counts.total:
        return "no labels"
    if not (counts.positives and counts.negatives):
        return f"one class only (all {counts.total} labels are {bool(counts.positives):d})"
    if min(counts.positives, counts.negatives) < FEWEST_OF_EACH_CLASS:
        return (
            f"too few labels ({counts.positives} yes, {counts.negatives} no; {FEWEST_OF_EACH_CLASS} of each are needed)"
        )
    return ""


def overall_keys(study: Study) -> list[str]:
    """The concepts with enough labels. `correct` is another kind of thing, and counts only where it stands alone."""
    keys = [key for key in study.keys if not shortfall(confusion(*[study.labels(key, study.tested)] * 2))]
    return [key for key in keys if key != "correct"] or keys


def counted(study: Study, verdicts: Verdicts, key: str, places: Sequence[int]) -> Confusion:
    return confusion(study.labels(key, places), decisions(verdicts, key, places))


def _concept(counts: Confusion) -> Figures:
    figures: Figures = {"unmeasured": shortfall(counts) or None, "confusion": counts._asdict()}
    if not figures["unmeasured"] and (kappa := agreement.kappa_interval(counts)):
        measures = (agreement.precision, agreement.recall, agreement.f1, agreement.accuracy, agreement.smd)
        figures |= {measure.__name__: measure(counts) for measure in measures} | {"kappa": kappa._asdict()}
    return figures


def _method(study: Study, run: Run, draws: np.ndarray) -> Figures:
    return {
        "method": run.method,
        "notes": run.notes,
        "fit_seconds": run.fit_time._asdict(),
        "answer_seconds": run.answer_time._asdict(),
        "overall": _overall(study, run, draws),
        "concepts": {key: _predicted(study, run, key) for key in study.keys},
        "by_sentence": {key: _concept(_sentences(study, run, key)) for key in study.marked_keys},
    }


def _predicted(study: Study, run: Run, key: str) -> Figures:
    figures = _concept(counted(study, run.verdicts, key, study.tested))
    if not any(key in verdicts for verdicts in run.verdicts.values()):
        figures["unmeasured"] = "not predicted (no references, and no labels to train on)"
    return figures


def _overall(study: Study, run: Run, draws: np.ndarray) -> Figures | None:
    keys = overall_keys(study)
    counts = [counted(study, run.verdicts, key, study.tested) for key in keys]
    kappa = agreement.mean(map(agreement.kappa, counts))
    if kappa is None:
        return None
    pooled = agreement.pooled(counts)
    labels = zip(*(study.labels(key, study.tested) for key in keys), strict=True)
    verdicts = zip(*(decisions(run.verdicts, key, study.tested) for key in keys), strict=True)
    return {
        "kappa": Estimate.from_draws(kappa, draws)._asdict(),
        "precision": agreement.precision(pooled),
        "recall": agreement.recall(pooled),
        "accuracy": agreement.accuracy(pooled),
        "micro_f1": agreement.f1(pooled),
        "macro_f1": agreement.mean(map(agreement.f1, counts)),
        "hamming_score": agreement.hamming_score(labels, verdicts),
        "mean_absolute_smd": agreement.mean(abs(smd) for smd in map(agreement.smd, counts) if smd is not None),
        "confusion": pooled._asdict(),
    }


def _resampled_kappas(study: Study, runs: list[Run]) -> np.ndarray:
    """Each method's mean kappa, on the same bootstrap samples of students, so that their differences are paired."""
    keys, writer = overall_keys(study), writers(study.rows)
    if not keys:
        return np.zeros((len(runs), 0))
    students: dict[Hashable, list[int]] = {}
    for at in study.tested:
        students.setdefault(writer[at], []).append(at)
    cells = np.array(
        [[[counted(study, run.verdicts, key, own) for key in keys] for run in runs] for own in students.values()], float
    )
    rng, even = np.random.default_rng(study.seed), np.ones(len(cells))
    # The Bayesian bootstrap gives every student some weight, so no sample loses a rare class.
    samples = np.array([np.tensordot(rng.dirichlet(even), cells, 1) for _ in range(RESAMPLES)])
    with np.errstate(invalid="ignore"):
        return np.nan_to_num(agreement.kappas(samples)).mean(axis=2).T


def _sentences(study: Study, run: Run, key: str) -> Confusion:
    labels: list[int | None] = []
    verdicts: list[int | None] = []
    for at in study.tested:
        row = study.rows[at]
        labels += sentence_labels(split(row.text, study.problem.language), row.labels[key], row.spans.get(key))
        verdicts += [each[key].present if key in each else None for each in run.by_sentence[at]]
    return confusion(labels, verdicts)


def _raters(study: Study) -> list[Figures]:
    """Each other rater against the labels, on the tested answers that both coded."""
    rows, raters = [study.rows[at] for at in study.tested], []
    for name in dict.fromkeys(name for row in rows for name in row.raters):
        theirs = {key: [row.raters.get(name, {}).get(key) for row in rows] for key in study.keys}
        concepts = {key: _concept(confusion(study.labels(key, study.tested), theirs[key])) for key in study.keys}
        kappas = [concepts[key].get("kappa", {}).get("value") for key in overall_keys(study)]
        # A mean over fewer concepts than the methods' could not be set beside theirs.
        raters.append(
            {"rater": name, "kappa": None if None in kappas else agreement.mean(kappas), "concepts": concepts}
        )
    return raters
