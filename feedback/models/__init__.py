from feedback.models.activities import Activity, ProblemVersion, Term
from feedback.models.audit import AuditEntry
from feedback.models.work import Answer, Dispute, Draft, Work

__all__ = ["Activity", "Answer", "AuditEntry", "Dispute", "Draft", "ProblemVersion", "Term", "Work"]
