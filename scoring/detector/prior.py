"""The log-odds that the rubric alone gives, before any label."""

import json
from pathlib import Path

import numpy as np

from scoring.detector.rubric import Match
from scoring.problem import Problem

CONSTANTS_FILE = Path(__file__).with_name("constants.json")
CONSTANTS: dict[str, list[float]] = json.loads(CONSTANTS_FILE.read_text("utf-8"))
"""Written by benchmarks/fit_constants.py. Each list has a weight per measure, and then the intercept."""

BY_EXAMPLES = ("no_examples", "one_example", "several_examples")

CONCEPT_LEAD, CONCEPT_DOUBT = 0.0, 8.0
MISCONCEPTION_LEAD, MISCONCEPTION_DOUBT = 0.1, 15.0
"""How far a sentence must lead the idea's rivals, and the log-odds that it loses for each unit that it falls short."""

REJECTED = 6.0


class Prior:
    def __init__(self, problem: Problem) -> None:
        kinds = [BY_EXAMPLES[min(len(idea.examples), 2)] for idea in problem.ideas]
        self.breadth, self.coverage, self.intercept = np.array([CONSTANTS[kind] for kind in kinds]).reshape(-1, 3).T
        self.mistaken = np.arange(len(kinds)) >= len(problem.concepts)
        self.references = np.array(CONSTANTS["references"]) * bool(problem.references)

    def of_ideas(self, match: Match, rejected: np.ndarray) -> np.ndarray:
        """A row for each sentence as the evidence, and a column for each idea."""
        # A misconception must be in one sentence, since a correct strategy has all its words somewhere.
        breadth = np.where(self.mistaken, match.breadth[:-1], match.breadth[-1])
        odds = self.breadth * breadth + self.coverage * match.coverage + self.intercept
        of_concept = CONCEPT_DOUBT * (CONCEPT_LEAD - match.lead).clip(0)
        of_misconception = (
            MISCONCEPTION_DOUBT * (MISCONCEPTION_LEAD - match.lead).clip(0) + REJECTED * rejected[:, None]
        )
        return odds - np.where(self.mistaken, of_misconception, of_concept)

    def of_correctness(self, measures: np.ndarray) -> float:
        return float(self.references @ [*measures, 1])
