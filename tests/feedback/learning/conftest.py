import pytest

from scoring import Scorer
from tests.feedback.factories import make_activity


@pytest.fixture
def activity(db):
    return make_activity()


@pytest.fixture
def fits(monkeypatch):
    """The texts of each real fit that had any."""
    seen, fit = [], Scorer.fit

    def noting(self, texts, *args):
        self.was_given = set(texts)
        if texts:
            seen.append(self.was_given)
        return fit(self, texts, *args)

    monkeypatch.setattr(Scorer, "fit", noting)
    return seen
