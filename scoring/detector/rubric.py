"""How closely a strategy matches what the instructor wrote, word by word."""

from dataclasses import dataclass

import numpy as np

from scoring.detector.reading import Passage, pack, read, read_whole, unit, unpack
from scoring.problem import Problem

STATEMENT_IN_CENTRE = 0.4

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
    """For each idea, how much of all its examples the sentence has. An extra last row is for the whole passage."""
    lead: np.ndarray
    """For each idea, how much more the sentence is like one of its examples than like any of its rivals."""


class Rubric:
    """Its items are the examples, descriptions, non-examples, sentences of references, and last the statement."""

    def __init__(self, problem: Problem) -> None:
        items, self.own, non_examples = _items(problem)
        concepts = len(problem.concepts)
        self.rivals = non_examples.copy()
        """For each idea, which items say what it is not. For a misconception that is all correct text too."""
        self.rivals[concepts:] |= self.own[:concepts].any(axis=0) | ~(self.own | non_examples).any(axis=0)

        whole = Passage([sentence for item in items for sentence in item.sentences])
        sizes = [len(item.stems) for item in items]
        self.starts = np.cumsum(sizes) - sizes
        self.words_of = np.repeat(self.own, sizes, axis=1)
        self.negative = whole.negative
        self.affirmed = np.repeat([not item.negative.any() for item in items], sizes)

        says = self.words_of.any(axis=0)
        self.centre = centre(whole.vectors[says] if says.any() else items[-1].vectors, items[-1])
        vectors = unit(whole.vectors - self.centre)
        self.packed = pack(vectors)
        self.directions = unit(self.words_of.astype(np.float32) @ vectors)

        in_item = self._presence(vectors, whole.stems)
        siblings = self.words_of.T @ self.own & ~np.repeat(np.eye(len(items), dtype=bool), sizes, axis=0)
        in_siblings = (in_item * siblings).sum(axis=1) / siblings.sum(axis=1).clip(1, 2)
        # A concept is told from its non-examples and from other concepts, and a misconception from every other idea.
        mine = self.words_of.T
        in_others = _best(in_item, self.own) * ~mine
        in_others[mine[:, :concepts].any(axis=1), concepts:] = 0
        # "There is friction" as a non-example is no reason to think less of the word in "there is no friction".
        same_way = whole.negative[:, None] == [item.negative.any() for item in items]
        in_non_examples = (_best(in_item * same_way, non_examples) * mine)[:, :concepts]
        elsewhere = in_others.sum(axis=1) + in_non_examples.sum(axis=1) + in_item[:, -1]
        self.plain_weights = shares(whole.weights, self.starts)
        self.weights = shares(whole.weights * (0.5 + in_siblings) / (1 + elsewhere), self.starts)
        """A word counts for more if its idea's other examples have it, and for less if it is found elsewhere too."""

        self.breadth_weights = (self.own / self.own.sum(axis=1, keepdims=True)).T.astype(np.float32)
        # Examples that show different routes have little of each other, and no more can be asked of a student.
        found = _softened(np.maximum.reduceat(self._alike(whole, vectors), self.starts))
        breadths = np.add.reduceat(found * self.weights, self.starts, axis=1) @ self.breadth_weights
        self.breadth_weights /= (breadths * self.breadth_weights).sum(axis=0).clip(0.1)

    def match(self, passage: Passage) -> Match:
        words = unit(passage.vectors - self.centre)
        alike = self._alike(passage, words)
        found = _softened(np.maximum.reduceat(alike, passage.starts))
        covered = np.add.reduceat(np.vstack([found, found.max(axis=0)]) * self.weights, self.starts, axis=1)

        # Likeness goes both ways, so that a sentence which names a law and then applies it is unlike a bare naming.
        explained = _softened(np.maximum.reduceat(alike, self.starts, axis=1))
        in_item = np.add.reduceat(explained * shares(passage.weights, passage.starts)[:, None], passage.starts)
        likeness = (in_item + np.add.reduceat(found * self.plain_weights, self.starts, axis=1)) / 2
        lead = _best(likeness, self.own) - _best(likeness, self.rivals)
        return Match(words, found, _best(covered[:-1], self.own), covered @ self.breadth_weights, lead)

    def _alike(self, passage: Passage, words: np.ndarray) -> np.ndarray:
        alike = words @ unpack(self.packed).T
        alike[passage.denied] *= ~self.affirmed
        alike[~passage.negative] *= np.where(self.negative, np.float32(UNDENIED), np.float32(1))
        return alike

    def _presence(self, vectors: np.ndarray, stems: list[str]) -> np.ndarray:
        """For each word of the rubric and each item, whether the item has that word or one like it, from 0 to 1."""
        _, stem = np.unique(stems, return_inverse=True)
        alike = np.maximum(vectors @ vectors.T, stem[:, None] == stem)
        return presence(np.maximum.reduceat(alike, self.starts, axis=1))


def centre(rubric_words: np.ndarray, statement: Passage) -> np.ndarray:
    """What all text on a problem has in common. Unless it is taken away, any two sentences on the topic look alike."""
    stated = statement.vectors.mean(axis=0)
    return STATEMENT_IN_CENTRE * stated + (1 - STATEMENT_IN_CENTRE) * rubric_words.mean(axis=0)


def presence(cosines: np.ndarray) -> np.ndarray:
    """0 up to a cosine of 0.4, and 1 from 0.9."""
    return np.clip(2 * cosines - 0.8, 0, 1)


def shares(weights: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Scaled so that each run of weights sums to 1."""
    sizes = np.diff(starts, append=len(weights))
    return (weights / np.repeat(np.add.reduceat(weights, starts), sizes)).astype(np.float32)


def _items(problem: Problem) -> tuple[list[Passage], np.ndarray, np.ndarray]:
    """The items, and for each idea which of them say what it is, and which are its non-examples."""
    texts = [
        (text, place, wanted)
        for place, idea in enumerate(problem.ideas)
        for wanted, group in ((True, (*idea.examples, idea.description)), (False, idea.non_examples))
        for text in group
    ]
    items = [read_whole(text, problem.language) for text, _, _ in texts]
    for reference in problem.references if problem.misconceptions else ():
        items += [Passage([sentence]) for sentence in read(reference, problem.language)]
    items.append(read_whole(problem.statement, problem.language))
    own, non_examples = np.zeros((2, len(problem.ideas), len(items)), bool)
    for at, (_, place, wanted) in enumerate(texts):
        (own if wanted else non_examples)[place, at] = True
    return items, own, non_examples


def _softened(cosines: np.ndarray) -> np.ndarray:
    """Gives a related word nearer the credit of the same word."""
    return np.copysign(np.abs(cosines) ** 0.7, cosines)


def _best(by_item: np.ndarray, chosen: np.ndarray) -> np.ndarray:
    """For each row and idea, the largest value among that idea's chosen items, and at least 0."""
    return (by_item[:, None, :] * chosen).max(axis=2)
