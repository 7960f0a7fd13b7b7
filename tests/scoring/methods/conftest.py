import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.scoring.methods.answers import HAS_RESEARCH_EXTRA, PROBLEM, TEXTS

collect_ignore = [] if HAS_RESEARCH_EXTRA else ["test_research.py"]

WORDS = sorted(set(re.findall(r"\w+", " ".join([*TEXTS, PROBLEM.statement]).lower())))


class Chat(BaseHTTPRequestHandler):
    """Says yes to an answer with "kinetic" in it, once it has used up the server's `script` of (status, body)."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append({"path": self.path, "key": self.headers["Authorization"], **request})
        answer = request["messages"][-1]["content"].partition("Criterion")[0]
        usual = {"choices": [{"message": {"content": "Yes." if "kinetic" in answer else "No"}}]}
        status, body = self.server.script.pop(0) if self.server.script else (200, usual)
        if status is None:
            self.rfile.read()  # Silent until the client gives up.
            return
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def endpoint(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Chat) as server:
        server.asked, server.script = [], []
        server.options = {"url": f"http://127.0.0.1:{server.server_port}/v1", "model": "small", "cache": tmp_path}
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def pipeline(tmp_path_factory):
    """A real spaCy pipeline whose tags, lemmas and vectors come from a few rules."""
    import numpy as np
    import spacy

    nlp = spacy.blank("en")
    rules = nlp.add_pipe("attribute_ruler")
    rules.add([[{}]], {"POS": "NOUN"})
    rules.add([[{"LOWER": {"IN": ["the", "a"]}}]], {"POS": "DET"})
    rules.add([[{"LOWER": {"IN": ["heavier", "faster"]}}]], {"POS": "ADJ"})
    rules.add([[{"LOWER": "becomes"}]], {"POS": "VERB", "LEMMA": "become"})
    for word, vector in zip(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 8)), strict=True):
        nlp.vocab.set_vector(word, vector)
    folder = tmp_path_factory.mktemp("pipeline")
    nlp.to_disk(folder)
    return str(folder)


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """An untrained BERT that is small enough to train in a second."""
    from transformers import BertConfig, BertForPreTraining, BertTokenizer

    from scoring.methods.common.pretrained import seeded

    folder = tmp_path_factory.mktemp("bert")
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", "##s", *WORDS]
    BertTokenizer(vocab={piece: at for at, piece in enumerate(vocabulary)}).save_pretrained(folder)
    size = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    with seeded():
        bert = BertForPreTraining(BertConfig(vocab_size=len(vocabulary), initializer_range=0.1, **size))
    bert.bert.embeddings.position_embeddings.weight.data.zero_()  # Random positions would drown the words.
    bert.save_pretrained(folder)
    return str(folder)
