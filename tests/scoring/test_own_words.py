from scoring.own_words import count_own_words

GIVEN = ["A bullet is fired into a block that hangs on a light string and lodges there."]


def test_a_pasted_passage_does_not_count():
    assert count_own_words(f"{GIVEN[0].upper()} I use energy.", GIVEN) == 3


def test_echoing_a_phrase_counts():
    assert count_own_words("Since the bullet is fired into a block, they stick.", GIVEN) == 10


def test_repeating_adds_next_to_nothing():
    assert count_own_words("energy " * 100, GIVEN) <= 2
    assert count_own_words("I will use conservation of energy. " * 20, GIVEN) == 6


def test_equations_count_but_the_alphabet_does_not():
    assert count_own_words("Then mgh = 1/2 m v^2 gives v.", GIVEN) == 9
    assert count_own_words("a b c d e f g h i j 1 2 3 10 20 30", GIVEN) == 0
