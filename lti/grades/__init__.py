"""Grades. `ledger` keeps the rows, `dispatch` decides when each is tried, and `gradebook` sends one."""

from lti.grades.dispatch import deliver_due
from lti.grades.ledger import cancel, record, resend, resend_all, send_afresh

__all__ = ["cancel", "deliver_due", "record", "resend", "resend_all", "send_afresh"]
