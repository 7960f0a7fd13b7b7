import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.answers import UnclearAnswer, is_correct, read_number
from scoring.problem import Answer

seeded = settings(derandomize=True, max_examples=200, deadline=None)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(text, 2.4) for text in ("2,4", "2.4 m/s", "2.4m/s", "2.4e0", "2.4 x 10^0", " +2.40 ", "v = 2,4 m/s.")],
        *[(text, 2.4) for text in ("24E-1", "0,24·10¹", "24 × 10⁻¹ m s⁻¹", "24*10^(-1)", "２．４", "2.4\xa0m / s")],
        *[(text, -2.4) for text in ("-2.4", "−2.4", "– 2,4")],
        (".5", 0.5),
        ("5.", 5),
        ("10²", 100),
        ("0,234", 0.234),
        ("1.234", 1.234),
        ("1234,567", 1234.567),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1,234,567", 1234567),
    ],
)
def test_it_reads_numbers_as_students_type_them(text, number):
    assert read_number(text, "m/s") == number


@pytest.mark.parametrize(
    ("typed", "unit"),
    [
        ("m/s^2", "m/s²"),
        ("m/s2", "m/s²"),
        ("m s^-2", "m/s²"),
        ("m/s/s", "m/s²"),
        ("kg*m/s", "kg m/s"),
        ("ohms", "Ω"),
        ("uF", "µF"),
        ("degrees", "°"),
        ("eV", "eV"),
        ("1/s", "1/s"),
    ],
)
def test_it_knows_other_spellings_of_the_unit(typed, unit):
    assert read_number(f"3 {typed}", unit) == 3


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" ", "empty"),
        *[(text, "not_a_number") for text in ("nan", "inf", "-inf", "1e999", "fast", "--2", "1" * 201, "\0")],
        *[(text, "ambiguous_separator") for text in ("1,234", "12,345 m/s", "1.2.3", "1,23,4")],
        *[(text, "several_numbers") for text in ("2.4 or 2.5", "2 4", "1/2", "2-3", "1½", "2²", "2.4 x 100")],
        *[(text, "other_unit") for text in ("2.4 km/h", "2.4 m/s^2", "2.4 m", "2.4 ms", "2.4%", "2.4 Mm/s")],
    ],
)
def test_it_asks_again_about_anything_unclear(text, reason):
    with pytest.raises(UnclearAnswer) as raised:
        read_number(text, "m/s")
    assert raised.value.reason == reason


@pytest.mark.parametrize(("text", "unit"), [("3 MW", "mW"), ("3 m", ""), ("3 11/s", "1/s"), ("31/s", "1/s")])
def test_it_never_guesses_at_a_unit(text, unit):
    with pytest.raises(UnclearAnswer):
        read_number(text, unit)


def test_in_german_a_point_may_mark_thousands():
    assert read_number("2.4", language="de") == 2.4
    with pytest.raises(UnclearAnswer, match="ambiguous_separator"):
        read_number("1.234", language="de")


@pytest.mark.parametrize(
    ("value", "tolerance", "right", "wrong"),
    [
        (2.4, "0.1", 2.5, 2.51),
        (2.4, "2%", 2.352, 2.35),
        (-50, "2%", -51, 50),
        (0, "1%", 0, 1e-30),
        (1e-19, "1%", 1e-19, 0),
    ],
)
def test_a_number_is_right_up_to_the_edge_of_the_tolerance(value, tolerance, right, wrong):
    answer = Answer(value=value, tolerance=tolerance)
    assert is_correct(answer, right)
    assert not is_correct(answer, wrong)


def test_a_choice_is_marked_by_its_index():
    answer = Answer(choices=[{"text": "a"}, {"text": "b", "correct": True}])
    assert [is_correct(answer, index) for index in (-1, 0, 1, 2)] == [False, False, True, False]


@seeded
@given(st.floats(allow_nan=False, allow_infinity=False), st.sampled_from(".,"), st.sampled_from(["e", " x 10^"]))
def test_any_number_reads_back_exactly(number, separator, power):
    assert read_number(f"{number:.17e} m/s".replace(".", separator).replace("e", power), "m/s") == number


@seeded
@given(st.text() | st.text("0123456789.,-+eEx^ ²⁻/ms()"))
def test_any_text_is_a_finite_number_or_is_asked_again(text):
    try:
        assert math.isfinite(read_number(text, "m/s"))
    except UnclearAnswer as unclear:
        assert unclear.reason


@pytest.mark.parametrize(
    ("text", "unit"),
    [("3 meters", "m"), ("3 metres per second", "m/s"), ("3 Newton", "N"), ("≈3", "m"), ("~ 3 m", "m"), ("= 3", "")],
)
def test_it_reads_a_spelt_out_unit_and_a_sign_for_roughly(text, unit):
    assert read_number(text, unit) == 3


@pytest.mark.parametrize("text", ["3 kilometers", "3 milli meters", "3 seconds"])
def test_a_spelt_out_unit_must_be_the_one_asked_for(text):
    with pytest.raises(UnclearAnswer, match="other_unit"):
        read_number(text, "m")
