import sys
from concurrent.futures import ThreadPoolExecutor
from runpy import run_path
from threading import Barrier

import pytest

from feedback import markup
from feedback.markup import to_html


def test_it_typesets_maths():
    assert "<msqrt>" in to_html(r"Find $\sqrt{2gh}$.")


@pytest.mark.parametrize(("pasted", "typed"), [(r"At \(v_0\).", "At $v_0$."), (r"So \[a*b*c\].", "So $$a*b*c$$.")])
def test_maths_pasted_from_an_lms_is_typeset_too(pasted, typed):
    assert to_html(pasted) == to_html(typed)
    assert "<math" in to_html(pasted)


@pytest.mark.parametrize("formula", ["2*a*d", "(m+M)*g*(h-1)", "½*m*v² = m*g*h", "2 * a * d"])
def test_stars_that_multiply_are_kept(formula):
    assert to_html(f"*Not* **{formula}**", inline=True) == f"<em>Not</em> <strong>{formula}</strong>"


def test_money_is_not_maths():
    assert to_html("It costs $5 and $10.") == "<p>It costs $5 and $10.</p>\n"


def test_a_broken_formula_is_shown_as_typed():
    assert r"<code>x^a^b &lt; 1</code>" in to_html(r"$x^a^b < 1$")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "![tracker](https://example.org/pixel.png)",
        "[link](javascript:alert(1))",
        r"$\text{<script>alert(1)</script>}$",
        r"$\href{javascript:alert(1)}{x}$",
    ],
)
def test_an_instructors_text_cannot_run_script_or_load_anything(text):
    assert not any(danger in to_html(text) for danger in ("<script", "<img", '="javascript:'))


@pytest.mark.parametrize(("latex", "letter"), [(r"5\,\mathrm{N}", "N"), (r"v_\mathrm{f}", "f"), (r"\Omega", "Ω")])
def test_a_lone_unit_is_upright_and_the_variable_after_it_is_not(latex, letter):
    html = to_html(f"${latex} x$")
    assert f'<mi mathvariant="normal">{letter}</mi>' in html
    assert "<mi>x</mi>" in html


def test_the_first_pages_of_a_process_may_all_be_made_at_once(request):
    usual = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(usual))
    sys.setswitchinterval(1e-6)
    texts = [f"- *Find* $v_{number}$." for number in range(8)]
    together = Barrier(len(texts))

    def render(module, text):
        together.wait()
        return module["to_html"](text)

    with ThreadPoolExecutor(len(texts)) as threads:
        for _ in range(100):
            fresh = [run_path(markup.__file__)] * len(texts)
            assert list(threads.map(render, fresh, texts)) == list(map(to_html, texts))
