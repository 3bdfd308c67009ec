from base64 import b64encode

import pytest

from shardkeep.engine.core.dice import Dice
from tests.engine.rates import assert_even, assert_rate, assert_rates

TRIALS = 20_000


def test_a_seed_gives_the_rolls_that_python_documents_as_stable():
    dice = Dice(0)  # Random(0).random() begins 0.844..., 0.757..., 0.420...
    assert [dice.below(1000) for _ in range(3)] == [844, 757, 420]


def test_a_chance_is_in_percent():
    dice = Dice(1)
    assert_rate(sum(dice.chance(12.5) for _ in range(TRIALS)), TRIALS, 12.5)


def test_0_percent_is_never_and_100_always():
    dice = Dice(1)
    assert all(dice.chance(100) and not dice.chance(0) for _ in range(TRIALS))


@pytest.mark.parametrize(
    ("roll", "faces"),
    [
        (lambda dice: dice.below(3), [0, 1, 2]),
        (lambda dice: dice.between(-1, 2), [-1, 0, 1, 2]),
        (lambda dice: dice.pick("abc"), "abc"),
        (lambda dice: int(dice.uniform(80, 120) // 10), [8, 9, 10, 11]),
    ],
    ids=["below", "between", "pick", "uniform"],
)
def test_every_face_is_equally_likely(roll, faces):
    dice = Dice(2)
    assert_even([roll(dice) for _ in range(TRIALS)], faces)


def test_a_weighted_pick_follows_the_weights_and_never_lands_on_0():
    dice, weights = Dice(4), {"never": 0, "rare": 1, "nor this": 0, "common": 3}
    assert_rates([dice.weighted(weights) for _ in range(TRIALS)], {"rare": 25, "common": 75})


@pytest.mark.parametrize("weights", [{}, {"never": 0}])
def test_a_weighted_pick_needs_some_weight(weights):
    with pytest.raises(ValueError, match="nothing to choose"):
        Dice(4).weighted(weights)


def test_restored_dice_carry_on_where_they_left_off():
    dice = Dice(3)
    for _ in range(700):
        twin = Dice.from_text(dice.to_text())
        assert twin.below(10**9) == dice.below(10**9)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "length"), ("é", "ASCII"), ("!!!!", "base64"), (b64encode(b"\xff" * 2500), "state")],
    ids=["empty", "accent", "not base64", "impossible position"],
)
def test_damaged_dice_are_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        Dice.from_text(text)
