"""R37: nothing that lies on the ground is ever destroyed."""

import pytest

import shardkeep
from shardkeep.campaigns.realms.rules import loot
from tests.campaigns.realms.arena import EAST, Campaign

FIRST, SWORD = "dungeon_1_normal", "MW13"


def die(game):
    game.hero.health = 0
    return game.tick()


def with_lost(**counts):
    game = Campaign()
    game.state.lost_and_found |= counts
    return game.stand_by("blacksmith")


@pytest.mark.parametrize(
    ("is_in_a_stage", "depart"),
    [
        (True, die),
        (True, Campaign.leave),
        (False, lambda game: game.enter(FIRST) + game.leave()),
        (False, lambda game: game.travel("forest")),
    ],
    ids=["death", "a portal home", "a portal to a map", "travel"],
)
def test_r37_a_dropped_sword_waits_at_the_merchants(is_in_a_stage, depart):
    game = Campaign(cleared=["dungeon_3_normal"])
    if is_in_a_stage:
        game.enter(FIRST)
    game.do("drop", item=game.give(SWORD))
    game.wait(0.6, direction=EAST)
    assert depart(game).of("abandoned", kind=SWORD, count=1)
    assert game.view["lost_and_found"] == {SWORD: 1}
    assert game.stand_by("potion_seller").do("reclaim", kind=SWORD).of("reclaimed", kind=SWORD)
    assert (SWORD, 1) in game.bag("weapon")
    assert (game.view["lost_and_found"], game.seen["gold"]) == ({}, 0)


def test_r37_loot_that_was_never_picked_up_is_kept_too_and_survives_a_save():
    game = Campaign()
    game.enter(FIRST)
    loot.spawn_item(game.run, "MW25", game.hero.x, game.hero.y)
    die(game)
    assert shardkeep.loads(game.game.dumps()).view()["lost_and_found"] == {"MW25": 1}


def test_r37_reclaiming_needs_a_merchant_the_item_and_room():
    game = with_lost(MW13=2)
    assert {"type": "reclaim", "kind": SWORD, "count": 1} in game.game.legal_commands()
    assert "no such item" in game.refuses("reclaim", kind="MW25")
    assert "only 2" in game.refuses("reclaim", kind=SWORD, count=3)
    game.give("MW01", 9)
    assert "full" in game.refuses("reclaim", kind=SWORD, count=2)
    assert "merchant" in game.stand_by("dungeon_1").refuses("reclaim", kind=SWORD)
    game.stand_by("blacksmith").do("reclaim", kind=SWORD)
    assert game.view["lost_and_found"] == {SWORD: 1}


def test_r37_reclaimed_potions_top_up_the_pouch_first():
    game = with_lost(P07=9)
    game.do("reclaim", kind="P07", count=9)
    assert (game.pouch, game.bag("potion")[1]) == ([("P07", 10)], ("P07", 2))


def test_r37_the_ground_holds_24_stacks_and_the_oldest_make_way_without_loss():
    game = Campaign().stand_by("blacksmith")
    game.do("drop", item=game.give(SWORD))
    for _ in range(500):
        game.do("drop", item=game.give("MW01"))
    assert len(game.view["loot"]) == 24
    assert game.view["lost_and_found"] == {SWORD: 1, "MW01": 476}
