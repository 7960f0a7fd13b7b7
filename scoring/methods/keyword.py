"""`keyword`: the vertical-loop study's baseline."""

from scoring.assessment import Verdict
from scoring.methods import Labels, Spans
from scoring.methods.common.published import Published, verdict
from scoring.methods.common.words import content_words


class Keyword(Published):
    """Present if the text contains a keyword, in any case and also inside a longer word, as German needs."""

    _keywords: dict[str, list[str]] = {}

    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        for key in labels:
            concept = self.concept(key)
            wording = " ".join(concept.examples) if key == "correct" else concept.description
            self._keywords[key] = [
                _folded(word) for word in concept.keywords or content_words(wording, self.problem.language)
            ]

    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        return [
            {key: verdict(any(word in text for word in words)) for key, words in self._keywords.items()}
            for text in map(_folded, texts)
        ]


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
