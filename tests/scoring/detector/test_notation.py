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
        "(2.01)(9.8)(0.12) = 1/2(2.01)V^2",
        "2*9.81*h=0.5*2*v^2",
        "(2+0.01)·9.8·0.12 = ½·(2+0.01)·v²",
    ],
)
def test_every_spelling_of_an_equation_reads_alike(equation):
    assert in_words(equation, "en") == "gravitational potential energy equals kinetic energy"


def test_it_names_terms_in_the_problems_language():
    assert in_words("m·g = m·v²/r", "de") == "Gewichtskraft gleich Zentripetalkraft"


def test_it_keeps_what_a_term_has_in_brackets():
    assert in_words("mg(h + x)", "en") == "gravitational potential energy (h + x)"


@pytest.mark.parametrize(
    "equation",
    ["f = 5*9.8*0.2", "v^2 = 2(9.8)(0.3)", "45 = ½(9.8)t²", "½·5·v² = 0.2·5·9.8·3", "½·5·v² = 5·9.8·3 cos30"],
)
def test_numbers_that_could_be_something_else_are_not_called_potential_energy(equation):
    assert "potential" not in in_words(equation, "en")


def test_words_and_measurements_stay_as_they_are():
    prose = "My magnet may make me move 0.5 m at 2.5 m/s, like a kite."
    assert in_words(prose, "en") == prose
