"""`finetuned`: DistilBERT with a multi-label head, optionally pretrained further on the class's own answers."""

from collections.abc import Callable
from math import ceil
from typing import Any, Literal

from pydantic import Field

from scoring.assessment import Verdict
from scoring.methods import Labels, Spans
from scoring.methods.common import pretrained
from scoring.methods.common.published import rarer_count, verdict
from scoring.methods.options.linpair import Token
from scoring.methods.options.wording import Reworded

BATCH = 8
WINDOW = 254
MASKED_SHARE = 0.15


class Finetuned(Reworded):
    epochs: int = Field(10, gt=0)
    pretraining_epochs: int = Field(0, ge=0)
    learning_rate: float = Field(5e-5, gt=0)
    resampling: Literal["none", "weights"] = "none"

    _network: Any = None
    _learned: list[str] = []
    _constant: dict[str, Verdict] = {}
    _new_ids: dict[str, int] = {}

    def model_post_init(self, context: Any) -> None:
        pretrained.need_research_extra("finetuned")
        super().model_post_init(context)

    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        self._learned = [key for key, column in labels.items() if rarer_count(column)]
        self._constant = {key: self.commoner_class(key, labels[key]) for key in labels if key not in self._learned}
        if not self._learned:
            return
        texts, labels = self.prepare(texts, labels)
        answers = [self.word_pieces(text) for text in texts]
        with pretrained.seeded():
            self._network = pretrained.load(
                "AutoModelForSequenceClassification",
                self.model,
                num_labels=len(self._learned),
                ignore_mismatched_sizes=True,
            )
            if self.pretraining_epochs:
                self._pretrain(answers)
            self._add_tokens(answers)
            self._finetune(answers, [labels[key] for key in self._learned])

    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        import torch

        if not self._learned:
            return [dict(self._constant) for _ in texts]
        with torch.inference_mode():
            chances = [self._logits([self.word_pieces(text)])[0].sigmoid().tolist() for text in texts]
        return [dict(zip(self._learned, map(verdict, row), strict=True)) | self._constant for row in chances]

    def _pretrain(self, answers: list[list[Token]]) -> None:
        """Masked words, on labelled and unlabelled answers alike."""
        from transformers import DataCollatorForLanguageModeling

        student = pretrained.load("AutoModelForMaskedLM", self.model)
        masked = DataCollatorForLanguageModeling(pretrained.tokenizer(self.model), mlm_probability=MASKED_SHARE)
        pieces = [{"input_ids": window} for answer in answers for window in self._windows(answer)]

        def loss(chosen: list[int]) -> Any:
            return student(**masked([pieces[at] for at in chosen])).loss

        self._train(student, loss, [len(piece["input_ids"]) for piece in pieces], self.pretraining_epochs)
        self._network.base_model.load_state_dict(student.base_model.state_dict(), strict=False)

    def _add_tokens(self, answers: list[list[Token]]) -> None:
        """Each of LinPair's tokens starts from its base piece's embedding."""
        bases = {token.name: token.base for answer in answers for token in answer if token.name != token.base}
        if bases:
            size = self._network.get_input_embeddings().num_embeddings
            weights = self._network.resize_token_embeddings(size + len(bases), mean_resizing=False).weight.data
            weights[size:] = weights[pretrained.tokenizer(self.model).convert_tokens_to_ids(list(bases.values()))]
            self._new_ids = {name: at for at, name in enumerate(bases, size)}

    def _finetune(self, answers: list[list[Token]], columns: list[list[int | None]]) -> None:
        import torch

        targets = torch.tensor([[torch.nan if label is None else float(label) for label in each] for each in columns]).T
        used = (~targets.isnan()).any(dim=1).nonzero().flatten().tolist()
        weights = (targets == 0).sum(dim=0) / (targets == 1).sum(dim=0) if self.resampling == "weights" else None
        errors = torch.nn.BCEWithLogitsLoss(pos_weight=weights, reduction="none")

        def loss(chosen: list[int]) -> Any:
            rows = [used[at] for at in chosen]
            logits = self._logits([answers[at] for at in rows])
            return errors(logits, targets[rows].nan_to_num())[~targets[rows].isnan()].mean()

        self._train(self._network, loss, [len(answers[at]) for at in used], self.epochs)

    def _train(self, network: Any, loss: Callable[[list[int]], Any], lengths: list[int], epochs: int) -> None:
        import torch
        from transformers import get_linear_schedule_with_warmup

        steps = epochs * ceil(len(lengths) / BATCH)
        optimiser = torch.optim.AdamW(network.parameters(), lr=self.learning_rate, fused=True)
        schedule = get_linear_schedule_with_warmup(optimiser, steps // 10, steps)
        network.train()
        for _ in range(epochs):
            # Answers of roughly one length share a batch, because padding costs as much as text.
            batches = (torch.tensor(lengths) * (1 + torch.rand(len(lengths)))).argsort().split(BATCH)
            for at in torch.randperm(len(batches)):
                if (error := loss(batches[at].tolist())).isfinite():  # A short batch may have no masked word.
                    error.backward()
                    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
        network.eval()

    def _windows(self, answer: list[Token]) -> list[list[int]]:
        wordpiece = pretrained.tokenizer(self.model)
        ids = [self._new_ids.get(token.name) or wordpiece.convert_tokens_to_ids(token.base) for token in answer]
        return [[wordpiece.cls_token_id, *window, wordpiece.sep_token_id] for window in pretrained.windows(ids, WINDOW)]

    def _logits(self, answers: list[list[Token]]) -> Any:
        """A long answer has a concept as strongly as its best window has."""
        import torch

        windows = [self._windows(answer) for answer in answers]
        batch = {"input_ids": [window for each in windows for window in each]}
        logits = self._network(**pretrained.tokenizer(self.model).pad(batch, return_tensors="pt")).logits
        return torch.stack([part.amax(dim=0) for part in logits.split([len(each) for each in windows])])
