"""Paraphrases of training answers, from a local sequence-to-sequence model."""

from functools import lru_cache

from scoring.methods import Labels
from scoring.methods.common import pretrained
from scoring.methods.common.words import encodable
from scoring.sentences import split

PROMPT = "Paraphrase this sentence in other words: "


def augmented(texts: list[str], labels: Labels, count: int, model: str, language: str) -> tuple[list[str], Labels]:
    """Adds up to `count` new wordings of each labelled answer, under that answer's labels."""
    added = [
        (at, wording)
        for at, text in enumerate(texts)
        if any(column[at] is not None for column in labels.values())
        for wording in paraphrases(text, count, model, language)
    ]
    more = {key: column + [column[at] for at, _ in added] for key, column in labels.items()}
    return texts + [wording for _, wording in added], more


@lru_cache(20_000)
def paraphrases(text: str, count: int, model: str, language: str) -> list[str]:
    """Sentence by sentence, because a small model asked for a whole answer sums it up and drops concepts."""
    sentences = [encodable(text[start:end]) for start, end in split(text, language)]
    if not sentences:
        return []
    tokenizer = pretrained.tokenizer(model)
    prompts = tokenizer([PROMPT + sentence for sentence in sentences], padding=True, return_tensors="pt")
    with pretrained.seeded():
        written = pretrained.shared("AutoModelForSeq2SeqLM", model).generate(
            input_ids=prompts["input_ids"],
            attention_mask=prompts["attention_mask"],
            do_sample=True,
            top_p=0.9,
            num_return_sequences=count,
            max_new_tokens=prompts["input_ids"].shape[1] + 8,
        )
    reworded = tokenizer.batch_decode(written, skip_special_tokens=True)
    wordings = dict.fromkeys(" ".join(reworded[nth::count]).strip() for nth in range(count))
    return [wording for wording in wordings if wording not in ("", " ".join(sentences))]
