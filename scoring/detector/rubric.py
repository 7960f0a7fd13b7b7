"""How closely a strategy matches what the instructor wrote, word by word."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from scoring.detector.reading import Passage, Stance, pack, read, read_whole, unit, unpack, within
from scoring.detector.words import GRAMMAR
from scoring.problem import Concept, Problem

MOST_CHARACTERS = 40_000
"""Of examples, shared between the ideas, and as many of non-examples. Building a rubric takes the square of this."""

MOST_OF_REFERENCES = 10_000
STATEMENT_IN_CENTRE = 0.4

OUT_OF_PLACE = 2.5
"""How fast a word's match with a misconception fades as their places in the two sentences differ."""

ORDER_SLACK = 0.12
"""The lead that word order may cost unpunished, since a few opening words shift every place too."""

AGREEMENT = np.array(
    # What a match is worth. Rows are the student's `Stance`, and columns the rubric's.
    [
        [1.0, 0.85, 0.7, 0.55, 0.7],
        [1.0, 1.0, 1.0, 1.0, 1.0],
        [1.0, 1.0, 1.0, 1.0, 1.0],
        [0.4, 1.0, 1.0, 1.0, 1.0],
        [0.0, 0.5, 1.0, 1.0, 1.0],
    ],
    np.float32,
)


@dataclass(frozen=True)
class Match:
    """One passage against the rubric. Each array has a row per sentence, unless it says otherwise."""

    words: np.ndarray
    """A row per word: its vector, less what the whole problem has in common."""
    coverage: np.ndarray
    """For each idea, the share of its best-covered example that the sentence has."""
    breadth: np.ndarray
    """For each idea, how much of all its examples the sentence has. An extra last row is for the whole passage."""
    lead: np.ndarray
    """For each idea, how much more the sentence is like one of its examples than like any of its rivals."""
    mentioned_coverage: np.ndarray
    mentioned_breadth: np.ndarray
    """The same two measures, were it all the same whether a word is affirmed or denied."""


class Choice:
    """Some of the rubric's items for each idea."""

    def __init__(self, chosen: np.ndarray) -> None:
        # Each idea's run starts with a column of zeros, so that no run is empty.
        _, self.columns = np.nonzero(np.column_stack([np.ones(len(chosen), bool), chosen]))
        self.starts = np.flatnonzero(self.columns == 0)

    def best(self, by_item: np.ndarray) -> np.ndarray:
        """For each row and idea, the largest value among that idea's items, and at least 0."""
        padded = np.concatenate([np.zeros((len(by_item), 1), by_item.dtype), by_item], axis=1)
        return np.maximum.reduceat(padded[:, self.columns], self.starts, axis=1)


