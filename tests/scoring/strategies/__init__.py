"""Strategies for each library problem, written and labelled by a model, apart from the problem's own examples."""

from dataclasses import dataclass
from pathlib import Path

import yaml


@dataclass(frozen=True)
class Strategy:
    """`shows` has the ids of the concepts and misconceptions in `text`. Every other idea is absent.

    Correct kinds: plain, other_route, equations, rejects (mentions a misconception to reject it).
    Other kinds: naming (only names a law), denial, misconception.
    """

    kind: str
    text: str
    shows: list[str]

    @property
    def correct(self):
        return self.kind in ("plain", "other_route", "equations", "rejects")


def strategies(problem_name):
    return [
        Strategy(**fields) for fields in yaml.safe_load((Path(__file__).parent / f"{problem_name}.yaml").read_bytes())
    ]
