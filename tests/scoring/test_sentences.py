from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.sentences import LONGEST_SENTENCE, split


def sentences(text, language="en"):
    return [text[start:end] for start, end in split(text, language)]


@pytest.mark.parametrize(
    "written",
    [
        ["So 1/2mv^2 = mgh.", "Then v = 2.5 m/s.", "I get h_min."],
        ["It rises to height h.", "Solve for V.", "$V^2 = 2gh$ is the result."],
        ["I ignore losses, e.g. friction.", "Is that allowed?", "(I think so.)"],
        ["T = 0.5 s and x = 3.", "That is all"],
    ],
)
def test_it_keeps_equations_numbers_and_abbreviations_whole(written):
    assert sentences(" ".join(written)) == written


def test_german_ordinals_and_abbreviations_end_no_sentence():
    written = ["Nach dem 2. Newtonschen Gesetz gilt z. B. F = ma.", "Also ist h = 2,5 r.", "Fertig bzw. fast."]
    assert sentences(" ".join(written), "de") == written


@pytest.mark.parametrize(
    "text",
    ["find v\nfind h", "find v\r\n\r\nfind h", "- find v\n- find h", "1. find v\n2.find h", "1) find v 2) find h"],
)
def test_a_line_break_or_list_item_ends_a_sentence(text):
    assert sentences(text) == ["find v", "find h"]


@pytest.mark.parametrize("text", ["2.5 m is the height", "-mgh = W", "put (x + 2) into (1) and solve"])
def test_numbers_signs_and_brackets_are_no_list_markers(text):
    assert sentences(text) == [text]


def test_a_run_on_sentence_is_cut_between_words_and_loses_none():
    words = [f"word{number}" for number in range(1500)]
    pieces = sentences(" ".join(words))
    assert max(map(len, pieces)) <= LONGEST_SENTENCE
    assert " ".join(pieces).split() == words


@pytest.mark.parametrize("text", ["", " \n\t", "...", "🙂"])
def test_text_with_no_letter_or_digit_has_no_sentence(text):
    assert split(text, "en") == []


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(
        st.sampled_from([". ", "\n", " 1) ", "\0", "e\u0301", "🙂", "能量。", "\ud800", "(", "h"]) | st.text(max_size=6)
    ),
    st.sampled_from(["en", "de"]),
)
def test_offsets_are_ordered_trimmed_and_inside_the_text(parts, language):
    text = "".join(parts)
    spans = split(text, language)
    assert all(0 <= start < end <= len(text) and text[start:end] == text[start:end].strip() for start, end in spans)
    assert all(earlier[1] <= later[0] for earlier, later in pairwise(spans))
