import pytest

from feedback.summaries.masking import Mask
from scoring import library

NAMES = ["Will Block", "Zoë O'Brien-Díaz", "Li Ma", "Anna van der Berg (she/her)", "jo kim", "Kim, J.", "王伟", "Ke Wu"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Anna said so, and so did ANNA and anna.", "[name] said so, and so did [name] and [name]."),
        ("Anna's plan, or Annas Idee", "[name]'s plan, or [name] Idee"),
        ("Zoe Diaz and Zoe\u0308 O’Brien", "[name] [name] and [name] O’[name]"),
        ("Will says I will lift the block.", "[name] says I will lift the block."),
        ("Ma and Li use F = ma and KE in J.", "[name] and [name] use F = ma and KE in J."),
        ("She gave her van der Waals notes to Jo.", "She gave her van der Waals notes to [name]."),
        ("Ask 王伟 or kim_42.", "Ask [name] or [name]_42."),
    ],
)
def test_names_are_masked_and_physics_is_not(text, shown):
    assert Mask(NAMES, library.get("ballistic_pendulum"))(text) == shown


def test_a_word_of_the_problem_is_masked_only_in_a_full_name():
    problem = library.get("ballistic_pendulum").model_copy(update={"prompt": "Use Newton's laws."})
    assert Mask(["Ivy Newton"], problem)("Ivy Newton used Newton's law.") == "[name] [name] used Newton's law."
