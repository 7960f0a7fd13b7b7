from feedback.models.activities import Activity, ProblemVersion, Term
from feedback.models.audit import AuditEntry
from feedback.models.authoring import KeptFigure, Trial, UnsavedProblem
from feedback.models.labels import Import, ImportedAnswer, Label, Turn
from feedback.models.learning import Learning, ScorerVersion
from feedback.models.summaries import Analysis, Pick
from feedback.models.work import Answer, Dispute, Draft, Work

__all__ = [
    "Activity",
    "Analysis",
    "Answer",
    "AuditEntry",
    "Dispute",
    "Draft",
    "Import",
    "ImportedAnswer",
    "KeptFigure",
    "Label",
    "Learning",
    "Pick",
    "ProblemVersion",
    "ScorerVersion",
    "Term",
    "Trial",
    "Turn",
    "UnsavedProblem",
    "Work",
]
