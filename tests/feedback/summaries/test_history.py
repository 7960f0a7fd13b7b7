from hypothesis import given, settings
from hypothesis import strategies as st

from feedback.summaries.history import Change, changes


def test_a_changed_word_is_marked_whole():
    assert list(changes("I use momentum here.", "I use energy here.")) == [
        Change("same", "I use "),
        Change("removed", "momentum"),
        Change("added", "energy"),
        Change("same", " here."),
    ]


def test_a_small_edit_to_a_long_strategy_stays_small():
    before = " ".join(f"Step {number} comes next in my plan." for number in range(200))
    changed = [each.text for each in changes(before, before.replace("Step 77 ", "Move 77 ")) if each.kind != "same"]
    assert changed and max(map(len, changed)) < 40


texts = st.builds(str.__mul__, st.text("ab .\n=é", max_size=12), st.sampled_from([1, 3, 700]))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(texts, texts)
def test_both_drafts_can_be_read_from_the_changes(before, after):
    found = list(changes(before, after))
    assert "".join(each.text for each in found if each.kind != "added") == before
    assert "".join(each.text for each in found if each.kind != "removed") == after
