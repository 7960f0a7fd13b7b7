"""Reading the number that a student typed, and marking an answer against the key."""

import math
import re
import unicodedata
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from scoring.problem import Answer

LONGEST_ANSWER = 200

Reason = Literal["empty", "not_a_number", "ambiguous_separator", "several_numbers", "other_unit"]

_SUPERSCRIPT = re.compile("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_NUMBER = re.compile(
    r"""
    (?:[^\W\d]\w*\s*[=≈~]\s*|[=≈~]\s*)?                  # v =
    (?P<sign>[+-]?)\s*
    (?:
        10\s*(?:\^|\*\*)\s*[({]?(?P<bare_power>[+-]?[0-9]+)[)}]?
      | (?P<digits>[0-9.,]*[0-9])\.?
        (?:\s*(?:[eE]|[xX×*·⋅]\s*10\s*(?:\^|\*\*)\s*)[({]?(?P<power>[+-]?[0-9]+)[)}]?)?
    )
    \s*(?P<rest>.*?)\.?
    """,
    re.VERBOSE | re.DOTALL,
)
_UNIT_SPELLINGS = {
    "/s/s$": "/s2",
    r"[oO]hms?": "Ω",
    r"\b(?:deg(?:rees?)?|Grad)\b": "°",
    r"\bu(?=[A-Za-z]\b)": "μ",
    r"\b(?:secs?|seconds?|Sekunden?)\b": "s",
    r"\b[mM]et(?:er|re)s?\b": "m",
    r"\b[nN]ewtons?\b": "N",
    r"\b[jJ]oules?\b": "J",
    r"\b(?:grams?|Gramm)\b": "g",
    r"\b(?:amps?|[aA]mperes?)\b": "A",
    r"\b[vV]olts?\b": "V",
    r" (?:per|pro) ": "/",
}


class UnclearAnswer(ValueError):
    """Text that could be misread. The student is asked again, and their answer is not used up."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def read_number(text: str, unit: str = "", language: str = "en") -> float:
    """The one number in `text`, which may be followed by `unit`. In German, `1.234` is as ambiguous as `1,234`."""
    if not text.strip():
        raise UnclearAnswer("empty")
    match = _NUMBER.fullmatch(_plain(text)) if len(text) <= LONGEST_ANSWER else None
    if not match:
        raise UnclearAnswer("not_a_number")
    if match["rest"] and _spelling(match["rest"]) != _spelling(_plain(unit)):
        another_number = re.search(r"(?<![\w^({-])-?[0-9]|^\W*[0-9]", match["rest"])
        raise UnclearAnswer("several_numbers" if another_number else "other_unit")
    power = match["power"] or match["bare_power"] or "0"
    number = float(f"{match['sign']}{_decimal(match['digits'] or '1', language)}e{power}")
    if not math.isfinite(number):
        raise UnclearAnswer("not_a_number")
    return number


def is_correct(answer: "Answer", given: float) -> bool:
    """Marks `given`: the index of a choice, counted from 0, or else a number."""
    if answer.value is None:
        return any(choice.correct and index == given for index, choice in enumerate(answer.choices))
    miss = abs(given - answer.value)
    # In binary, 2.5 - 2.4 is a little more than 0.1, and an answer on the edge must pass.
    return miss <= answer.margin or math.isclose(miss, answer.margin)


def _plain(text: str) -> str:
    # Normalising alone would turn 10² into 102, and 1½ into 11⁄2.
    marked = _SUPERSCRIPT.sub(r"^\g<0>", text)
    return unicodedata.normalize("NFKC", marked).translate(_DASHES).strip()


def _decimal(digits: str, language: str) -> str:
    """`digits` with a decimal point and no thousands separators."""
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", digits) and ("," in digits or language == "de"):
        raise UnclearAnswer("ambiguous_separator")
    if re.fullmatch(r"[0-9]*[.,]?[0-9]+", digits):
        return digits.replace(",", ".")
    if grouped := re.fullmatch(r"[1-9][0-9]{0,2}([.,])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?", digits):
        return digits.replace(grouped[1], "").replace(",", ".")
    raise UnclearAnswer("ambiguous_separator")


def _spelling(unit: str) -> str:
    """One spelling for `m/s²`, `m/s^2`, `m/s2` and `m s^-2`. Case is kept, because mW is not MW."""
    for other, usual in _UNIT_SPELLINGS.items():
        unit = re.sub(other, usual, unit)
    unit = re.sub(r"[\s^*·⋅{}()]", "", unit)
    return re.sub(r"/([^\W\d]+)([0-9]?)$", lambda per: f"{per[1]}-{per[2] or 1}", unit)
