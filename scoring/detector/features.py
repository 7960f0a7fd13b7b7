"""Everything that is measured of one strategy: the prior, and the features from which labels correct it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from scoring.detector.learning import Features, Runs
from scoring.detector.prior import Prior
from scoring.detector.reading import Passage, Sentence, pack, unit, unpack
from scoring.detector.references import References
from scoring.detector.rubric import Rubric
from scoring.detector.screening import Screen
from scoring.detector.words import GRAMMAR
from scoring.encoder import WIDTH
from scoring.problem import Problem

CLASS_WORDS = 200


@dataclass(frozen=True)
class Measured:
    """Rows are as in `Features`. There are priors and features for each idea, and last for correctness."""

    priors: np.ndarray
    features: list[Features]
    runs: Runs
    only_enumerates: bool


class Measurer:
    def __init__(self, problem: Problem) -> None:
        self.language = problem.language
        self.screen = Screen(problem)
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

    def measure(self, passage: Passage, each_sentence: bool = True) -> Measured:
        """Sentences are measured too in order to pick the evidence, which a fit has no need of."""
        match = self.rubric.match(passage)
        enumerating = np.array([self.screen.only_enumerates(sentence) for sentence in passage.sentences])
        of_ideas = self.prior.of_ideas(match, self._rejected(passage.sentences), enumerating)
        rows = 1 + len(passage.sentences) * each_sentence
        of_correctness = np.full(rows, self.prior.of_correctness(self.references.measures(passage), of_ideas))
        priors = np.column_stack([np.vstack([of_ideas.max(axis=0), of_ideas])[:rows], of_correctness])

        words = match.words
        # The focus is what the text says about one idea: its words, each weighted by how near it is to that idea.
        relevance = (self.rubric.directions @ words.T).clip(0)
        parts = [slice(0, len(words)), *map(slice, passage.starts, passage.starts + passage.sizes)][:rows]
        focuses = np.stack([relevance[:, part] @ words[part] / len(words[part]) ** 0.3 for part in parts], axis=1)
        near_class_words = words @ unpack(self.class_words).T
        shared = {
            "ideas": expit(priors),
            "class_words": np.array([near_class_words[part].max(axis=0) for part in parts]),
            "meaning": unit(np.array([words[part].sum(axis=0) for part in parts])),
        }

        hashes = [sentence.hashes for sentence in passage.sentences]
        hashes = [np.unique(np.concatenate(hashes)), *hashes][:rows]
        runs = Runs(np.concatenate(hashes), np.repeat(np.arange(rows), [len(each) for each in hashes]))
        # Raters differ on whether "it does not move" describes a motion, so labels decide what a denial costs.
        denied = self.prior.of_mentions(match, of_ideas)
        own = ({"focus": focus, "denied": lost[:rows, None]} for focus, lost in zip(focuses, denied.T, strict=True))
        return Measured(priors, [*(each | shared for each in own), shared], runs, bool(enumerating.all()))

    def _rejected(self, sentences: list[Sentence]) -> np.ndarray:
        """Which sentences are put up only to be knocked down, there or by a short "That is wrong" after them."""
        marked = [bool(GRAMMAR[self.language].rejection.search(sentence.text)) for sentence in sentences]
        retorts = [mark and len(sentence.stems) <= 3 for mark, sentence in zip(marked, sentences, strict=True)]
        return np.logical_or(marked, [*retorts[1:], False])
