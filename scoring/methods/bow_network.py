"""`bow-network`: the binary bag of words and feed-forward network of Fussell, Mazrui and Holmes."""

from functools import partial

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline, make_pipeline

from scoring.methods.common.per_concept import PerConcept
from scoring.methods.common.words import content_words
from scoring.methods.options.resampling import Rebalanced


class BowNetwork(PerConcept):
    def steps(self, key: str, labels: list[int]) -> Pipeline:
        bag = CountVectorizer(analyzer=partial(content_words, language=self.problem.language), min_df=2, binary=True)
        return make_pipeline(bag, Rebalanced(MLPClassifier(random_state=0), self.resampling))
