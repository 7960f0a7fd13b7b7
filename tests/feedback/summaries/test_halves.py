import pytest

from feedback.summaries.halves import Comparison
from feedback.summaries.tally import Count
from tests.feedback.summaries.reading import text_of


def test_the_interval_is_that_of_newcombes_worked_example():
    comparison = Comparison("", Count(56, 70), Count(48, 80))
    assert comparison.difference == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert comparison.is_clear
    assert not Comparison("", Count(3, 3), Count(1, 3)).is_clear
    assert Comparison("", Count(3, 3), Count(0, 0)).difference is None


def test_the_halves_leave_out_everyone_who_began_before_the_split(activity, instructor, write):
    def add(present, *, hinted, got_reply):
        work = write(present)
        work.in_hinted_half = hinted
        work.save()
        work.drafts.update(gets_reply=got_reply)

    add([], hinted=True, got_reply=True)
    add(["energy", "justification"], hinted=False, got_reply=True)
    add(["energy", "justification"], hinted=True, got_reply=True)
    add(["energy"], hinted=False, got_reply=False)
    assert "With hints and without" not in text_of(instructor.get("/app/class/"))
    activity.hints = "half"
    activity.save()
    response = instructor.get("/app/class/")
    complete = response.context["halves"].comparisons[1]
    assert (complete.hinted, complete.unhinted) == (Count(1, 1), Count(0, 1))
    assert "2 students began before the class was split" in text_of(response)
