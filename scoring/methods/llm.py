"""`llm`: asks a chat model behind an OpenAI-compatible endpoint for yes or no. It sends the answers there."""

import hashlib
import json
import os
import re
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

import requests
from platformdirs import user_cache_path
from pydantic import Field
from requests.adapters import HTTPAdapter, Retry

from scoring.assessment import Verdict
from scoring.methods import Labels, Spans
from scoring.methods.common.published import MethodError, Published, verdict

REPLIES = {"yes": 1.0, "ja": 1.0, "no": 0.0, "nein": 0.0}
NEITHER = 0.5


class Llm(Published):
    url: str = Field(default_factory=lambda: os.environ.get("FORETHOUGHT_LLM_URL", ""))
    model: str = Field(default_factory=lambda: os.environ.get("FORETHOUGHT_LLM_MODEL", ""))
    examples: int = Field(0, ge=0)
    timeout: float = Field(60, gt=0)
    retries: int = Field(3, ge=0)
    max_tokens: int = Field(8, gt=0)
    cache: Path = Field(default_factory=lambda: user_cache_path("forethought") / "llm")

    _openings: dict[str, list[dict[str, str]]] = {}

    def model_post_init(self, context: Any) -> None:
        if not (self.url.startswith(("http://", "https://")) and self.model):
            raise MethodError(
                "llm sends every answer to an endpoint, so you must name it and its model: llm:url=URL,model=NAME, "
                "or FORETHOUGHT_LLM_URL and FORETHOUGHT_LLM_MODEL. The URL usually ends in /v1."
            )
        self.notes.append(f"Asked {self.model}, with up to {self.examples} examples. An unclear reply counts as no.")

    def fit(self, texts: list[str], labels: Labels, spans: Spans) -> None:
        for key, column in labels.items():
            concept = self.concept(key)
            task = (
                f"You code students' written answers to this problem:\n{self.problem.statement}\n\n"
                f"Criterion: {concept.description}\n"
                "Say whether the student's answer meets the criterion. Reply with one word: yes or no."
            )
            if key == "correct" and concept.examples:
                task += f"\nA right answer is: {concept.examples[0]}"
            pairs = list(zip(texts, column, strict=True))
            yes = [(text, "yes") for text in chain((text for text, label in pairs if label == 1), concept.examples)]
            no = [(text, "no") for text in chain((text for text, label in pairs if label == 0), concept.non_examples)]
            self._openings[key] = [{"role": "system", "content": task}]
            for text, reply in list(filter(None, chain(*zip_longest(yes, no))))[: self.examples]:
                self._openings[key] += [self._question(key, text), {"role": "assistant", "content": reply}]

    def judge(self, texts: list[str]) -> list[dict[str, Verdict]]:
        retry = Retry(
            self.retries,
            backoff_factor=1,
            status_forcelist=(429, 500, 502, 503, 504),
            allowed_methods=["POST"],
            raise_on_status=False,
        )
        with requests.Session() as session:
            session.adapters["http://"] = session.adapters["https://"] = HTTPAdapter(max_retries=retry)
            if secret := os.environ.get("FORETHOUGHT_LLM_KEY", "").strip():
                session.headers["Authorization"] = f"Bearer {secret}"
            # One concept at a time, so that a server can reuse its work on the opening.
            columns = {key: [self._verdict(session, key, text) for text in texts] for key in self._openings}
        return [{key: column[at] for key, column in columns.items()} for at in range(len(texts))]

    def _question(self, key: str, text: str) -> dict[str, str]:
        criterion = self.concept(key).description
        return {
            "role": "user",
            "content": f"Student's answer:\n{text}\n\nCriterion: {criterion}\nIs it met, yes or no?",
        }

    def _verdict(self, session: requests.Session, key: str, text: str) -> Verdict:
        """The cache holds a digest and one word for each question, and no student's text."""
        messages = [*self._openings[key], self._question(key, text)]
        body = {"model": self.model, "messages": messages, "temperature": 0, "seed": 0, "max_tokens": self.max_tokens}
        stored = self.cache.expanduser() / hashlib.sha256(json.dumps([self.url, body]).encode()).hexdigest()
        if not (word := stored.read_text() if stored.exists() else ""):
            reply = self._ask(session, body).rpartition("</think>")[2].lower()
            word = next((word for word in re.findall(r"\w+", reply) if word in REPLIES), "unclear")
            stored.parent.mkdir(parents=True, exist_ok=True)
            stored.write_text(word)
        return verdict(REPLIES.get(word, NEITHER))

    def _ask(self, session: requests.Session, body: dict[str, Any]) -> str:
        address = f"{self.url.rstrip('/')}/chat/completions"
        try:
            # A redirect would take students' text to a host that nobody named.
            response = session.post(address, json=body, timeout=self.timeout, allow_redirects=False)
        except requests.RequestException as error:
            raise MethodError(
                f"The endpoint did not answer in {self.retries + 1} tries of {self.timeout:g} s "
                f"({type(error).__name__}). Replies so far are cached."
            ) from error
        if response.status_code != requests.codes.ok:
            raise MethodError(
                f"The endpoint answered with status {response.status_code}. Check the URL, the model's name and "
                "FORETHOUGHT_LLM_KEY. Replies so far are cached."
            )
        try:
            return str(response.json()["choices"][0]["message"]["content"])
        except (ValueError, LookupError, TypeError):
            raise MethodError("The endpoint's reply is not an OpenAI chat completion. Check the URL.") from None
