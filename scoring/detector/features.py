"""Everything that is measured of one strategy: the prior, and the features from which labels correct it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from scoring.detector.learning import Features
from scoring.detector.prior import Prior
from scoring.detector.reading import Passage, Sentence, pack, unit, unpack
from scoring.detector.references import References
from scoring.detector.rubric import Rubric
from scoring.detector.words import GRAMMAR
from scoring.encoder import WIDTH
from scoring.problem import Problem

CLASS_WORDS = 200


@dataclass(frozen=True)
class Measured:
    """Its lists have an entry for each idea, and a last one for correctness."""

    priors: np.ndarray
    features: list[Features]
    hashes: np.ndarray
    by_sentence: np.ndarray
    """Each idea's prior with each sentence as its evidence."""
    words: np.ndarray
    relevance: np.ndarray
    starts: np.ndarray


class Measurer:
    def __init__(self, problem: Problem) -> None:
        self.language = problem.language
        self.rubric = Rubric(problem)
        self.references = References(problem)
        self.prior = Prior(problem)
        self.class_words = pack(np.zeros((0, WIDTH)))

    def learn_class_words(self, passages: Sequence[Passage]) -> None:
        """The words that this class uses most, so that labels can teach a wording which the rubric lacks."""
        counts = Counter(stem for passage in passages for stem in dict.fromkeys(passage.stems))
        places = {stem: at for at, (stem, count) in enumerate(counts.most_common(CLASS_WORDS)) if count > 1}
        sums = np.zeros((len(places), WIDTH), np.float32)
        for passage in passages:
            for stem, vector in zip(passage.stems, unit(passage.vectors - self.rubric.centre), strict=True):
                if stem in places:
                    sums[places[stem]] += vector
        self.class_words = pack(unit(sums))

    def measure(self, passage: Passage) -> Measured:
        match = self.rubric.match(passage)
        by_sentence = self.prior.of_ideas(match, self._rejected(passage.sentences))
        in_references = self.references.found(passage)
        of_references = self.references.measures(passage, in_references)
        priors = np.append(by_sentence.max(axis=0), self.prior.of_correctness(of_references))

        shared = {
            "ideas": expit(priors),
            "class_words": (match.words @ unpack(self.class_words).T).max(axis=0),
            "meaning": unit(match.words.mean(axis=0)),
        }
        relevance = (self.rubric.directions @ match.words.T).clip(0) / len(match.words) ** 0.3
        measures = np.stack([match.breadth[-1], match.coverage.max(axis=0), match.lead.max(axis=0)], axis=1)
        found = match.found.max(axis=0)
        features = [
            {"focus": focus, "prior": own, "rubric_words": found[words], **shared}
            for focus, own, words in zip(relevance @ match.words, measures, self.rubric.words_of, strict=True)
        ]
        features.append({"prior": of_references[:2], "rubric_words": in_references, **shared})
        hashes = np.unique(np.concatenate([sentence.hashes for sentence in passage.sentences]))
        return Measured(priors, features, hashes, by_sentence, match.words, relevance, passage.starts)

    def _rejected(self, sentences: list[Sentence]) -> np.ndarray:
        """Which sentences are put up only to be knocked down, there or by a short "That is wrong" after them."""
        marked = [bool(GRAMMAR[self.language].rejection.search(sentence.text)) for sentence in sentences]
        retorts = [mark and len(sentence.stems) <= 3 for mark, sentence in zip(marked, sentences, strict=True)]
        return np.logical_or(marked, [*retorts[1:], False])
