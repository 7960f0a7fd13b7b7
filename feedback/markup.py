"""Instructors' Markdown and maths as HTML. Students' text never comes through here."""

import re
from functools import lru_cache
from typing import Any

import nh3
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin

from scoring.figures import check_figure
from scoring.problem import Figure

MATHML = (
    "math mrow mi mn mo mtext mspace ms mfrac msqrt mroot mstyle mpadded mphantom menclose "
    "msub msup msubsup munder mover munderover mtable mtr mtd"
)
MATHML_ATTRIBUTES = (
    "display displaystyle scriptlevel mathvariant accent accentunder stretchy fence form largeop movablelimits "
    "lspace rspace minsize maxsize width linethickness columnalign notation"
)
BRACKETS = {r"\(": (r"\)", "math_inline"), r"\[": (r"\]", "math_inline_double")}
TIMES = re.compile(r"(?<=[\w)])\*(?=[\w(])")
_cleaner = nh3.Cleaner(
    tags=(nh3.ALLOWED_TAGS - {"img"}) | set(MATHML.split()),
    attributes={"a": {"href"}, "ol": {"start"}} | {tag: set(MATHML_ATTRIBUTES.split()) for tag in MATHML.split()},
    set_tag_attribute_values={"a": {"target": "_blank"}},
)


def _typeset(latex: str, options: dict[str, Any]) -> str:
    # latex2mathml leaves a lone letter in \mathrm's braces, and any Greek capital, for the browser to slant.
    upright = re.sub(r"\\mathrm\s*\{\s*([A-Za-z])\s*\}", r"{\\mathrm \1}", latex)
    try:
        mathml = convert(upright, display="block" if options["display_mode"] else "inline")
    except Exception:  # latex2mathml's errors share no base class, and a slip in a formula must not lose the page.
        return f"<code>{escape(latex)}</code>"
    return re.sub(r"<mi>(?=&#x003(?:9[1-9A-F]|A[0-9]);)", '<mi mathvariant="normal">', mathml)


def _bracketed_maths(state: StateInline, silent: bool) -> bool:
    """Maths as it is written in Canvas and Moodle, from where problems are pasted."""
    closing, kind = BRACKETS.get(state.src[state.pos : state.pos + 2], ("", ""))
    if not closing or (end := state.src.find(closing, state.pos + 2, state.posMax)) < 0:
        return False
    if not silent:
        state.push(kind, "math", 0).content = state.src[state.pos + 2 : end]
    state.pos = end + 2
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """Taken for emphasis, the stars of 2*a*d would vanish."""
    if not TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


# Without spaces or digits beside the dollar signs, "$5 and $10" is money and not maths.
_markdown = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable("image")
    .use(dollarmath_plugin, renderer=_typeset, allow_space=False, allow_digits=False, double_inline=True)
)
_markdown.inline.ruler.before("escape", "bracketed_maths", _bracketed_maths)
_markdown.inline.ruler.before("emphasis", "times", _times)
# The first use fills in the tables of rules, and another thread would meanwhile go by half of them.
_markdown.render("A first use")


@lru_cache(maxsize=2048)
def to_html(text: str, *, inline: bool = False) -> SafeString:
    return mark_safe(_cleaner.clean(_markdown.renderInline(text) if inline else _markdown.render(text)))


@lru_cache(maxsize=16)
def figure_source(figure: Figure) -> str:
    """The figure as an address for `<img>`, where even an SVG runs no script."""
    return f"data:{check_figure(figure.content)};base64,{figure.data}"
