"""A problem: what the student is asked, and the concepts and misconceptions looked for in their strategy."""

import base64
import difflib
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from scoring.answers import UnclearAnswer, read_number
from scoring.faults import MOST_FAULTS, FieldFaults, ProblemError, explain
from scoring.figures import check_figure
from scoring.messages import Message as _
from scoring.tables.cells import plain

__all__ = ["RESERVED_IDS", "Answer", "Choice", "Concept", "Figure", "Problem", "ProblemError"]

RESERVED_IDS = ("id", "text", "student", "group", "correct", "hint")
COLUMN_SUFFIXES = ("_probability", "_detected", "_spans")
USUAL_TOLERANCE = "1%"
MOST_CONCEPTS = 50
MOST_CHARACTERS = 500_000

_LANGUAGE_NAMES = {"english": "en", "englisch": "en", "german": "de", "deutsch": "de"}
# What is left of \frac, \beta, \vec, \alpha, \theta, \times or \rho between YAML's or JSON's double quotes.
_EATEN_BACKSLASH = re.compile(r"[\a\b\f\v\x1b][a-z]|\t(?:heta|imes|ext\{|frac)|\$\t[a-z]|\$\nu\b|\r(?:ho|ight)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def _text(value: object) -> str:
    if isinstance(value, Mapping | list):
        raise ValueError(_("must be one piece of text; if it has ': ' in it or begins with [ or {, put it in 'quotes'"))
    if isinstance(value, bool) or not isinstance(value, str | int | float | None):
        raise ValueError(_("must be text, so put it in 'quotes'"))
    text = "" if value is None else str(value)
    if _EATEN_BACKSLASH.search(text):
        raise ValueError(
            _("has lost a backslash between double quotes; use 'single quotes', or write \\\\ for each \\")
        )
    if found := _UNPRINTABLE.search(text):
        raise ValueError(_("has the unprintable character U+%(code)s, so remove it", code=f"{ord(found[0]):04X}"))
    return re.sub("\r\n?|[\u2028\u2029]", "\n", text).strip()


def _id(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name):
        raise ValueError(_("must begin with a letter and have only a-z, A-Z, digits, _ and -, as in energy_top"))
    if plain(name) in RESERVED_IDS:
        raise ValueError(_("cannot be '%(name)s', which names a column of answer tables", name=name))
    return name


def _language(value: object) -> str:
    name = re.split("[-_]", _text(value).casefold())[0]
    if (code := _LANGUAGE_NAMES.get(name, name)) not in ("en", "de"):
        raise ValueError(_("must be en (English) or de (German)"))
    return code


def _value(value: object) -> float | None:
    text = _text(value)
    try:
        return read_number(text) if text else None
    except UnclearAnswer:
        raise ValueError(_("must be one number such as 2.4 or 1234, with its unit in the field 'unit'")) from None


def _tolerance(value: object) -> str:
    text = _text(value).removeprefix("±").removeprefix("+/-") or USUAL_TOLERANCE
    with suppress(UnclearAnswer):
        if (amount := read_number(text, "%")) >= 0:
            return f"{abs(amount):.12g}" + "%" * ("%" in text)
    raise ValueError(_("must be a share such as 2%, or an amount such as 0.05 with no unit, and not negative"))


Id = Annotated[str, Field(max_length=64), BeforeValidator(_text), AfterValidator(_id)]
Text = Annotated[str, Field(min_length=1, max_length=20_000), BeforeValidator(_text)]
OptionalText = Annotated[str, Field(max_length=20_000), BeforeValidator(_text)]
Name = Annotated[str, Field(min_length=1, max_length=200), BeforeValidator(_text)]
OptionalName = Annotated[str, Field(max_length=200), BeforeValidator(_text)]
Texts = Annotated[tuple[Text, ...], Field(max_length=100)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _fields_are_known(cls, data: Any) -> Any:
        """A field with nothing after it, such as `hints:`, counts as left out."""
        if not isinstance(data, Mapping):
            return data
        if unknown := [str(key)[:64] for key in data if key not in cls.model_fields][:MOST_FAULTS]:
            raise FieldFaults({(repr(key)[1:-1],): cls._advice(key) for key in unknown})
        return {key: value for key, value in data.items() if value is not None}

    @classmethod
    def _advice(cls, unknown: str) -> str:
        if close := difflib.get_close_matches(unknown.casefold(), cls.model_fields, n=1, cutoff=0.7):
            return _("is not a field here; did you mean '%(name)s'?", name=close[0])
        if unknown[:1].isdigit():
            return _("is not a field; between { and } a comma ends a value, so write 2.4 for 2,4")
        return _(
            "is not a field here; check its indentation, or use one of %(names)s", names=", ".join(cls.model_fields)
        )


class Figure(Part):
    file: Name
    alt: Text
    data: str = Field("", repr=False)
    """The file's bytes in base64, so that a problem can travel as one file. Empty if the file was not found."""

    @field_validator("data", mode="before")
    @classmethod
    def _is_a_safe_image(cls, data: object) -> str:
        packed = "".join(str(data).split())
        try:
            content = base64.b64decode(packed, validate=True)
        except ValueError:
            raise ValueError(_("must be the image file's bytes in base64")) from None
        if content:
            check_figure(content)
        return packed

    @property
    def content(self) -> bytes:
        return base64.b64decode(self.data)


class Concept(Part):
    """A concept or a misconception."""

    id: Id
    name: OptionalName = ""
    description: Text
    optional: bool = False
    examples: Texts = ()
    non_examples: Texts = ()
    keywords: Texts = ()
    hints: Texts = ()
    teaching_tip: OptionalText = ""

    @property
    def label(self) -> str:
        """What pages call it."""
        return self.name or self.id.replace("_", " ").capitalize()


class Choice(Part):
    text: Text
    correct: bool = False


class Answer(Part):
    """The key to the problem's question: `choices`, or else a `value`."""

    choices: tuple[Choice, ...] = Field((), max_length=26)
    value: Annotated[float | None, BeforeValidator(_value)] = None
    tolerance: Annotated[str, BeforeValidator(_tolerance)] = USUAL_TOLERANCE
    unit: OptionalName = ""

    @model_validator(mode="after")
    def _can_be_marked(self) -> Self:
        if bool(self.choices) == (self.value is not None):
            raise ValueError(_("needs either choices or a value, not both; leave it out if there is no question"))
        if len(self.choices) == 1:
            raise FieldFaults({("choices",): _("must have at least two choices")})
        if self.choices and not any(choice.correct for choice in self.choices):
            raise FieldFaults({("choices",): _("must have at least one choice marked as correct ('correct: true')")})
        return self

    @property
    def margin(self) -> float:
        """How far from `value` a right answer may be."""
        amount = float(self.tolerance.removesuffix("%"))
        return abs(self.value or 0) * amount / 100 if self.tolerance.endswith("%") else amount


class Problem(Part):
    title: Name
    language: Annotated[Literal["en", "de"], BeforeValidator(_language)]
    topic: OptionalName = ""
    credit: OptionalText = ""
    statement: Text
    figure: Figure | None = None
    prompt: OptionalText = ""
    concepts: tuple[Concept, ...] = Field((), max_length=MOST_CONCEPTS)
    misconceptions: tuple[Concept, ...] = Field((), max_length=MOST_CONCEPTS)
    references: Texts = ()
    answer: Answer | None = None

    @model_validator(mode="after")
    def _ids_make_distinct_columns(self) -> Self:
        """Table headers are read without regard to case or punctuation, so ids must differ by more than those."""
        owners = {f"correct{suffix}": "correct" for suffix in COLUMN_SUFFIXES}
        for key in ("concepts", "misconceptions"):
            for position, idea in enumerate(getattr(self, key)):
                columns = [plain(idea.id) + suffix for suffix in ("", *COLUMN_SUFFIXES)]
                if taken := [column for column in columns if column in owners]:
                    wanted = _("must be another id, because '%(owner)s' already has the column '%(column)s'")
                    raise FieldFaults({(key, position, "id"): wanted.filled(owner=owners[taken[0]], column=taken[0])})
                owners |= dict.fromkeys(columns, idea.id)
        return self

    @model_validator(mode="after")
    def _is_not_too_long(self) -> Self:
        if len(self.model_dump_json(exclude={"figure"}, exclude_defaults=True)) > MOST_CHARACTERS:
            raise ValueError(
                _("must have at most %(most)s characters in all, apart from its figure", most=MOST_CHARACTERS)
            )
        return self

    @property
    def ideas(self) -> tuple[Concept, ...]:
        """Everything that is looked for: the concepts, then the misconceptions."""
        return self.concepts + self.misconceptions

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise explain(error, data) from None

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)
