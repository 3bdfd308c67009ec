"""Suggestions for a misspelt name."""

from itertools import permutations

import pytest

from shardkeep.engine.errors import MOST_COMPARED, nearest


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Optoins", "Options"), ("OPTOINS", "OPTIONS"), ("options", "Options"), ("qiut", "Quit")],
)
def test_the_nearest_name_has_the_nearest_case_in_any_order(typed, meant):
    orders = permutations(["Options", "OPTIONS", "Quit"])
    assert {nearest(typed, order) for order in orders} == {meant}


def test_a_tie_among_many_names_does_not_depend_on_their_order():
    names = [f"wolf_{chr(0x4E00 + number)}" for number in range(2 * MOST_COMPARED)]
    assert nearest("wolf_x", names) == nearest("wolf_x", reversed(names)) in names
