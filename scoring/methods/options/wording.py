"""The options that change the words from which a method learns: paraphrases, WUP and LinPair."""

from typing import Any

from pydantic import Field

from scoring.methods import Labels
from scoring.methods.common import pretrained
from scoring.methods.common.published import MethodError, Published
from scoring.methods.common.words import encodable, parse
from scoring.methods.options import linpair, paraphrase, wup
from scoring.methods.options.linpair import LinPair, Token

DISTILBERT = {"en": "distilbert/distilbert-base-uncased", "de": "distilbert/distilbert-base-german-cased"}


class Reworded(Published):
    pipeline: str = ""
    linpair: LinPair = "none"
    wup: bool = False
    paraphrases: int = Field(0, ge=0, le=20)
    paraphraser: str = "google/flan-t5-base"
    model: str = ""

    _deleted_tags: list[str] = []

    def model_post_init(self, context: Any) -> None:
        self.model = self.model or DISTILBERT[self.problem.language]
        if self.linpair != "none":
            pretrained.need_research_extra("LinPair")
        if self.paraphrases:
            pretrained.need_research_extra("Paraphrasing")
        if self.tagging and not (self.pipeline and any(parse("The energy is constant.", self.pipeline).tags)):
            raise MethodError("LinPair and WUP need a spaCy pipeline that tags words: add pipeline=en_core_web_md.")

    @property
    def tagging(self) -> bool:
        return self.wup or self.linpair != "none"

    def prepare(self, texts: list[str], labels: Labels) -> tuple[list[str], Labels]:
        """The training set. WUP chooses first, because its own folds would part a paraphrase from its source."""
        if self.wup:
            self._deleted_tags = wup.dispensable_tags([self._tagged(text) for text in texts], labels)
            self.notes.append(f"WUP deleted: {', '.join(sorted(self._deleted_tags)) or 'nothing'}.")
        if self.paraphrases:
            return paraphrase.augmented(texts, labels, self.paraphrases, self.paraphraser, self.problem.language)
        return texts, labels

    def pruned(self, text: str) -> str:
        return " ".join(word for word, _ in self._tagged(text)) if self.wup else text

    def word_pieces(self, text: str) -> list[Token]:
        wordpiece = pretrained.tokenizer(self.model)
        if self.linpair == "none":
            return [Token(piece, piece) for piece in wordpiece.tokenize(encodable(self.pruned(text)))]
        return linpair.tokens(self._tagged(text), wordpiece, self.linpair)

    def _tagged(self, text: str) -> list[tuple[str, str]]:
        parsed = parse(text, self.pipeline)
        return [pair for pair in zip(parsed.words, parsed.tags, strict=True) if pair[1] not in self._deleted_tags]
