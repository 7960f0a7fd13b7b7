"""A problem: what the student is asked, and the concepts and misconceptions looked for in their strategy."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

RESERVED_IDS = ("id", "text", "student", "group", "correct", "hint")


class ProblemError(ValueError):
    """A problem that cannot be used. `faults` pairs each field with what is wanted of it."""

    def __init__(self, faults: list[tuple[str, str]]) -> None:
        super().__init__("\n".join(f"{field}: {wanted}" if field else wanted for field, wanted in faults))
        self.faults = faults


def _unreserved(name: str) -> str:
    if name in RESERVED_IDS:
        raise ValueError(f"'{name}' names a column of answer tables, so choose another id")
    return name


Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$", max_length=64), AfterValidator(_unreserved)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]
OptionalText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=20_000)]
Texts = Annotated[tuple[Text, ...], Field(max_length=100)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Figure(Part):
    file: Text
    alt: Text
    data: str = Field("", repr=False)
    """The file's bytes in base64, so that a problem can travel as one file."""


class Concept(Part):
    """A concept or a misconception."""

    id: Id
    name: OptionalText = ""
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

    choices: tuple[Choice, ...] = ()
    value: float | None = None
    tolerance: str = "1%"
    unit: OptionalText = ""

    @property
    def margin(self) -> float:
        """How far from `value` a right answer may be."""
        amount = float(self.tolerance.removesuffix("%"))
        return abs(self.value or 0) * amount / 100 if self.tolerance.endswith("%") else amount


class Problem(Part):
    title: Text
    language: Literal["en", "de"]
    topic: OptionalText = ""
    credit: OptionalText = ""
    statement: Text
    figure: Figure | None = None
    prompt: OptionalText = ""
    concepts: tuple[Concept, ...] = ()
    misconceptions: tuple[Concept, ...] = ()
    references: Texts = ()
    answer: Answer | None = None

    @model_validator(mode="after")
    def _ids_are_distinct(self) -> Self:
        counts = Counter(idea.id.casefold() for idea in self.ideas)
        if repeated := [name for name, count in counts.items() if count > 1]:
            raise ValueError(f"each concept and misconception needs its own id, and '{repeated[0]}' is used twice")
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
            raise ProblemError([(".".join(map(str, e["loc"])), e["msg"]) for e in error.errors()]) from None

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)
