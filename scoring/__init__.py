"""Text in, judgements out. A plain library, with no Django."""

from scoring.problem import Problem, ProblemError
from scoring.scorer import Scorer

__all__ = ["Problem", "ProblemError", "Scorer"]
