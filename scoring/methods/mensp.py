"""`mensp`: matching exemplars as next-sentence prediction (Wu and others, arXiv:2301.08771)."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from scoring.assessment import Verdict
from scoring.methods import Labels, Spans
from scoring.methods.common import pretrained
from scoring.methods.common.published import Published, rarer_count, verdict
from scoring.methods.common.words import encodable

BERT = {"en": "google-bert/bert-base-uncased", "de": "google-bert/bert-base-multilingual-cased"}
WINDOW = 254
"""An exemplar and a piece of an answer, of this many tokens each, fill BERT's 512."""
FEW_SHOT_STEPS = 20
FOLLOWS, DOES_NOT_FOLLOW = 0, 1


@dataclass
class Levels:
    """One concept's exemplars for "named" and "applied", and what the two stages need of them."""

    exemplars: tuple[str, str]
    best_vector: Any
    threshold: float
    head: Any


class Mensp(Published):
    model: str = ""
    shots: int = Field(3, ge=0)

    _levels: dict[str, Levels | Verdict] = {}

    def model_post_init(self, context: Any) -> None:
        pretrained.need_research_extra("mensp")
        self.model = self.model or BERT[self.problem.language]

    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        for key, column in labels.items():
            concept = self.concept(key)
            if key == "correct" and not concept.examples:
                self._levels[key] = self.commoner_class(key, column, "a problem with no reference answer")
                continue
            named = (*concept.non_examples, concept.description if concept.examples else concept.label)[0]
            applied = (*concept.examples, concept.description)[0]
            best = self._vector(applied)
            threshold = sum(float(best @ self._vector(lower)) for lower in (self.problem.statement, named)) / 2
            levels = self._levels[key] = Levels((named, applied), best, threshold, deepcopy(self._bert.cls))
            if shots := min(self.shots, rarer_count(column)):
                by_class = [
                    [text for text, each in zip(texts, column, strict=True) if each == label] for label in (0, 1)
                ]
                self._train_head(levels, by_class[0][:shots], by_class[1][:shots])

    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        return [
            {key: self._verdict(levels, text, vector) for key, levels in self._levels.items()}
            for text, vector in zip(texts, map(self._vector, texts), strict=True)
        ]

    def _verdict(self, levels: Levels | Verdict, text: str, vector: Any) -> Verdict:
        if isinstance(levels, Verdict):
            return levels
        if float(vector @ levels.best_vector) <= levels.threshold:
            return verdict(0)
        named, applied = self._expectations(levels.head, self._pairs(levels, text)).detach()
        return verdict((applied - named).sigmoid())

    def _train_head(self, levels: Levels, negatives: list[str], positives: list[str]) -> None:
        """Teaches the next-sentence head, and nothing else, to expect each answer after its own level's exemplar."""
        import torch

        pairs = [self._pairs(levels, text) for text in negatives + positives]
        wanted = torch.tensor([0] * len(negatives) + [1] * len(positives))
        optimiser = torch.optim.Adam(levels.head.parameters(), lr=1e-3)
        for _ in range(FEW_SHOT_STEPS):
            expected = torch.stack([self._expectations(levels.head, pair) for pair in pairs])
            torch.nn.functional.cross_entropy(expected, wanted).backward()
            optimiser.step()
            optimiser.zero_grad()

    @staticmethod
    def _expectations(head: Any, pairs: Any) -> Any:
        """For each exemplar, the log odds that the answer's best window follows it."""
        logits = head(pairs)
        return (logits[..., FOLLOWS] - logits[..., DOES_NOT_FOLLOW]).amax(dim=1)

    def _pairs(self, levels: Levels, text: str) -> Any:
        """What the head reads, by exemplar and by window."""
        import torch

        windows = self._windows(text)
        return torch.stack(
            [
                torch.cat([self._read(self._windows(exemplar)[0], window).pooler_output for window in windows])
                for exemplar in levels.exemplars
            ]
        )

    def _vector(self, text: str) -> Any:
        """Max-pooled over all tokens, of unit length."""
        import torch

        vector = torch.cat([self._read(window).last_hidden_state[0] for window in self._windows(text)]).amax(dim=0)
        return vector / vector.norm()

    def _windows(self, text: str) -> list[list[int]]:
        ids = pretrained.tokenizer(self.model).encode(encodable(text), add_special_tokens=False)
        return pretrained.windows(ids, WINDOW)

    def _read(self, *segments: list[int]) -> Any:
        import torch

        wordpiece = pretrained.tokenizer(self.model)
        ids, kinds = [wordpiece.cls_token_id], [0]
        for kind, segment in enumerate(segments):
            ids += [*segment, wordpiece.sep_token_id]
            kinds += [kind] * (len(segment) + 1)
        with torch.no_grad():
            return self._bert.bert(input_ids=torch.tensor([ids]), token_type_ids=torch.tensor([kinds]))

    @property
    def _bert(self) -> Any:
        return pretrained.shared("BertForNextSentencePrediction", self.model)
