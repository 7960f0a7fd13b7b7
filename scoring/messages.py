"""Messages that read as English text here, and that a web page can put into its reader's language.

Import `Message as _` to write one: the translation catalogue finds messages by that name.
"""

from collections.abc import Callable
from typing import Self


class Message(str):
    """`template % details`. A detail may be a message itself. Whole numbers are counts, with grouped digits."""

    template: str
    details: dict[str, object]

    def __new__(cls, template: str, /, **details: object) -> Self:
        message = super().__new__(cls, _fill(template, details, str, "{:,}".format))
        message.template, message.details = template, details
        return message

    def filled(self, **details: object) -> "Message":
        return Message(self.template, **self.details, **details)

    def translated(self, translate: Callable[[str], str], count: Callable[[int], str]) -> str:
        return _fill(self.template, self.details, translate, count)


def _fill(
    template: str, details: dict[str, object], translate: Callable[[str], str], count: Callable[[int], str]
) -> str:
    def shown(detail: object) -> object:
        if isinstance(detail, Message):
            return detail.translated(translate, count)
        return count(detail) if isinstance(detail, int) else detail

    text = translate(template)
    return text % {name: shown(detail) for name, detail in details.items()} if details else text
