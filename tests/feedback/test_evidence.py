from hypothesis import given, settings
from hypothesis import strategies as st

from feedback.evidence import Note, passages
from scoring.assessment import Verdict


@settings(derandomize=True, max_examples=100)
@given(st.text(), st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30))))
def test_passages_are_the_whole_text_once(text, spans):
    evidence = [(Verdict(1, True, start, end), Note("idea", "good")) for start, end in spans]
    assert "".join(passage.text for passage in passages(text, evidence)) == text


def test_a_sentence_can_show_two_ideas():
    notes = (Note("one", "good"), Note("two", "good"))
    cut = passages("No. Yes.", [(Verdict(1, True, 4, 8), note) for note in notes])
    assert [(passage.text, passage.notes) for passage in cut] == [("No. ", ()), ("Yes.", notes)]
