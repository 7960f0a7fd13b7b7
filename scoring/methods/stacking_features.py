"""The features of the vertical-loop study."""

import re
from collections import Counter
from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from scoring.encoder import encoder_for
from scoring.methods.common.words import parse, stop_words
from scoring.sentences import split

TOKEN = re.compile(r"\w+")
LISTED_WORDS = 20
"""The word list holds those of the positive class's commonest words that are not among the negative class's."""
MOST_NGRAMS = 10_000
"""Nearest centroid makes the feature matrix dense, so without a cap a large set takes gigabytes."""


class StackingFeatures(TransformerMixin, BaseEstimator):
    """TF-IDF of words and of character 3- to 6-grams, a mean vector, and flags for a word list and a bare formula."""

    def __init__(
        self,
        language: str,
        pipeline: str,
        keywords: tuple[str, ...],
        lemmas: bool,
        remove_stop_words: bool,
        formula_flag: bool,
    ) -> None:
        self.language = language
        self.pipeline = pipeline
        self.keywords = keywords
        self.lemmas = lemmas
        self.remove_stop_words = remove_stop_words
        self.formula_flag = formula_flag

    def fit(self, texts: list[str], labels: np.ndarray) -> Self:
        cleaned = [self._cleaned(text) for text in texts]
        self.words_ = TfidfVectorizer(analyzer=str.split).fit(cleaned)
        self.ngrams_ = TfidfVectorizer(analyzer="char", ngram_range=(3, 6), lowercase=False, max_features=MOST_NGRAMS)
        self.ngrams_.fit(cleaned)
        negative, positive = (self._commonest(cleaned, labels == label) for label in (0, 1))
        self.word_list_ = positive - negative
        return self

    def transform(self, texts: list[str]) -> Any:
        cleaned = [self._cleaned(text) for text in texts]
        flags = [
            (self._listed(text, words), self.formula_flag and is_only_formula(text))
            for text, words in zip(texts, cleaned, strict=True)
        ]
        vectors = normalize(np.array([self._vector(text) for text in texts]))
        parts = [self.words_.transform(cleaned), self.ngrams_.transform(cleaned), vectors, np.array(flags, float)]
        return sparse.hstack(parts, format="csr")

    def _cleaned(self, text: str) -> str:
        """Punctuation goes and case stays."""
        words = TOKEN.findall(" ".join(parse(text, self.pipeline).lemmas) if self.lemmas and self.pipeline else text)
        stop = stop_words(self.language) if self.remove_stop_words else set()
        return " ".join(word for word in words if word.lower() not in stop)

    def _commonest(self, cleaned: list[str], chosen: np.ndarray) -> set[str]:
        stop = stop_words(self.language)
        words = (word for at in np.flatnonzero(chosen) for word in dict.fromkeys(cleaned[at].split()))
        return {
            word for word, _ in Counter(word for word in words if word.lower() not in stop).most_common(LISTED_WORDS)
        }

    def _listed(self, text: str, cleaned: str) -> bool:
        in_list = not self.word_list_.isdisjoint(cleaned.split())
        return in_list or any(keyword.casefold() in text.casefold() for keyword in self.keywords)

    def _vector(self, text: str) -> np.ndarray:
        if self.pipeline:
            return parse(text, self.pipeline).vector
        sentences = [text[start:end] for start, end in split(text, self.language)]
        return encoder_for(self.language).encode(sentences or [""]).mean(axis=0)


def is_only_formula(text: str) -> bool:
    """It has a relation, and no word of four letters stands free of the symbols."""
    return bool(re.search(r"[=<>≤≥≈]", text)) and not re.search(r"(?<!\S)[^\W\d_]{4,}[.,:;!?]?(?!\S)", text)
