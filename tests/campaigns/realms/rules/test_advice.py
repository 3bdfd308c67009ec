"""R39: which gear is called better."""

import pytest

from shardkeep.campaigns.realms import advice
from tests.campaigns.realms.arena import Arena, Campaign


def at_the_smith(level, gold=5000):
    return Campaign(gold=gold, cleared=["dungeon_3_normal"]).at_level(level).stand_by("blacksmith")


def test_r39_the_best_buy_counts_resistance():
    assert advice.best_buy(at_the_smith(5).run, ["CA02", "CA03"]) == "CA03"  # 3 + 3 against 4


def test_r39_a_point_of_armour_is_not_worth_three_levels_of_resistance():
    game = at_the_smith(24).wear("CA15")
    assert not advice.is_better(game.run, "CA12")  # 22 against 20 + 9
    assert advice.best_buy(game.run, ["CA12", "CA14"]) is None


def test_r39_resistance_beyond_level_three_counts_for_nothing():
    game = at_the_smith(24).wear("HA15")
    assert advice.best_buy(game.run, ["CA14", "CA15"]) == "CA14"


def bound_for_the_forest():
    cleared = [f"dungeon_{number}_normal" for number in (1, 2, 3)]
    return Campaign(gold=5000, cleared=cleared).at_level(10)


@pytest.mark.parametrize("travels", [False, True])
def test_r39_in_every_hub_the_debuff_of_the_objectives_region_counts_double(travels):
    for game, is_better in ((at_the_smith(8), False), (bound_for_the_forest(), True)):
        game.wear("HA04")
        if travels:
            game.travel("forest")
        assert advice.is_better(game.run, "HA05") == is_better  # 3 + 0.75 or 1.5, against 4


def test_r39_resistance_to_the_region_left_behind_is_no_best_buy():
    game = bound_for_the_forest().wear("CA04").stand_by("blacksmith")
    assert advice.best_buy(game.run, ["CA05"]) is None


def test_r39_a_spare_with_resistance_is_not_beaten_by_bare_points():
    game = at_the_smith(5)
    game.give("CA03")
    assert advice.worth_buying(game.run, ["CA02", "HA02"]) == ["HA02"]


def test_r39_what_waits_in_the_lost_and_found_is_not_worth_buying_again():
    game = at_the_smith(5)
    game.state.lost_and_found["CA03"] = 1
    assert advice.best_buy(game.run, ["CA02", "CA03"]) is None


def test_r39_a_running_potion_does_not_hide_a_resistance():
    arena = Arena().wear("CA02")
    arena.drink("P12")
    assert advice.is_better(arena.run, "CA03")


def test_r39_a_weapons_debuff_counts():
    game = Arena("weapons.MW05 = { damage = 9, cooldown_s = 1.3 }").wear("MW04")
    assert advice.is_better(game.run, "MW05")  # 18.3 + 1 a second against 19.05


def test_sorting_puts_a_resistance_before_the_same_armour_without():
    game = Campaign()
    for kind in ("CA08", "CA09"):
        game.give(kind)
    game.do("sort", section="armour")
    assert game.bag("armour")[1:3] == [("CA09", 1), ("CA08", 1)]
