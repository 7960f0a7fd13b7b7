import pytest

from scoring.detector.notation import in_words


@pytest.mark.parametrize(
    "equation",
    [
        "mgh = 1/2mv^2",
        "m·g·h = ½·m·v²",
        "m*g*h=0.5*m*v**2",
        r"$mgh = \frac{1}{2} m v_{f}^{2}$",
        r"\(m g h = \tfrac12 mv^2\)",
        "(m+M)gh = (M + m)V^2/2",
        "GPE = KE",
    ],
)
def test_every_spelling_of_an_equation_reads_alike(equation):
    assert in_words(equation, "en") == "gravitational potential energy equals kinetic energy"


def test_it_names_terms_in_the_problems_language():
    assert in_words("m·g = m·v²/r", "de") == "Gewichtskraft gleich Zentripetalkraft"


def test_it_keeps_what_a_term_has_in_brackets():
    assert in_words("mg(h + x)", "en") == "gravitational potential energy (h + x)"


def test_words_and_measurements_stay_as_they_are():
    prose = "My magnet may make me move 0.5 m at 2.5 m/s, like a kite."
    assert in_words(prose, "en") == prose
