"""Equations, written one way and put into words, so that `½mv²`, its LaTeX and "kinetic energy" all meet."""

import re
import unicodedata

from scoring.detector.words import GRAMMAR

GREEK = {"Delta": "Δ", "Sigma": "Σ", "sum": "Σ", "omega": "ω", "mu": "μ", "tau": "τ", "rho": "ρ", "pi": "π"}

GREEK_NAME = re.compile(rf"\\({'|'.join(GREEK)})(?![a-z]) ?")

SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\b[Dd]elta[ _]?(?=[A-Z]{1,3}\b|[a-z]\b)|∆", "Δ"),
        (r"\\(?:text|mathrm|vec|mathbf) ?\{([^{}]*)\}", r"\1"),
        (r"([_^])[{(](\w+)[})]", r"\1\2 "),
        (r"\\[dt]?frac ?(\d)(\d)", r"\1/\2"),
        (r"\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}", r"\1/\2 "),
        (r"\*\*(?=\d)", "^"),
        (r"\\(?:left|right|cdot|times|[,;! ()\[\]])|[$*·⋅×∙]", " "),
        (r"\\geq?|≥", ">="),
        (r"\\leq?|≤", "<="),
        (r"\\", " "),
        (r"√", " sqrt"),
        (r"(?:(?<=mg)|(?<=[v\d]))(?=(?:sin|cos|tan)(?![a-su-z]))", " "),
        (r"[{\[]", "("),
        (r"[}\]]", ")"),
        (r"[−–]", "-"),
        (r"⁄", "/"),
        (r"[’‘`´]", "'"),
        (r"\s+", " "),
        (r"\( ?1 ?/ ?2 ?\)|(?<![\d.,])0?[.,]5(?= ?(?:\(|[mMkI]\S*? ?[vVxωw(]))", "1/2"),
        (r"\(([^\W\d]\w?(?:\^2)?)\)", r"\1"),
        (r" ?([/^]) ?", r"\1"),
    ]
]

_NUMBER = r"(?:\d+(?:[.,]\d+)?|\(\d[\d.,+ ]*\))"
_HALF_OF_NUMBER = rf"(?<![\d.,])(?:1/2|0[.,]5|\(0[.,]5\))(?: |(?=\()){_NUMBER} ?"
MASS_PUT_IN = re.compile(rf"{_HALF_OF_NUMBER}(?=[vV]\w{{0,8}}\^2)")
STIFFNESS_PUT_IN = re.compile(rf"{_HALF_OF_NUMBER}(?=x\w{{0,8}}\^2)")
HEIGHT_PUT_IN = re.compile(
    rf"(?<![\w.,/^)])(?<![\d)] ){_NUMBER}(?: |(?=\())(?:9[.,]81?|\(9[.,]81?\)) ?(?:h|(?<=[ )]){_NUMBER})"
    r"(?= ?(?:[=+-]|[.,;](?!\d)|$)| [a-z]{2})(?! ?(?:sin|cos|tan))"
)

_INDEX = r"(?:_\w{1,8}?|[0-9ifxy]{1,2}|top|max|min)?'? ?"
_MASS = rf"(?:[mM]{_INDEX}|\( ?[mM]{_INDEX}\+ ?[mM]{_INDEX}\) ?)"
_SPEED = rf"[vVu]{_INDEX}"
_BRACKET = r"\([^()=]{1,20}\)"
_HEIGHT = rf"(?:2? ?Δ?[hHyzrRlL]{_INDEX}|{_BRACKET})"
_STATE = r"(?:_\w+|[if012])"

