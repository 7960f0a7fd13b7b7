"""Why a table cannot be read."""

from scoring.messages import Message
from scoring.messages import Message as _


class TableError(ValueError):
    """`message` says where, and what to mend. `row` counts as a spreadsheet does."""

    def __init__(self, cause: Message, row: int | None = None, **details: object) -> None:
        cause = cause.filled(**details)
        self.row, self.message = row, _("Row %(row)s: %(cause)s", row=str(row), cause=cause) if row else cause
        super().__init__(self.message)
