"""`voting`: the ensemble with which Munsell, Rebello and Rebello predict a right answer from the strategy."""

import re
from functools import cache, lru_cache, partial

import numpy as np
from sklearn.ensemble import RandomForestClassifier, VotingClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from spellchecker import SpellChecker
from xgboost import XGBClassifier

from scoring.methods.common.per_concept import PerConcept
from scoring.methods.common.words import content_words, stop_words
from scoring.methods.options.resampling import Rebalanced

OPERATOR = re.compile(r"\s?([=+*^])\s?")
MATHEMATICAL = re.compile(r"[=+*^\d]")
CORRECTED_LENGTHS = range(4, 25)
"""A shorter word is usually a symbol, such as `mgh`."""


class Voting(PerConcept):
    def steps(self, key: str, labels: list[int]) -> Pipeline:
        problem = self.problem
        wording = [problem.statement, *problem.references, *(idea.description for idea in problem.ideas)]
        terms = frozenset(content_words(" ".join(wording), problem.language))
        voters = {
            "forest": RandomForestClassifier(random_state=0),
            "xgboost": XGBClassifier(n_jobs=1, random_state=0),
            "logistic": LogisticRegression(C=10, max_iter=1000),
        }
        return make_pipeline(
            TfidfVectorizer(analyzer=partial(cleaned, language=problem.language, terms=terms)),
            VotingClassifier([(name, Rebalanced(voter, self.resampling)) for name, voter in voters.items()]),
        )

    def chances(self, fitted: Pipeline, texts: list[str]) -> np.ndarray:
        """The share of the three votes."""
        return fitted.transform(texts).mean(axis=1)


def cleaned(text: str, language: str, terms: frozenset[str] = frozenset()) -> list[str]:
    """Without equations, numbers, punctuation or stop words, and spelled right. `terms` are taken as right."""
    prose = " ".join(chunk for chunk in OPERATOR.sub(r"\1", text).split() if not MATHEMATICAL.search(chunk))
    words = (word if word in terms else _corrected(word, language) for word in content_words(prose, language))
    return [word for word in words if word not in stop_words(language)]


@lru_cache(50_000)
def _corrected(word: str, language: str) -> str:
    if len(word) not in CORRECTED_LENGTHS:
        return word
    dictionary = _dictionary(language)
    # The library's own choice between equally common words changes from one process to the next.
    return max(sorted(dictionary.candidates(word) or [word]), key=dictionary.word_usage_frequency)


@cache
def _dictionary(language: str) -> SpellChecker:
    return SpellChecker(language, distance=1)
