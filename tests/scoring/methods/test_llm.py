import pytest

from scoring import Scorer
from scoring.methods.common.published import MethodError
from tests.scoring.methods.answers import LABELS, PROBLEM, TEXTS, WITH_ENERGY

ONE_CONCEPT = PROBLEM.model_copy(update={"misconceptions": ()})


def ask(endpoint, **options):
    return Scorer(ONE_CONCEPT, "llm", **endpoint.options | options).predict([WITH_ENERGY])["energy"]


def test_it_has_no_endpoint_of_its_own(monkeypatch):
    monkeypatch.delenv("FORETHOUGHT_LLM_URL", raising=False)
    with pytest.raises(MethodError, match="you must name it"):
        Scorer(PROBLEM, "llm")


def test_it_asks_zero_shot_with_the_key(endpoint, monkeypatch):
    monkeypatch.setenv("FORETHOUGHT_LLM_KEY", "secret")
    assert ask(endpoint) == [1]
    [asked] = endpoint.asked
    assert (asked["path"], asked["key"], asked["temperature"]) == ("/v1/chat/completions", "Bearer secret", 0)
    assert [message["role"] for message in asked["messages"]] == ["system", "user"]


def test_examples_come_from_the_training_labels_in_turns(endpoint):
    Scorer(ONE_CONCEPT, "llm", examples=3, **endpoint.options).fit(TEXTS, {"energy": LABELS["energy"]}).predict(["x"])
    messages = [message["content"] for message in endpoint.asked[0]["messages"]]
    assert messages[2::2] == ["yes", "no", "yes"]
    assert TEXTS[0] in messages[1]


def test_a_question_is_asked_once_and_the_cache_holds_no_text(endpoint, tmp_path):
    assert ask(endpoint) == ask(endpoint) == [1]
    assert len(endpoint.asked) == 1
    assert [file.read_text() for file in tmp_path.iterdir()] == ["yes"]
    ask(endpoint, model="another")
    assert len(endpoint.asked) == 2


@pytest.mark.parametrize("status", [429, 503, None])
def test_it_tries_again_after_a_busy_or_silent_server(endpoint, status):
    endpoint.script = [(status, {})]
    assert ask(endpoint, timeout=60 if status else 0.5) == [1]


@pytest.mark.parametrize(
    ("status", "message"),
    [(401, "status 401"), (500, "status 500"), (307, "status 307"), (200, "not an OpenAI"), (None, "did not answer")],
)
def test_a_failure_is_an_error_and_never_a_verdict(endpoint, tmp_path, status, message):
    endpoint.script = [(status, {})]
    with pytest.raises(MethodError, match=message):
        ask(endpoint, retries=0, timeout=60 if status else 2)
    assert len(endpoint.asked) == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("reply", "present"), [("**Yes**, no doubt", 1), ("<think>yes?</think> No", 0), ("Eyes", 0)])
def test_it_reads_the_first_yes_or_no(endpoint, reply, present):
    endpoint.script = [(200, {"choices": [{"message": {"content": reply}}]})]
    assert ask(endpoint) == [present]
