"""How much of the model strategies an answer has, which is all there is to say of its correctness without labels."""

import numpy as np

from scoring.detector.reading import Passage, pack, read_whole, unit, unpack, within
from scoring.detector.rubric import MOST_OF_REFERENCES, centre, presence, shares
from scoring.problem import Problem

STATED = 0.2
"""The weight left to a word that is in the problem's statement, since wrong answers repeat those too."""


class References:
    def __init__(self, problem: Problem) -> None:
        items = [read_whole(text, problem.language) for text in within(problem.references, MOST_OF_REFERENCES) or [""]]
        statement = read_whole(problem.statement, problem.language)
        whole = Passage([sentence for item in items for sentence in item.sentences])
        sizes = np.array([len(item.stems) for item in items])
        self.starts = np.cumsum(sizes) - sizes
        self.packed = pack(whole.vectors)
        self.stems = whole.stems

        common = centre(whole.vectors, statement)
        alike = (unit(whole.vectors - common) @ unit(statement.vectors - common).T).max(axis=1)
        stated = np.maximum(presence(alike), np.isin(whole.stems, statement.stems))
        self.weights = shares(whole.weights / (1 + (1 / STATED - 1) * stated), self.starts)

    def measures(self, passage: Passage) -> np.ndarray:
        """The share of their meaning that the passage has, and the share of the nearest one's wording."""
        found = (passage.vectors @ unpack(self.packed).T).max(axis=0)
        used = set(passage.stems)
        meaning = np.add.reduceat(found * self.weights, self.starts).mean()
        wording = np.add.reduceat([stem in used for stem in self.stems] * self.weights, self.starts).max()
        return np.array([meaning, wording])
