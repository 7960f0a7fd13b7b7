"""The grammar words of each language. None of them belongs to a subject or a problem."""

import re
from dataclasses import dataclass

WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|\d+(?:[.,]\d+)?")


@dataclass(frozen=True)
class Grammar:
    glue: frozenset[str]
    """Words that a bare list of terms has too."""
    links: frozenset[str]
    """Words with little meaning of their own, which show that terms are joined into a statement."""
    relations: frozenset[str]
    """Words that join terms into a statement and also carry meaning."""
    clause_break: re.Pattern[str]
    next_claim: re.Pattern[str]
    """The clause breaks that set a second claim beside the first."""
    consequence: re.Pattern[str]
    """Ends a claim, and begins what follows from it or why it holds."""
    denial: re.Pattern[str]
    """Says that the clause is not so."""
    lack: re.Pattern[str]
    """Says that there is none of what follows it."""
    absence: re.Pattern[str]
    """Says that something in the clause is not there, or may be left out."""
    limit: re.Pattern[str]
    """May say the same in another way: "the force is zero", "only gravity acts"."""
    before: re.Pattern[str]
    after: re.Pattern[str]
    loss: re.Pattern[str]
    plainer: dict[str, str]
    """Ways to say that something is absent, and the one way that they are all read."""
    rejection: re.Pattern[str]
    """Marks a claim as one that the writer does not hold."""


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def _any_of(listed: str) -> re.Pattern[str]:
    """Patterns are separated by spaces, so a space inside one is written `_`."""
    return re.compile(rf"\b(?:{'|'.join(listed.split()).replace('_', ' ')})\b", re.IGNORECASE)


GRAMMAR = {
    "en": Grammar(
        glue=_words("a an the of and or"),
        links=_words(
            """to in on at by for from with as but so that this these those it its it's is are was were be been being
            am has have had do does did i i'll i'd i'm we you they he she his her their them my our your me us will
            would can could should may might must there then than which who what when where why how if because since
            also just into about such any some"""
        ),
        relations=_words(
            """equals becomes turns gives gets provides causes makes stays remains acts means plus minus times not no
            only while during after before until"""
        ),
        clause_break=_any_of(
            r"so because since but therefore thus hence which while although though whereas then if when otherwise"
            r" and(?=(?:_\w+){5}) as(?!_\w+_as)"
            r" and(?=_(?:\w+_){0,2}(?:i|it|we|there|is|are|do|does|can|will|has|no|not|\w+n'?t)\b)"
        ),
        next_claim=re.compile(r"[,;] |\b(?:and(?=(?: \w+){4})|but|then|whereas)\b", re.IGNORECASE),
        consequence=re.compile(r", (?:so|because|which|since) "),
        denial=_any_of(r"not(?!_only) never cannot \w+n['\"]t (?:do|does|did|is|are|ca|wo)nt no_longer"),
        lack=_any_of(r"(?<!with_)no none nothing neither"),
        absence=_any_of(
            r"no none nothing neither nor without non\w* (?!unless|regardless)\w+less"
            r" neglect\w* negligible ignor\w+"
        ),
        limit=_any_of(r"zero 0(?![.,]\d) only alone smooth"),
        before=_any_of(r"before\w* prior"),
        after=_any_of(r"after\w* following once post"),
        loss=_any_of(r"lost los(?:es?|ing|s|ses) dissipat\w+"),
        plainer={
            r"\b(?:ignor(?:e|es|ing)|(?:neglect|disregard)(?:s|ing)?)\b": "assume no",
            r"\b(?:does|do)(?:n'?t| not) do(?: any)?\b": "does no",
            r"\b(?:is|are)(?:n'?t| not) any\b": "is no",
        },
        rejection=_any_of(
            r"wrong(?:ly)? incorrect(?:ly)? false mistaken? misconception tempt\w+ trap naive(?:ly)? thought"
            r" not_(?:true|the_case) (?:might|may|could|would|people|students)_(?:think|assume|expect|say|guess)"
        ),
    ),
    "de": Grammar(
        glue=_words("der die das den dem des ein eine einer eines einem einen und oder"),
        links=_words(
            """aber so dass da weil wenn ob ist sind war sein wird werden hat haben ich wir du man es er sie sich zu zum
            zur in im an am auf aus bei beim mit von vom für als wie auch dann also was soll muss kann diese dieser
            dieses damit daher deshalb dort"""
        ),
        relations=_words(
            "gleich ergibt liefert bleibt wirkt entspricht gilt plus minus mal nicht kein keine nur während nach vor"
        ),
        clause_break=_any_of(
            r"weil da aber denn sodass also deshalb daher sondern wenn sonst damit dann obwohl und(?=(?:_\w+){4})"
        ),
        next_claim=re.compile(r"; |\b(?:und(?=(?: \w+){3})|aber|sondern|dann)\b", re.IGNORECASE),
        consequence=re.compile(r", (?:also|sodass|deshalb|daher|weil|da|denn) "),
        denial=_any_of("nicht(?!_nur) nie niemals"),
        lack=_any_of(r"kein\w* nichts weder"),
        absence=_any_of(r"kein\w* nichts weder ohne \w+(?:frei|los)(?:e\w?)? vernachlässig\w+ ignorier\w+"),
        limit=_any_of(r"null 0(?![.,]\d) nur allein\w* glatt\w*"),
        before=_any_of("vor vorher bevor davor"),
        after=_any_of("nach_de[mr] nachher nachdem danach"),
        loss=_any_of(r"verloren verlier\w+ \w*verlust\w*"),
        plainer={r"\b(?:vernachlässige|ignoriere)n?(?: (?:die|den|das))?\b": "annehme keine"},
        rejection=_any_of(
            r"falsch\w* fälschlich\w* irrtum trugschluss denkfehler könnte_(?:man_)?(?:denken|meinen) dachte"
        ),
    ),
}
