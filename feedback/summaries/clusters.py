"""Groups of similar sentences that no concept or misconception covers. This runs in the background."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from django.db.models import QuerySet

from feedback.learning.sample import entrants
from feedback.models import Draft, Work
from feedback.models.work import unpack
from feedback.summaries.quotes import Place
from feedback.summaries.tally import Count
from scoring.encoder import encoder_for
from scoring.own_words import words
from scoring.problem import Problem
from scoring.sentences import split

MOST_STUDENTS = 300
MOST_SENTENCES_EACH = 12
MOST_SENTENCES = 1500
"""With the two above, this bounds the work at a few seconds, whatever the size of the class."""
FEWEST_WORDS = 4
COVERED = 0.65
"""A sentence this near, by cosine, to one that the problem gives for an idea is about that idea."""
ALIKE = (0.5, 0.55, 0.6, 0.65, 0.7)
"""The least mean cosine between the sentences of two groups that are joined, from loose to strict."""
LARGEST_GROUP = 40
"""In sentences. Everything in a large class is on one topic, so a stricter bar is tried while any group is larger."""
FEWEST_STUDENTS = 3
MOST_CLUSTERS = 6
PLACES_KEPT = 12


class Sentence(NamedTuple):
    work_id: int
    place: Place
    text: str


def uncovered_clusters(problem: Problem, works: QuerySet[Work]) -> list[dict[str, Any]]:
    """The largest first, each with the places of its most typical sentences."""
    sentences, students = _sample(problem, works)
    encoder = encoder_for(problem.language)
    known = [problem.statement[start:end] for start, end in split(problem.statement, problem.language)]
    known += [text for idea in problem.ideas for text in (idea.description, *idea.examples, *idea.non_examples)]
    vectors = encoder.encode([sentence.text for sentence in sentences])
    uncovered = np.flatnonzero((vectors @ encoder.encode(known).T).max(axis=1, initial=0) < COVERED)
    if len(uncovered) < FEWEST_STUDENTS:
        return []
    groups = defaultdict(list)
    for index, group in zip(uncovered, _grouped(vectors[uncovered]), strict=True):
        groups[group].append(index)
    clusters: list[dict[str, Any]] = []
    for members in groups.values():
        typical = np.argsort(-vectors[members] @ vectors[members].mean(axis=0), kind="stable")
        ranked = [sentences[members[at]] for at in typical]
        writers = len({sentence.work_id for sentence in ranked})
        places: dict[str, Place] = {}
        for sentence in ranked:
            places.setdefault(sentence.text.casefold(), sentence.place)
        if writers >= FEWEST_STUDENTS:
            clusters.append({"wrote": Count(writers, students), "places": list(places.values())[:PLACES_KEPT]})
    return sorted(clusters, key=lambda cluster: -cluster["wrote"].some)[:MOST_CLUSTERS]


def _grouped(vectors: np.ndarray) -> np.ndarray:
    """The number of each vector's group."""
    from scipy.cluster.hierarchy import fcluster, linkage  # Too slow an import for web processes.

    tree = linkage(vectors, "average", "cosine")
    for alike in ALIKE:
        groups = fcluster(tree, 1 - alike, "distance")
        if np.bincount(groups).max() <= LARGEST_GROUP:
            break
    return groups


def _sample(problem: Problem, works: QuerySet[Work]) -> tuple[list[Sentence], int]:
    """Sentences of a random sample of students, and its size. It changes little as the class grows."""
    drawn = entrants(works)[:MOST_STUDENTS]
    ids = [pk for each in drawn for pk in (each.first, each.latest)]
    drafts = Draft.objects.filter(status=Draft.Status.SCORED).only("work", "text", "verdicts").in_bulk(ids)
    sentences: list[Sentence] = []
    students = 0
    for each in drawn:
        theirs = [drafts[pk] for pk in dict.fromkeys([each.first, each.latest]) if pk in drafts]
        unused = {sentence.text: sentence for draft in theirs for sentence in _unused(problem, draft)}
        sentences += islice(unused.values(), MOST_SENTENCES_EACH)
        students += bool(theirs)
        if len(sentences) >= MOST_SENTENCES:
            break
    return sentences, students


def _unused(problem: Problem, draft: Draft) -> Iterator[Sentence]:
    """The sentences that are not the evidence for anything."""
    evidence = [verdict for verdict in unpack(draft.verdicts).verdicts.values() if verdict.present]
    for start, end in split(draft.text, problem.language):
        text = draft.text[start:end]
        if len(words(text)) >= FEWEST_WORDS and not any(each.start < end and start < each.end for each in evidence):
            yield Sentence(draft.work_id, Place(draft.pk, start, end), text)
