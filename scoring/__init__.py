"""Text in, judgements out. A plain library, with no Django."""

from scoring.problem import Problem, ProblemError

__all__ = ["Problem", "ProblemError"]
