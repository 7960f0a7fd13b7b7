"""Which answers train and which test."""

import random
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scoring.problem import Problem
from scoring.tables import Row


class StudyError(ValueError):
    """The answers cannot be split as asked."""


class Fold(NamedTuple):
    """Places in the study's rows. Unlabelled answers are never tested, but a method may learn from their text."""

    train: list[int]
    test: list[int]


@dataclass(frozen=True)
class Study:
    problem: Problem
    rows: list[Row]
    folds: list[Fold]
    design: str
    """How the answers were split, in words."""
    seed: int = 0

    @cached_property
    def tested(self) -> list[int]:
        return sorted(at for fold in self.folds for at in fold.test)

    @cached_property
    def keys(self) -> list[str]:
        """Every concept and misconception, and `correct` if it is labelled."""
        correct = any(self.rows[at].labels.get("correct") is not None for at in self.tested)
        return [idea.id for idea in self.problem.ideas] + ["correct"] * correct

    @cached_property
    def marked_keys(self) -> list[str]:
        return [key for key in self.keys if any(key in self.rows[at].spans for at in self.tested)]

    def labels(self, key: str, places: Sequence[int]) -> list[int | None]:
        return [self.rows[at].labels.get(key) for at in places]


def is_labelled(row: Row) -> bool:
    return any(label is not None for label in row.labels.values())


def writers(rows: list[Row]) -> list[Hashable]:
    """An answer with no `student` is taken to be its writer's only one, though a table may repeat it."""
    return [row.student or (row.id, row.text) for row in rows]


def cross_validation(problem: Problem, rows: list[Row], count: int, seed: int) -> Study:
    writer = writers(rows)
    students = list(dict.fromkeys(writer[at] for at, row in enumerate(rows) if is_labelled(row)))
    if len(students) < 2:
        raise StudyError(f"Cross-validation needs labelled answers from two students or more, not {len(students)}.")
    random.Random(seed).shuffle(students)
    count = min(count, len(students))
    folds = []
    for held in (set(students[nth::count]) for nth in range(count)):
        train = [at for at in range(len(rows)) if writer[at] not in held]
        folds.append(Fold(train, [at for at, row in enumerate(rows) if writer[at] in held and is_labelled(row)]))
    return Study(problem, rows, folds, f"{count}-fold cross-validation, each student's answers in one fold", seed)


def held_out_groups(problem: Problem, rows: list[Row], groups: Sequence[str], seed: int) -> Study:
    known = sorted({row.group for row in rows} - {""})
    if missing := [group for group in groups if group not in known]:
        choice = (
            f"The groups are: {', '.join(known[:30])}." if known else "The table has no `group` column, or it is empty."
        )
        raise StudyError(f"No answer is in the group '{missing[0]}'. {choice}")
    test = [at for at, row in enumerate(rows) if row.group in groups and is_labelled(row)]
    writer = writers(rows)
    held = {writer[at] for at in test}
    train = [at for at, row in enumerate(rows) if row.group not in groups and writer[at] not in held]
    return _one_split(
        problem, rows, Fold(train, test), f"tested on {', '.join(groups)}, trained on other students", seed
    )


def second_table(problem: Problem, train: list[Row], test: list[Row], seed: int) -> Study:
    """Two semesters may use the same student numbers for different people, so only a repeated answer is left out."""
    test = list(filter(is_labelled, test))
    tested: dict[str, set[str]] = {}
    for row in test:
        tested.setdefault(row.text, set()).add(row.student)

    def is_repeated(row: Row) -> bool:
        """Ids cannot tell: those of a table with no `id` column are only places in it."""
        return any(not (row.student and student) or row.student == student for student in tested.get(row.text, ()))

    kept = [row for row in train if not is_repeated(row)]
    design = "trained on one table and tested on another"
    if repeated := len(train) - len(kept):
        design += f" ({repeated} answers that are in both were not trained on)"
    fold = Fold(list(range(len(kept))), list(range(len(kept), len(kept) + len(test))))
    return _one_split(problem, kept + test, fold, design, seed)


def _one_split(problem: Problem, rows: list[Row], fold: Fold, design: str, seed: int) -> Study:
    if not fold.test:
        raise StudyError("None of the answers to be tested has a label.")
    if not any(is_labelled(rows[at]) for at in fold.train):
        raise StudyError("No labelled answer is left to train on, apart from those to be tested.")
    return Study(problem, rows, [fold], design, seed)
