"""Fits the detector's few constants on answers that people labelled, and measures each set left out of its own fit.

    python benchmarks/fit_constants.py DATA [--write]

DATA holds `concepts/SET/{problem.json,responses.csv}` and `correctness/SET/{questions.json,responses.csv}`.
"""

import argparse
import csv
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import cohen_kappa_score, f1_score
from sklearn.preprocessing import StandardScaler

from scoring import Problem
from scoring.assessment import FOUND
from scoring.detector.prior import BY_EXAMPLES, CONSTANTS_FILE
from scoring.detector.reading import read_whole
from scoring.detector.references import References
from scoring.detector.rubric import Rubric

SMALL_SET = 45
"""A set with fewer answers has half the weight in a fit, and stays out of the mean."""

FOUND_PRECISION = 0.85


@dataclass(frozen=True)
class Column:
    """One concept's answers, or one split's: what was measured of each, and its label."""

    measures: np.ndarray
    labels: np.ndarray


Sets = dict[str, list[Column]]


def answers(folder: Path) -> list[dict[str, str]]:
    with (folder / "responses.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def concept_columns(folder: Path, most_examples: int | None) -> list[Column]:
    """Only concepts with enough of both classes for kappa to mean something."""
    data, rows = json.loads((folder / "problem.json").read_bytes()), answers(folder)
    concepts = [{**concept, "examples": concept["examples"][:most_examples]} for concept in data["concepts"]]
    problem = Problem.from_dict({**data, "concepts": concepts})
    rubric = Rubric(problem)
    matches = [rubric.match(read_whole(row["text"], problem.language)) for row in rows]
    measures = np.array([[match.breadth[-1], match.coverage.max(axis=0)] for match in matches])
    columns = []
    for at, concept in enumerate(problem.concepts):
        labels = np.array([int(row[concept.id]) for row in rows])
        rarer = min(labels.sum(), len(labels) - labels.sum())
        if rarer >= 20 or rarer >= max(6, 0.1 * len(labels)):
            columns.append(Column(measures[:, :, at], labels))
    return columns


def correctness_columns(folder: Path) -> dict[str, Column]:
    questions = json.loads((folder / "questions.json").read_bytes())
    if any(question["language"] != "en" for question in questions):
        return {}  # Another encoder's similarities have another scale.
    fields = ("language", "statement", "references")
    problems = {
        each["id"]: Problem.from_dict({"title": "-"} | {key: each[key] for key in fields}) for each in questions
    }
    references = {name: References(problem) for name, problem in problems.items()}
    splits: dict[str, list[list[float]]] = {}
    for row in answers(folder):
        passage, model = read_whole(row["text"], problems[row["question"]].language), references[row["question"]]
        splits.setdefault(row["split"], []).append([*model.measures(passage), int(row["correct"])])
    return {name: Column(np.array(rows)[:, :-1], np.array(rows)[:, -1]) for name, rows in splits.items()}


def fit(sets: Sets, favour_rare: float) -> np.ndarray:
    """Each set has the same say. A rare class may have more than its share, because kappa rewards finding it."""
    weights = []
    for columns in sets.values():
        for column in columns:
            rarity = np.where(column.labels, column.labels.mean(), 1 - column.labels.mean()) ** -favour_rare
            weights.append(rarity / rarity.sum() / len(columns) / (1 if is_large(columns) else 2))
    every = [column for columns in sets.values() for column in columns]
    measures, weight = np.vstack([column.measures for column in every]), np.concatenate(weights)
    scaler = StandardScaler().fit(measures, sample_weight=weight)
    labels = np.concatenate([column.labels for column in every])
    model = LogisticRegression(C=300).fit(scaler.transform(measures), labels, sample_weight=weight / weight.sum())
    slopes = model.coef_[0] / scaler.scale_
    return np.append(slopes, model.intercept_[0] - slopes @ scaler.mean_)


def fit_concepts(sets: Sets) -> np.ndarray:
    """Scaled, which moves no yes or no, so that "found" is said as often as it can be while it is right enough."""
    constants = fit(sets, favour_rare=0.5)
    large = list(filter(is_large, sets.values()))
    for scale in np.arange(2.5, 0.5, -0.05):
        if np.mean([found(scale * constants, columns)[0] for columns in large]) >= FOUND_PRECISION:
            return scale * constants
    return constants


def is_large(columns: list[Column]) -> bool:
    return len(columns[0].labels) >= SMALL_SET


def odds(constants: np.ndarray, column: Column) -> np.ndarray:
    return column.measures @ constants[:-1] + constants[-1]


def found(constants: np.ndarray, columns: list[Column]) -> tuple[float, float]:
    """How often "found" is right, and how much of what is there it finds."""
    labels = np.concatenate([column.labels for column in columns])
    told = labels[np.concatenate([odds(constants, column) for column in columns]) >= logit(FOUND)]
    return told.sum() / max(1, len(told)), told.sum() / labels.sum()


def without(sets: Sets, name: str) -> Sets:
    return {other: columns for other, columns in sets.items() if other != name}


def concept_constants(data: Path, kind: str, most_examples: int | None) -> np.ndarray:
    sets = {folder.name: concept_columns(folder, most_examples) for folder in sorted((data / "concepts").iterdir())}
    print(f"\nConcepts with {kind.replace('_', ' ')}, each set left out: kappa, then precision and recall of 'found'")
    counted = []
    for name, columns in sets.items():
        constants = fit_concepts(without(sets, name))
        kappa = np.mean([cohen_kappa_score(column.labels, odds(constants, column) >= 0) for column in columns])
        figures = [kappa, *found(constants, columns)]
        print(f"  {name:22}", *(f"{figure:.3f}" for figure in figures))
        if is_large(columns):
            counted.append(figures)
    print(f"  {'mean':22}", *(f"{figure:.3f}" for figure in np.mean(counted, axis=0)))
    return fit_concepts(sets)


def reference_constants(data: Path) -> np.ndarray:
    """Fitted on the training splits alone."""
    every = {folder.name: correctness_columns(folder) for folder in sorted((data / "correctness").iterdir())}
    splits = {name: columns for name, columns in every.items() if columns}
    sets = {name: [columns["train"]] for name, columns in splits.items()}
    print("\nCorrectness from references alone: weighted F1 with the set's training split in the fit, and left out")
    for name, columns in splits.items():
        for part in sorted(columns.keys() - {"train", "unseen_answers"}):
            guesses = (odds(fit(used, favour_rare=0), columns[part]) >= 0 for used in (sets, without(sets, name)))
            scores = (f1_score(columns[part].labels, guess, average="weighted") for guess in guesses)
            print(f"  {name:12} {part:17}", *(f"{score:.3f}" for score in scores))
    return fit(sets, favour_rare=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true", help=f"replace {CONSTANTS_FILE.name}")
    arguments = parser.parse_args()
    fitted = {
        kind: concept_constants(arguments.data, kind, most)
        for kind, most in zip(BY_EXAMPLES, (0, 1, None), strict=True)
    }
    fitted["references"] = reference_constants(arguments.data)
    lines = [f'  "{name}": {constants.round(2).tolist()}' for name, constants in fitted.items()]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    print(text)
    if arguments.write:
        CONSTANTS_FILE.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