class Rubric:
    """Its items are the descriptions, examples, non-examples, sentences of references, and last the statement."""

    def __init__(self, problem: Problem) -> None:
        items, own, non_examples = _items(problem)
        concepts = len(problem.concepts)
        rivals = non_examples.copy()
        rivals[concepts:] |= own[:concepts].any(axis=0) | ~(own | non_examples).any(axis=0)
        self.mistaken = np.arange(len(own)) >= concepts
        self.own = Choice(own)
        self.rivals = Choice(rivals)
        """What each idea is not: its non-examples, and for a misconception all correct text too."""

        self.unqualified = own[concepts:].any(axis=0) & ~np.array([item.qualifiers.any(axis=0) for item in items]).T
        """For each of a sentence's qualifiers, the items of misconceptions that lack it."""

        self.one_claim = own[concepts:].any(axis=0) & np.array([item.opens_claim.sum() == 1 for item in items])
        """The items of misconceptions that make a single claim."""

        whole = Passage([sentence for item in items for sentence in item.sentences])
        sizes = [len(item.stems) for item in items]
        self.starts = np.cumsum(sizes) - sizes
        self.positions = _positions(whole.sizes)
        words_of = np.repeat(own, sizes, axis=1)
        self.agreement = AGREEMENT[:, whole.stances]
        # A non-example is often the claim with a "not" in it, and must not hold back a student who makes the claim.
        self.agreement[Stance.AFFIRMED, ~words_of.any(axis=0)] **= 3

        self.centre = centre(whole.vectors[words_of.any(axis=0)] if own.size else items[-1].vectors, items[-1])
        vectors = unit(whole.vectors - self.centre)
        self.packed = pack(vectors)
        self.directions = unit(words_of.astype(np.float32) @ vectors)

        cosines, found = np.empty((2, len(items), len(vectors)), np.float32)
        _, stems = np.unique(whole.stems, return_inverse=True)
        for at, (item, start) in enumerate(zip(items, self.starts, strict=True)):
            part = slice(start, start + sizes[at])
            alike = vectors[part] @ vectors.T
            cosines[at] = np.maximum(alike, stems[part, None] == stems).max(axis=0)
            found[at] = _softened((alike * self.agreement[item.stances]).max(axis=0))
        self.plain_weights = shares(whole.weights, self.starts)
        telling = _telling(presence(cosines.T), items, own, non_examples, concepts)
        self.weights = shares(whole.weights * telling, self.starts)

        self.breadth_weights = (own / own.sum(axis=1, keepdims=True)).T.astype(np.float32)
        # Examples that show different routes have little of each other, and no more can be asked of a student.
        breadths = np.add.reduceat(found * self.weights, self.starts, axis=1) @ self.breadth_weights
        self.breadth_weights /= (breadths * self.breadth_weights).sum(axis=0).clip(0.1)

    def match(self, passage: Passage) -> Match:
        words = unit(passage.vectors - self.centre)
        cosines = words @ unpack(self.packed).T
        alike = cosines * self.agreement[passage.stances]
        if self.one_claim.any():
            alike *= self._within_a_claim(alike, passage)
        found = _found(alike, passage)
        mentioned = self._covered(_found(cosines, passage))

        lead = self._lead(alike, found, passage)
        if self.mistaken.any():
            # "The block's and bullet's A is B" has every word of "the bullet's A is the block's B", in another order.
            apart = np.abs(_positions(passage.sizes)[:, None] - self.positions)
            in_order = alike * (1 - OUT_OF_PLACE * apart).clip(0)
            ordered_lead = self._lead(in_order, _found(in_order, passage), passage)
            lead = np.where(self.mistaken, np.minimum(lead, ordered_lead + ORDER_SLACK), lead)
        return Match(words, *self._covered(found), lead, *mentioned)

    def _within_a_claim(self, alike: np.ndarray, passage: Passage) -> np.ndarray:
        """Which pairs of words may match. "A holds here, and B there" must not be taken for "A holds there"."""
        starts = np.flatnonzero(passage.opens_claim)
        found = _softened(np.maximum.reduceat(alike, starts))
        by_word = np.add.reduceat(found * self.weights, self.starts, axis=1)[passage.opens_claim.cumsum() - 1]
        best = np.repeat(np.maximum.reduceat(by_word, passage.starts), passage.sizes, axis=0)
        return np.repeat((by_word == best) | ~self.one_claim, np.diff(self.starts, append=alike.shape[1]), axis=1)

    def _covered(self, found: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Coverage and breadth."""
        covered = np.add.reduceat(np.vstack([found, found.max(axis=0)]) * self.weights, self.starts, axis=1)
        return self.own.best(covered[:-1]), covered @ self.breadth_weights

    def _lead(self, alike: np.ndarray, found: np.ndarray, passage: Passage) -> np.ndarray:
        # Likeness goes both ways, so that a sentence which names a law and then applies it is unlike a bare naming.
        explained = _softened(np.maximum.reduceat(alike, self.starts, axis=1))
        in_item = np.add.reduceat(explained * shares(passage.weights, passage.starts)[:, None], passage.starts)
        likeness = (in_item + np.add.reduceat(found * self.plain_weights, self.starts, axis=1)) / 2
        # To the encoder "before" is like "after" and "lost" is like "conserved", yet only one of each may be a mistake.
        likeness[passage.qualifiers @ self.unqualified] = 0
        return self.own.best(likeness) - self.rivals.best(likeness)


def _found(alike: np.ndarray, passage: Passage) -> np.ndarray:
    """For each sentence, its best match for each of the rubric's words."""
    return _softened(np.array([part.max(axis=0) for part in np.split(alike, passage.starts[1:])]))


def _positions(sizes: Iterable[int]) -> np.ndarray:
    """How far through its run each word is, from 0 to 1."""
    return np.concatenate([(np.arange(size, dtype=np.float32) + 0.5) / int(size) for size in sizes])


def _telling(
    in_item: np.ndarray, items: list[Passage], own: np.ndarray, non_examples: np.ndarray, concepts: int
) -> np.ndarray:
    """How much each rubric word tells: more if its idea's other examples have it, and less if it is found elsewhere."""
    sizes = [len(item.stems) for item in items]
    mine = np.repeat(own, sizes, axis=1).T
    siblings = np.repeat((own.T @ own) & ~np.eye(len(items), dtype=bool), sizes, axis=0)
    in_siblings = (in_item * siblings).sum(axis=1) / siblings.sum(axis=1).clip(1, 2)
    # A concept is told from other concepts and its non-examples, and a misconception from every other idea.
    in_others = Choice(own).best(in_item) * ~mine
    in_others[mine[:, :concepts].any(axis=1), concepts:] = 0
    # "There is friction" as a non-example is no reason to think less of the word in "there is no friction".
    negative = [item.stances > Stance.LIMITED for item in items]
    same_way = np.concatenate(negative)[:, None] == [each.any() for each in negative]
    in_non_examples = (Choice(non_examples).best(in_item * same_way) * mine)[:, :concepts]
    return (0.5 + in_siblings) / (1 + in_others.sum(axis=1) + in_non_examples.sum(axis=1) + in_item[:, -1])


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
        for wanted, group in (
            (True, (idea.description, *idea.examples, *_claims(idea, problem))),
            (False, idea.non_examples),
        )
        for text in within(group, MOST_CHARACTERS // len(problem.ideas))
    ]
    items = [read_whole(text, problem.language) for text, _, _ in texts]
    for reference in within(problem.references, MOST_OF_REFERENCES) if problem.misconceptions else ():
        items += [Passage([sentence]) for sentence in read(reference, problem.language)]
    items.append(read_whole(problem.statement, problem.language))
    own, non_examples = np.zeros((2, len(problem.ideas), len(items)), bool)
    for at, (_, place, wanted) in enumerate(texts):
        (own if wanted else non_examples)[place, at] = True
    return items, own, non_examples


def _claims(idea: Concept, problem: Problem) -> list[str]:
    """The first halves of a concept's examples, since students are briefer than "X, so Y".

    Not a misconception's: the first half of "there is no friction, so the collision is elastic" is true.
    """
    examples = idea.examples if idea in problem.concepts else ()
    halves = (GRAMMAR[problem.language].consequence.split(example) for example in examples)
    claims = {claim: set(read_whole(claim, problem.language).stems) for claim, *rest in halves if rest}
    refused = [set(read_whole(text, problem.language).stems) for text in idea.non_examples] if claims else []
    return [claim for claim, stems in claims.items() if len(stems) >= 3 and not any(stems <= each for each in refused)]


def _softened(cosines: np.ndarray) -> np.ndarray:
    """Gives a related word nearer the credit of the same word."""
    return np.copysign(np.abs(cosines) ** 0.7, cosines)
