"""Setting aside what earns nothing, whatever the labels say: pasted text, and lists of terms."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise

from scoring.detector.notation import in_words
from scoring.detector.reading import STEM, Sentence
from scoring.detector.words import GRAMMAR, WORD
from scoring.problem import Problem
from scoring.sentences import Span

TERMS_IN_A_ROW = 7
"""No sentence has so many meaningful words for each word that joins them."""

ITEMS_IN_A_LIST = 4
ITEM_BREAK = re.compile(r"[,;/] |\b(?:and|or|und|oder)\b")


class Screen:
    def __init__(self, problem: Problem) -> None:
        self.language = problem.language
        given = [problem.statement, problem.prompt, *(hint for idea in problem.ideas for hint in idea.hints)]
        examples = [example for idea in problem.ideas for example in idea.examples]
        self.given_pairs = self._pairs(given)
        self.given_stems = {stem for pair in self.given_pairs for stem in pair.split()}
        self.earning_pairs = self._pairs([*examples, *problem.references])
        # Where most concepts have an example that only names something, a list is an honest answer.
        named = sum(any(map(self._only_names, concept.examples)) for concept in problem.concepts)
        self.lists_earn = 2 * named >= len(problem.concepts)

    def own_statements(self, text: str, sentences: dict[Span, Sentence]) -> dict[Span, Sentence]:
        """The sentences that the student wrote themselves, and that say something."""
        kept = {span: sentence for span, sentence in sentences.items() if not self._is_pasted(sentence)}
        if self.lists_earn:
            return kept
        for bare, run in groupby(list(kept), lambda span: not self._count(text[slice(*span)])[1]):
            spans = list(run)
            one_to_a_line = bare and len(spans) >= ITEMS_IN_A_LIST
            for span in spans:
                if one_to_a_line or self._is_list(text[slice(*span)]):
                    del kept[span]
        return kept

    def only_enumerates(self, sentence: Sentence) -> bool:
        """Too short to be set aside as a list, but "kinetic energy, potential energy" says nothing about them."""
        return not self.lists_earn and bool(ITEM_BREAK.search(sentence.text)) and not self._count(sentence.text)[1]

    def _is_pasted(self, sentence: Sentence) -> bool:
        pairs = _stem_pairs(sentence.text)
        given = len(pairs & self.given_pairs)
        if given < 3 or given <= len(pairs & self.earning_pairs) == len(pairs):
            return False
        # A student who takes a hint's wording and adds the missing step has used the hint, not pasted it.
        return given >= (0.7 if self.given_stems.issuperset(sentence.stems) else 0.9) * len(pairs)

    def _is_list(self, written: str) -> bool:
        terms, joints = self._count(written)
        if terms < ITEMS_IN_A_LIST or terms < 2 * joints:
            return False
        items = [item for item in ITEM_BREAK.split(written) if any(self._count(item))]
        short = sum(self._count(item)[0] <= 3 for item in items)
        if short >= max(ITEMS_IN_A_LIST, 0.8 * len(items)) and joints < (len(items) - 3) / 2:
            return True
        # An article in the middle of an item is half a sign of a sentence: "increases the chances".
        glue = GRAMMAR[self.language].glue
        articles = sum(word in glue for item in items for word in item.lower().split()[1:])
        return terms >= TERMS_IN_A_ROW * (1 + joints + articles / 2)

    def _only_names(self, example: str) -> bool:
        terms, joints = self._count(example)
        return terms <= 3 and not joints

    def _count(self, written: str) -> tuple[int, int]:
        """How many terms there are, and how many words or signs that join terms into a statement."""
        grammar = GRAMMAR[self.language]
        words = [word for word in WORD.findall(written.lower()) if len(word) > 1 and word not in grammar.glue]
        joints = sum(word in grammar.links or word in grammar.relations for word in words)
        return len(words) - joints, joints + len(re.findall(r"[=<>≤≥→:+^²]|\\[gl]e|n't", written))

    def _pairs(self, texts: Iterable[str]) -> set[str]:
        return set().union(*(_stem_pairs(in_words(text, self.language)) for text in texts))


def _stem_pairs(text: str) -> set[str]:
    return {f"{first[:STEM]} {second[:STEM]}" for first, second in pairwise(WORD.findall(text.lower()))}
