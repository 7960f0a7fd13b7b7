import pytest

from feedback.authoring.ids import new_id


@pytest.mark.parametrize("taken", ["free_body", "Free-Body", "free__body", "free_body_"])
def test_a_new_id_never_shares_a_column_with_one_from_a_file(taken):
    assert new_id("Free body", [taken]) == "free_body_2"
