"""`stacking`: the ensemble of the German vertical-loop study."""

from typing import Annotated, Any

from imblearn.ensemble import BalancedRandomForestClassifier
from mlxtend.classifier import StackingCVClassifier
from pydantic import Field
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import NearestCentroid
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import SVC

from scoring.assessment import Verdict
from scoring.encoder import encoder_for
from scoring.methods import Labels, Spans
from scoring.methods.common.per_concept import PerConcept
from scoring.methods.common.published import MethodError, labelled, rarer_count, verdict
from scoring.methods.common.words import spacy_pipeline
from scoring.methods.options.resampling import Rebalanced
from scoring.methods.stacking_features import StackingFeatures
from scoring.sentences import Span, split
from scoring.spans import sentence_labels

FOLDS = 5

ForConcepts = Annotated[bool | str, Field(union_mode="left_to_right")]
"""Yes or no for all concepts, or the ids of some, joined by `+`: the study treats its two concepts differently."""


class Stacking(PerConcept):
    pipeline: str = ""
    lemmas: ForConcepts = True
    remove_stop_words: ForConcepts = False
    formula_flag: ForConcepts = True
    balanced_forest: ForConcepts = True

    _by_sentence: list[str] = []

    def model_post_init(self, context: Any) -> None:
        keys = {"correct", *(idea.id for idea in self.problem.ideas)}
        for option in (self.lemmas, self.remove_stop_words, self.formula_flag, self.balanced_forest):
            if isinstance(option, str) and not keys.issuperset(option.split("+")):
                raise MethodError(f"'{option}' is not yes, no, or ids of this problem's concepts joined by +.")
        if not self.pipeline:
            encoder = encoder_for(self.problem.language).name
            self.notes.append(
                f"Vectors from the sentence encoder {encoder}, and no lemmas: no spaCy pipeline is named."
            )
        elif spacy_pipeline(self.pipeline).vocab.vectors_length:
            self.notes.append(f"Word vectors and lemmas from the spaCy pipeline {self.pipeline}.")
        else:
            raise MethodError(f"The spaCy pipeline '{self.pipeline}' has no word vectors. Name an _md or _lg one.")

    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        for key, column in labels.items():
            marks = spans.get(key, [None] * len(texts))
            # A positive answer with no span cannot be used by sentence, so a stray span must not switch this on.
            if any(marks) and 2 * sum(map(bool, marks)) >= column.count(1):
                self._by_sentence.append(key)
                self.learn(key, *self._labelled_sentences(texts, column, marks))
            else:
                self.learn(key, *labelled(texts, column))
        sentences = f"sentences for {', '.join(self._by_sentence)}; otherwise on " if self._by_sentence else ""
        self.notes.append(f"Trained on {sentences}whole answers.")

    def steps(self, key: str, labels: list[int]) -> Pipeline:
        def chosen(option: bool | str) -> bool:
            return key in option.split("+") if isinstance(option, str) else option

        features = StackingFeatures(
            self.problem.language,
            self.pipeline,
            self.concept(key).keywords,
            chosen(self.lemmas),
            chosen(self.remove_stop_words),
            chosen(self.formula_flag),
        )
        forest = BalancedRandomForestClassifier if chosen(self.balanced_forest) else RandomForestClassifier
        members = [
            GradientBoostingClassifier(max_features="sqrt", random_state=0),
            NearestCentroid(),
            SVC(kernel="linear"),
            forest(random_state=0),
        ]
        stack = StackingCVClassifier(
            [Rebalanced(member, self.resampling) for member in members],
            LogisticRegression(class_weight="balanced"),
            cv=min(FOLDS, rarer_count(labels)),
            random_state=0,
        )
        return make_pipeline(features, stack)

    def verdicts(self, key: str, texts: list[str]) -> list[Verdict]:
        """By sentence, an answer is as good as its best sentence."""
        if key not in self._by_sentence:
            return super().verdicts(key, texts)
        places = [split(text, self.problem.language) or [(0, 0)] for text in texts]
        sentences = [text[start:end] for text, spans in zip(texts, places, strict=True) for start, end in spans]
        judged = iter(super().verdicts(key, sentences))
        answers = [[verdict(next(judged).probability, *span) for span in spans] for spans in places]
        return [max(answer, key=lambda each: each.probability) for answer in answers]

    def _labelled_sentences(
        self, texts: list[str], labels: list[int | None], marks: list[list[Span] | None]
    ) -> tuple[list[str], list[int]]:
        sentences: list[str] = []
        column: list[int | None] = []
        for text, label, marked in zip(texts, labels, marks, strict=True):
            places = split(text, self.problem.language)
            sentences += [text[start:end] for start, end in places]
            column += sentence_labels(places, label, marked)
        return labelled(sentences, column)
