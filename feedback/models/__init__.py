from feedback.models.activities import Activity, ProblemVersion, Term
from feedback.models.audit import AuditEntry
from feedback.models.labels import Import, ImportedAnswer, Label, Turn
from feedback.models.learning import Learning, ScorerVersion
from feedback.models.work import Answer, Dispute, Draft, Work

__all__ = [
    "Activity",
    "Answer",
    "AuditEntry",
    "Dispute",
    "Draft",
    "Import",
    "ImportedAnswer",
    "Label",
    "Learning",
    "ProblemVersion",
    "ScorerVersion",
    "Term",
    "Turn",
    "Work",
]