GLOSSARY = [
    # The symbols of introductory mechanics. Where two patterns fit, the first wins.
    (
        rf"{_MASS}?\(?{_SPEED}\^2\)?/[rRL]|{_MASS}[ωw]\^2 ?[rR]|F_?(?:c|z|Z|zp|ZP)",
        "centripetal force",
        "Zentripetalkraft",
    ),
    (rf"(?:1/2 ?)?{_MASS}{_SPEED}\^2(?:/2)?|1/2 ?{_SPEED}\^2", "kinetic energy", "kinetische Energie"),
    (rf"(?:KE|ke|Ke|E_?[kK](?:in)?){_STATE}?|K{_STATE}|(?<=Δ)K|K(?= ?[+=])", "kinetic energy", "kinetische Energie"),
    (rf"1/2 ?I{_INDEX}[ωw]{_INDEX}\^2", "rotational kinetic energy", "Rotationsenergie"),
    (rf"1/2 ?k ?(?:Δ?[xdsy]{_INDEX}|{_BRACKET})\^2|[ES]PE{_STATE}?|U_?s", "spring potential energy", "Spannenergie"),
    (rf"{_MASS}g ?{_HEIGHT}|(?<== )g ?h|GPE{_STATE}?|U_?g", "gravitational potential energy", "potentielle Energie"),
    (rf"(?:PE|pe|Pe|E_?[pP](?:ot)?){_STATE}?|U{_STATE}|(?<=Δ)U|(?<=\+ )U", "potential energy", "potentielle Energie"),
    (rf"ME{_STATE}?|E_?mech", "mechanical energy", "mechanische Energie"),
    (r"W_?(?:net|g|nc|ext)|W(?= ?= ?[Δ\-F])", "work", "Arbeit"),
    (rf"{_MASS}g|F_?[gG]", "weight force", "Gewichtskraft"),
    (rf"μ(?:_?[ks])? ?(?:N|F_?[nN]|{_MASS}g)d?", "friction coefficient times normal force", "Reibungskraft"),
    (r"F_?net|Σ ?F_?[xy]?", "net force", "resultierende Kraft"),
    (r"F_?[nN]", "normal force", "Normalkraft"),
    (r"ma(?:_\w+)?|(?<== )m a", "mass times acceleration", "Masse mal Beschleunigung"),
    (rf"{_MASS}[vV]{_INDEX}", "momentum", "Impuls"),
]
TERM = re.compile(
    "(?:(?<=Δ)|(?<![^\\W\\d]))(?:" + "|".join(f"({pattern})" for pattern, *_ in GLOSSARY) + r")(?![^\W\d]|\^)"
)
SIGNS = {
    "en": {"=": "equals", "Δ": "change in", "->": "becomes", "→": "becomes"},
    "de": {"=": "gleich", "Δ": "Änderung", "->": "wird zu", "→": "wird zu"},
}
SIGN = re.compile(r"[<>]?(->|→|=(?!>)|Δ)")


def in_words(sentence: str, language: str) -> str:
    """The sentence with its equations spelt one way, and with each well-known term replaced by its name."""
    # A lone surrogate cannot be encoded, so the tokenizer would refuse the whole sentence.
    sentence = sentence.encode(errors="replace").decode()
    sentence = unicodedata.normalize("NFKC", sentence.replace("²", "^2").replace("³", "^3"))
    sentence = GREEK_NAME.sub(lambda name: GREEK[name[1]], sentence)
    for pattern, replacement in SPELLINGS:
        sentence = pattern.sub(replacement, sentence)
    sentence = _in_symbols(sentence)

    for wording, plainer in GRAMMAR[language].plainer.items():
        sentence = re.sub(wording, plainer, sentence, flags=re.IGNORECASE)
    signs = SIGNS[language]
    sentence = TERM.sub(lambda term: _named(term, language), sentence)
    return " ".join(SIGN.sub(lambda sign: f" {signs[sign[1]]} ", sentence).split())


def _in_symbols(sentence: str) -> str:
    """Energy terms with numbers put in, as their formulas."""
    sentence, kinetic = MASS_PUT_IN.subn("1/2m", STIFFNESS_PUT_IN.sub("1/2k", sentence))
    # With no kinetic energy beside it, 5 * 9.8 * 0.2 is as likely to be friction or a component of the weight.
    return HEIGHT_PUT_IN.sub("mgh", sentence) if kinetic else sentence


def _named(term: re.Match[str], language: str) -> str:
    _, english, german = next(entry for entry, found in zip(GLOSSARY, term.groups(), strict=True) if found)
    # What `mg(h + x)` has in brackets is the student's own thought, which the name alone would lose.
    detail = re.search(rf"{_BRACKET}(?=(?:\^2)?$)", term[0])
    return f" {german if language == 'de' else english} {detail[0] if detail else ''} "
