"""Patterns across a class's drafts. These run in the background, and give plain data for `Analysis.findings`."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import prod
from typing import Any

from django.db.models import QuerySet

from feedback.models import Draft, Work
from feedback.models.work import StoredVerdicts
from feedback.summaries.tally import PROBABILITY, Count, Tally, count, has, key_concepts
from scoring.assessment import FOUND
from scoring.problem import Problem

LEAST_SUPPORT = 0.05
MOST_CONCEPTS_COMBINED = 12
"""Only the most missed are combined, because the number of combinations grows with the cube of this."""
MOST_COMBINATIONS = 6


def missed_together(problem: Problem, tally: Tally) -> list[dict[str, Any]]:
    """The commonest pairs and triples of key concepts that one first draft lacks."""
    import pandas as pd  # With mlxtend this takes a third of a second, which no request should wait for.
    from mlxtend.frequent_patterns import apriori

    keys = [concept.id for concept in key_concepts(problem)]
    found = [[has(writer.first, key) for key in keys] for writer in tally.writers]
    missed = ~pd.DataFrame([row for row in found if None not in row], columns=keys, dtype=bool)
    if missed.empty:
        return []
    rates = missed.mean().nlargest(MOST_CONCEPTS_COMBINED)
    sets = apriori(missed[rates.index], min_support=LEAST_SUPPORT, use_colnames=True, max_len=3)
    combinations: list[dict[str, Any]] = [
        {
            "concepts": [key for key in keys if key in concepts],
            "missed": Count(round(support * len(missed)), len(missed)),
            "by_chance": float(prod(rates[key] for key in concepts)),
        }
        for support, concepts in zip(sets["support"], sets["itemsets"], strict=True)
        if len(concepts) > 1
    ]
    return sorted(combinations, key=lambda each: (-each["missed"].some, each["concepts"]))[:MOST_COMBINATIONS]


def right_answers(problem: Problem, works: QuerySet[Work]) -> list[dict[str, Any]]:
    """By the last draft before the answer. A later one may have been written with the key in sight."""
    rows = list(works.filter(answer__draft__isnull=False).values_list("answer__correct", "answer__draft__verdicts"))
    outcomes = []
    for idea in problem.ideas:
        right = count((verdicts for correct, verdicts in rows if correct), idea.id)
        wrong = count((verdicts for correct, verdicts in rows if not correct), idea.id)
        having = Count(right.some, right.some + wrong.some)
        lacking = Count(right.total - right.some, right.total + wrong.total - having.total)
        if having.total or lacking.total:
            outcomes.append({"idea": idea.id, "having": having, "lacking": lacking})
    return outcomes


@dataclass
class _Hinted:
    """The students who were shown one hint."""

    shown: set[int] = field(default_factory=set)
    disputed: set[int] = field(default_factory=set)
    revised: set[int] = field(default_factory=set)
    fixed: set[int] = field(default_factory=set)


def hint_effects(problem: Problem, works: QuerySet[Work]) -> list[dict[str, Any]]:
    """For each hint as it is worded now, how often the very next draft no longer called for it."""
    ladders = {(idea.id, text): rung for idea in problem.ideas for rung, text in enumerate(idea.hints or [""])}
    misconceptions = {idea.id for idea in problem.misconceptions}
    hinted: dict[tuple[str, str], _Hinted] = defaultdict(_Hinted)

    def calls_for(key: str, verdicts: StoredVerdicts) -> bool | None:
        return (verdicts[key][PROBABILITY] >= FOUND) == (key in misconceptions) if key in verdicts else None

    drafts = Draft.objects.filter(work__in=works).order_by("work_id", "number")
    for work, rows in groupby(drafts.values_list("work_id", "hints", "verdicts").iterator(), key=lambda row: row[0]):
        theirs: list[tuple[int, list[Any], StoredVerdicts]] = [*rows, (work, [], {})]
        for (_, hints, verdicts), (_, _, following) in pairwise(theirs):
            for place, hint in enumerate(hints, 1):
                if not hint:
                    continue
                key = hint["concept"]
                students = hinted[key, hint["text"]]
                students.shown.add(work)
                if place < len(hints):
                    students.disputed.add(work)
                # A detector that has since learnt more may see that the hint was never needed, and so fixed nothing.
                elif calls_for(key, verdicts) and key in following:
                    students.revised.add(work)
                    if not calls_for(key, following):
                        students.fixed.add(work)
    return [
        {
            "idea": key,
            "rung": rung,
            "text": text,
            "shown": len(students.shown),
            "disputed": len(students.disputed),
            "fixed": Count(len(students.fixed), len(students.revised)),
        }
        for (key, text), rung in ladders.items()
        if (students := hinted[key, text]).shown
    ]
