"""A small problem with model-written answers, which any working method can learn."""

from importlib.util import find_spec
from itertools import product

from scoring import Problem

HAS_RESEARCH_EXTRA = bool(find_spec("torch") and find_spec("transformers"))

PROBLEM = Problem.from_dict(
    {
        "title": "Sledge",
        "language": "en",
        "statement": "A sledge slides down a hill. How fast is it at the bottom?",
        "concepts": [
            {
                "id": "energy",
                "description": "Turns potential energy into kinetic energy.",
                "examples": ["The potential energy at the top becomes kinetic energy at the bottom."],
                "keywords": ["kinetic"],
            }
        ],
        "misconceptions": [{"id": "mass", "description": "Says that a heavier sledge is faster."}],
    }
)

OPENINGS = ["I look at the sledge.", "First I draw the hill.", "My plan is short."]
ENERGY = [
    "The potential energy becomes kinetic energy.",
    "Its kinetic energy comes from the potential energy at the top.",
    "I measure the time with a clock.",
    "I guess the time and check the units.",
]
MASS = ["A heavier sledge is faster.", "That is all."]

TEXTS = [" ".join(parts) for parts in product(OPENINGS, ENERGY, MASS)]
LABELS = {
    "energy": [int("kinetic" in text) for text in TEXTS],
    "mass": [int("heavier" in text) for text in TEXTS],
}
WITH_ENERGY = "My plan is short. The potential energy at the top becomes kinetic energy. That is all."
WITHOUT_ENERGY = "My plan is short. I check the time with a clock. That is all."
