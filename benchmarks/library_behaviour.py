"""How the detectors behave on the library's problems with no labels, on model-written strategies.

python benchmarks/library_behaviour.py [--misses]
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import yaml

from scoring import Scorer, library
from scoring.assessment import FOUND, UNSURE

PLAIN = Path(__file__).with_name("library_strategies.yaml")
REWORDED = Path(__file__).parent.parent / "tests" / "scoring" / "strategies"
Case = tuple[str, str, str, bool]
"""The kind of case, the text, the idea, and whether the text shows it."""


def cases(name: str, written: dict) -> Iterator[Case]:
    problem = library.get(name)
    concepts, misconceptions = ([idea.id for idea in ideas] for ideas in (problem.concepts, problem.misconceptions))
    for text, *lacking in written["correct"]:
        yield from (("concept, applied", text, key, True) for key in concepts if key not in lacking)
        yield from (("misconception, in a correct strategy", text, key, False) for key in misconceptions)
    for text in written["empty"]:
        yield from (("concept, only named or denied", text, key, False) for key in concepts)
    for key, texts in written["mistaken"].items():
        yield from (("misconception, held", text, key, True) for text in texts)
    for hint in (hint for idea in problem.ideas for hint in idea.hints):
        yield from (("concept, in a pasted hint", hint, key, False) for key in concepts)
    for student in library.sample_class(name) if name == "ballistic_pendulum" else ():
        for draft in student.drafts:
            for key, shown in draft.labels.items():
                kind = "concept" if key in concepts else "misconception"
                yield f"sample class: {kind} {'shown' if shown else 'not shown'}", draft.text, key, bool(shown)


def reworded_cases(name: str) -> Iterator[Case]:
    """Written to avoid the examples' words."""
    problem = library.get(name)
    for strategy in yaml.safe_load((REWORDED / f"{name}.yaml").read_bytes()):
        for idea in problem.ideas:
            shown = idea.id in strategy["shows"]
            if idea in problem.concepts:
                kind = f"concept shown, {strategy['kind']}" if shown else "concept not shown"
            elif shown or strategy["kind"] in ("plain", "other_route", "equations", "rejects"):
                kind = "misconception held" if shown else "misconception, correct strategy"
            else:
                continue
            yield f"reworded: {kind}", strategy["text"], idea.id, shown


def main() -> None:
    chances = defaultdict(list)
    for name, written in yaml.safe_load(PLAIN.read_bytes()).items():
        scorer = Scorer(library.get(name))
        for kind, text, key, shown in chain(cases(name, written), reworded_cases(name)):
            chance = scorer.predict_proba([text])[key][0]
            chances[kind].append(chance)
            if "--misses" in sys.argv and (chance < FOUND if shown else chance >= UNSURE):
                print(f"{chance:.2f} {kind}: {name} {key}: {text!r}")
    print(f"{'':44} cases   >= {UNSURE}  >= 0.5  >= {FOUND}")
    for kind, each in sorted(chances.items()):
        shares = (sum(chance >= level for chance in each) / len(each) for level in (UNSURE, 0.5, FOUND))
        print(f"{kind:44} {len(each):5}", *(f"{share:7.1%}" for share in shares))


if __name__ == "__main__":
    main()
