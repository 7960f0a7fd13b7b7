import pytest

from scoring import library
from scoring.language import is_other_language
from tests.scoring.strategies import strategies


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Die kinetische Energie wird zu potentieller Energie, also ist mgh = 1/2mv^2."),
        ("en", "Uso la conservación de la energía"),
        ("en", "J'utilise la conservation de l'énergie pour trouver la vitesse"),
        ("en", "Я использую закон сохранения энергии"),
        ("en", "动能转化为重力势能"),
        ("de", "I will use conservation of energy"),
    ],
)
def test_it_notices_another_language(language, text):
    assert is_other_language(text, language)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("text", ["", "idk", "mg = ma", "ΔK + ΔU = 0", "τ = Iα, ω = v/R", r"$\frac{1}{2}mv^2 \to mgh$"])
def test_equations_belong_to_every_language(language, text):
    assert not is_other_language(text, language)


@pytest.mark.parametrize("name", library.names())
def test_strategies_in_the_problems_language_pass(name):
    assert not [each.text for each in strategies(name) if is_other_language(each.text, library.get(name).language)]
