"""The log-odds that the rubric alone gives, before any label."""

import json
from pathlib import Path

import numpy as np
from scipy.special import expit, logit

from scoring.assessment import FOUND
from scoring.detector.rubric import Match
from scoring.problem import Problem

CONSTANTS_FILE = Path(__file__).with_name("constants.json")
CONSTANTS: dict[str, list[float]] = json.loads(CONSTANTS_FILE.read_text("utf-8"))
"""Written by benchmarks/fit_constants.py. Each list has a weight per measure, and then the intercept."""

BY_EXAMPLES = ("no_examples", "one_example", "several_examples")

CONCEPT_LEAD, CONCEPT_DOUBT = 0.05, 15.0
MISCONCEPTION_LEAD, MISCONCEPTION_DOUBT = 0.15, 15.0
"""How far a sentence must lead the idea's rivals, and the log-odds that it loses for each unit that it falls short."""

REJECTED = 6.0
"""The log-odds that a misconception loses in a sentence that rejects it."""

SHORT_OF_FOUND = float(logit(FOUND)) / 2

SETTLED_STEEPNESS = 5.0
"""The log-odds between no match and a full one, once there are many labels."""


class Prior:
    def __init__(self, problem: Problem) -> None:
        kinds = [BY_EXAMPLES[min(len(idea.examples), 2)] for idea in problem.ideas]
        self.breadth, self.coverage, self.intercept = np.array([CONSTANTS[kind] for kind in kinds]).reshape(-1, 3).T
        self.mistaken = np.arange(len(kinds)) >= len(problem.concepts)
        self.required = np.array([not idea.optional for idea in problem.ideas], bool) & ~self.mistaken
        self.references = np.array(CONSTANTS["references"]) * bool(problem.references)

    def of_ideas(self, match: Match, rejected: np.ndarray, enumerating: np.ndarray) -> np.ndarray:
        """A row for each sentence as the evidence, and a column for each idea."""
        # A misconception must be in one sentence, since a correct strategy has all its words somewhere.
        breadth = np.where(self.mistaken, match.breadth[:-1], match.breadth[-1])
        odds = self.breadth * breadth + self.coverage * match.coverage + self.intercept
        of_concept = CONCEPT_DOUBT * (CONCEPT_LEAD - match.lead).clip(0)
        of_misconception = (
            MISCONCEPTION_DOUBT * (MISCONCEPTION_LEAD - match.lead).clip(0) + REJECTED * rejected[:, None]
        )
        odds -= np.where(self.mistaken, of_misconception, of_concept)
        # A sentence that holds a misconception has a concept's words too, and must not be shown as a good one.
        misled = (odds[:, self.mistaken] >= logit(FOUND)).any(axis=1)
        return np.where(np.outer(misled | enumerating, ~self.mistaken), odds.clip(max=SHORT_OF_FOUND), odds)

    def of_mentions(self, match: Match, of_ideas: np.ndarray) -> np.ndarray:
        """What each concept lost to denials and other doubts, in log-odds: the whole text, then each sentence."""
        odds = self.breadth * match.mentioned_breadth[-1] + self.coverage * match.mentioned_coverage + self.intercept
        return np.vstack([odds.max(axis=0) - of_ideas.max(axis=0), odds - of_ideas]) * ~self.mistaken

    def trust(self, at: int, labels: int) -> float:
        """What the prior is multiplied by. It has to be bold while it is alone, and gives way as labels come."""
        steepness = np.append(self.breadth + self.coverage, self.references[:-1].sum())[at]
        least = SETTLED_STEEPNESS / max(steepness, SETTLED_STEEPNESS)
        return float(least + (1 - least) * np.exp(-labels / 5))

    def of_correctness(self, of_references: np.ndarray, of_ideas: np.ndarray) -> float:
        """From the references and, with an equal say, from having the required concepts and no misconception."""
        odds = self.references @ [*of_references, 1]
        if not (self.required.any() and self.references.any()):
            return float(odds)
        chances = expit(of_ideas.max(axis=0))
        complete = chances[self.required].mean() * (1 - chances[self.mistaken].max(initial=0))
        return float(odds + logit(np.clip(complete, 0.02, 0.98))) / 2
