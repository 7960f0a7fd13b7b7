"""Grades. `ledger` keeps the rows, `dispatch` decides when each is tried, and `gradebook` sends one."""

from lti.grades.dispatch import deliver_due
from lti.grades.ledger import cancel, follow_column, keep_better, record, resend_all

__all__ = ["cancel", "deliver_due", "follow_column", "keep_better", "record", "resend_all"]
