"""Made-up strategies, put together from a problem's own examples."""

from random import Random

ASIDES = ["I think", "of course", "as in lab {}", "like on page {}", "in step {}", "to be safe", "as in problem {}"]


def strategy(problem, random: Random):
    """A text of 40 to 120 words and its labels. No sentence comes twice, so the encoder's cache never helps."""
    labels, sentences = dict.fromkeys((idea.id for idea in problem.ideas), 0), []
    wanted = random.randint(40, 120)
    while True:
        idea = random.choice(problem.ideas)
        applies = random.random() < 0.6 or not idea.non_examples
        words = random.choice(idea.examples if applies else idea.non_examples).rstrip(".").split()
        words.insert(random.randint(1, len(words)), random.choice(ASIDES).format(random.randint(1, 99)))
        sentence = f"{' '.join(words)} (note {random.randint(1, 99_999)})."
        length = len(" ".join([*sentences, sentence]).split())
        if length > 120:
            return " ".join(sentences), labels
        sentences.append(sentence)
        labels[idea.id] |= applies
        if length >= wanted:
            return " ".join(sentences), labels
