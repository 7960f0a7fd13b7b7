"""From the passages that a rater marked to a label for each sentence."""

from scoring.sentences import Span


def sentence_labels(sentences: list[Span], label: int | None, marked: list[Span] | None) -> list[int | None]:
    """A sentence is positive if it overlaps a span. A positive answer with no span does not say which sentence is."""
    if marked:
        return [int(any(start < to and since < end for since, to in marked)) for start, end in sentences]
    return [label if label == 0 or len(sentences) == 1 else None] * len(sentences)
