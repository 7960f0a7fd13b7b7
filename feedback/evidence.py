"""A strategy cut into passages, so that a page can mark the student's own sentences."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from scoring.assessment import Verdict


@dataclass(frozen=True)
class Note:
    """What a page says beside a sentence. `tone` is a class of the style sheet: good, warn or bad."""

    words: str
    tone: str


@dataclass(frozen=True)
class Passage:
    text: str
    notes: tuple[Note, ...] = ()

    @property
    def tone(self) -> str:
        """A doubt about a sentence outweighs praise for it."""
        return next((note.tone for note in self.notes if note.tone != "good"), "good")


def passages(text: str, evidence: Iterable[tuple[Verdict, Note]]) -> list[Passage]:
    """All of `text`, in order, for `feedback/passages.html`."""
    notes_by_span: dict[tuple[int, int], list[Note]] = defaultdict(list)
    for verdict, note in evidence:
        if verdict.start < verdict.end:
            notes_by_span[verdict.start, verdict.end].append(note)
    cut, at = [], 0
    for (start, end), notes in sorted(notes_by_span.items()):
        cut += [Passage(text[at:start]), Passage(text[max(at, start) : end], tuple(notes))]
        at = max(at, end)
    return [passage for passage in [*cut, Passage(text[at:])] if passage.text or passage.notes]
