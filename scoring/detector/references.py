"""How much of the model strategies an answer has, which is all there is to say of its correctness without labels."""

import numpy as np

from scoring.detector.reading import Passage, pack, read_whole, unit, unpack
from scoring.problem import Problem

STATED = 0.2
"""The weight left to a word that is in the problem's statement, since wrong answers repeat those too."""


class References:
    def __init__(self, problem: Problem) -> None:
        items = [read_whole(text, problem.language) for text in problem.references or [""]]
        statement = read_whole(problem.statement, problem.language)
        whole = Passage([sentence for item in items for sentence in item.sentences])
        sizes = np.array([len(item.stems) for item in items])
        self.starts = np.cumsum(sizes) - sizes
        self.packed = pack(whole.vectors)
        self.stems = whole.stems
        self.length = float(np.log(sizes.mean()))

        centre = 0.6 * whole.vectors.mean(axis=0) + 0.4 * statement.vectors.mean(axis=0)
        alike = (unit(whole.vectors - centre) @ unit(statement.vectors - centre).T).max(axis=1)
        stated = np.maximum(np.clip(2 * alike - 0.8, 0, 1), np.isin(whole.stems, statement.stems))
        weights = whole.weights / (1 + (1 / STATED - 1) * stated)
        self.weights = weights / np.repeat(np.add.reduceat(weights, self.starts), sizes)

    def found(self, passage: Passage) -> np.ndarray:
        """For each word of the references, how well the passage's nearest word matches it."""
        return (passage.vectors @ unpack(self.packed).T).max(axis=0)

    def measures(self, passage: Passage, found: np.ndarray) -> np.ndarray:
        """The share of their meaning and of their wording, and their length: a long one is never covered fully."""
        used = set(passage.stems)
        meaning = np.add.reduceat(found * self.weights, self.starts).mean()
        wording = np.add.reduceat([stem in used for stem in self.stems] * self.weights, self.starts).max()
        return np.array([meaning, wording, self.length])
