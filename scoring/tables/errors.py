"""Why a table cannot be read."""


def gettext_noop(message: str) -> str:
    """Marks a message for the web tool's translation catalogue, which finds it by this name."""
    return message


class TableError(ValueError):
    """`cause % details` says what to mend; translate `cause` first. `row` counts as a spreadsheet does."""

    def __init__(self, cause: str, row: int | None = None, **details: object) -> None:
        super().__init__((f"Row {row}: " if row else "") + cause % details)
        self.cause, self.row, self.details = cause, row, details
