"""How closely a strategy matches what the instructor wrote, word by word."""

from dataclasses import dataclass

import numpy as np

from scoring.detector.reading import Passage, pack, read, read_whole, unit, unpack
from scoring.problem import Problem

DENIED = 0.3
"""What is left of a word that the student denies, where the example affirms it."""

UNDENIED = 0.7
"""What is left of a word that the student affirms, where the example says that it is absent."""


@dataclass(frozen=True)
class Match:
    """One passage against the rubric. Each array has a row per sentence, unless it says otherwise."""

    words: np.ndarray
    """A row per word: its vector, less what the whole problem has in common."""
    found: np.ndarray
    """For each word of the rubric, how well the sentence's nearest word matches it."""
    coverage: np.ndarray
    """For each idea, the share of its best-covered example that the sentence has."""
    breadth: np.ndarray
    """For each idea, how much of all its examples the sentence has. The last row is for the whole passage."""
    lead: np.ndarray
    """For each idea, how much more the sentence is like one of its examples than like any of its rivals."""


class Rubric:
    """Its items are the examples, descriptions, non-examples, sentences of references, and last the statement."""

    def __init__(self, problem: Problem) -> None:
        language, ideas = problem.language, problem.ideas
        items: list[Passage] = []
        roles: list[tuple[str, int]] = []
        for place, idea in enumerate(ideas):
            for role, texts in (
                ("example", idea.examples),
                ("description", [idea.description]),
                ("not", idea.non_examples),
            ):
                items += [read_whole(text, language) for text in texts]
                roles += [(role, place)] * len(texts)
        for reference in problem.references if problem.misconceptions else ():
            items += [Passage([sentence]) for sentence in read(reference, language).values()]
        items.append(read_whole(problem.statement, language))
        roles += [("reference", -1)] * (len(items) - len(roles) - 1) + [("statement", -1)]

        role, owner = (np.array(column) for column in zip(*roles, strict=True))
        owned = owner == np.arange(len(ideas))[:, None]
        self.own = owned & (role != "not")
        """For each idea, which items say what it is."""
        self.rivals = owned & (role == "not")
        """For each idea, which items say what it is not. For a misconception that is all correct text too."""
        concepts = len(problem.concepts)
        self.rivals[concepts:] |= self.own[:concepts].any(axis=0) | np.isin(role, ["reference", "statement"])

        sizes = np.array([len(item.stems) for item in items])
        self.starts = np.cumsum(sizes) - sizes
        item_of = np.repeat(np.arange(len(items)), sizes)
        self.words_of = self.own[:, item_of]
        vectors = np.concatenate([item.vectors for item in items])
        stated = items[-1].vectors.mean(axis=0)
        self.centre = 0.4 * stated + 0.6 * (vectors[self.words_of.any(axis=0)].mean(axis=0) if ideas else stated)
        """What all text on this problem has in common. Without it, any two sentences on the topic look alike."""
        vectors = unit(vectors - self.centre)
        self.packed = pack(vectors)
        self.directions = unit(self.words_of.astype(np.float32) @ vectors)
        self.negative = np.concatenate([item.negative for item in items])
        self.affirmed = np.array([not item.negative.any() for item in items])[item_of]

        weights = np.concatenate([item.weights for item in items])
        self.plain_weights = weights / np.add.reduceat(weights, self.starts)[item_of]
        weights = weights * self._distinctness(vectors, [stem for item in items for stem in item.stems], item_of)
        self.weights = (weights / np.add.reduceat(weights, self.starts)[item_of]).astype(np.float32)

        self.breadth_weights = (self.own / self.own.sum(axis=1, keepdims=True)).T.astype(np.float32)
        # Examples that show different routes have little of each other, and no more can be asked of a student.
        says = self.own.any(axis=0)
        breadths = [self.match(item).breadth[-1] for item, used in zip(items, says, strict=True) if used]
        self.breadth_weights /= (np.array(breadths) * self.breadth_weights[says]).sum(axis=0).clip(0.1)

    def match(self, passage: Passage) -> Match:
        words = unit(passage.vectors - self.centre)
        alike = words @ unpack(self.packed).T
        alike[np.ix_(passage.denied, self.affirmed)] *= DENIED
        alike[np.ix_(~passage.negative, self.negative)] *= UNDENIED
        found = _softened(np.maximum.reduceat(alike, passage.starts))
        covered = np.add.reduceat(np.vstack([found, found.max(axis=0)]) * self.weights, self.starts, axis=1)

        explained = _softened(np.maximum.reduceat(alike, self.starts, axis=1)) * passage.weights[:, None]
        precision = (
            np.add.reduceat(explained, passage.starts) / np.add.reduceat(passage.weights, passage.starts)[:, None]
        )
        likeness = (precision + np.add.reduceat(found * self.plain_weights, self.starts, axis=1)) / 2
        lead = _best(likeness, self.own) - _best(likeness, self.rivals)
        return Match(words, found, _best(covered[:-1], self.own), covered @ self.breadth_weights, lead)

    def _distinctness(self, vectors: np.ndarray, stems: list[str], item_of: np.ndarray) -> np.ndarray:
        """A word counts for more if its idea's other examples have it, and for less if the statement or other ideas do."""
        _, stem = np.unique(stems, return_inverse=True)
        alike = np.maximum(vectors @ vectors.T, stem[:, None] == stem)
        in_item = np.clip(2 * np.maximum.reduceat(alike, self.starts, axis=1) - 0.8, 0, 1)
        mine = self.words_of.T
        siblings = (mine @ self.own) & (item_of[:, None] != np.arange(len(self.starts)))
        shared = (in_item * siblings).sum(axis=1) / siblings.sum(axis=1).clip(1)
        elsewhere = (_best(in_item, self.own) * ~mine).sum(axis=1) + in_item[:, -1]
        return (0.5 + shared) / (1 + elsewhere)


def _softened(cosines: np.ndarray) -> np.ndarray:
    """Gives a related word nearer the credit of the same word."""
    return np.copysign(np.abs(cosines) ** 0.7, cosines)


def _best(by_item: np.ndarray, chosen: np.ndarray) -> np.ndarray:
    """For each row and idea, the largest value among that idea's chosen items, and at least 0."""
    return (by_item[:, None, :] * chosen).max(axis=2)
