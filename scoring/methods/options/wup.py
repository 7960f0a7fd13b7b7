"""WUP: deleting whole word classes that matter little to the classifier, in place of stop words."""

from collections import Counter

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.svm import LinearSVC

from scoring.methods import Labels
from scoring.methods.common.published import rarer_count

FOLDS = 3
MOST_DELETED = 0.4
"""The share of tokens that may go, which is about what a list of stop words takes."""

Tagged = list[tuple[str, str]]


def dispensable_tags(answers: list[Tagged], labels: Labels) -> list[str]:
    """Tags in the order of least cross-validated loss per token deleted, for as long as they fit the allowance."""
    learnable = [column for column in labels.values() if rarer_count(column) >= FOLDS]
    counts = Counter(tag for answer in answers for _, tag in answer)
    if not learnable or len(counts) < 2:
        return []
    whole = _macro_f1(answers, learnable, without=None)
    loss = {tag: whole - _macro_f1(answers, learnable, without=tag) for tag in counts}
    ranked = sorted(counts, key=lambda tag: (loss[tag] / counts[tag], -counts[tag], tag))
    deleted = np.cumsum([counts[tag] for tag in ranked]) / counts.total()
    return [tag for tag, share in zip(ranked, deleted, strict=True) if share <= MOST_DELETED]


def _macro_f1(answers: list[Tagged], columns: list[list[int | None]], without: str | None) -> float:
    """Of a linear SVM, which stands in for slower classifiers: this is run once for every tag."""
    kept = [[word.lower() for word, tag in answer if tag != without] for answer in answers]
    features = TfidfVectorizer(analyzer=list).fit_transform(kept)
    folds, scores = StratifiedKFold(FOLDS, shuffle=True, random_state=0), []
    for column in columns:
        known = [at for at, label in enumerate(column) if label is not None]
        labels = [column[at] for at in known]
        scores.append(cross_val_score(LinearSVC(random_state=0), features[known], labels, cv=folds, scoring="f1_macro"))
    return float(np.mean(scores))
