"""Model-written strategies for the ballistic pendulum."""

NAMED = "I will use conservation of energy."
APPLIED = "The kinetic energy of the block and bullet just after the hit becomes potential energy at the height h."
LONG = f"{APPLIED} Then I cancel the masses on both sides and take the square root to get the speed."
UNRELATED = [
    "I would draw a picture first.",
    "I would draw a picture first. Afterwards some algebra gives my result.",
    "I would draw a picture first. Afterwards some algebra gives my result. Checking units helps spot slips.",
]
