"""Fleeing, and every other way to leave a battle unfinished, draws nothing anew (K14)."""

import pytest

import shardkeep
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.saves import list_saves
from tests.campaigns.keeper.arena import ALL_SHARDS, Arena

QUIRKY = "rules.wild.quirk_chance = 100"


def party(arena):
    return [
        (foe["name"], foe["max_health"], foe["is_summoned"]) for foe in arena.battle_view["foes"]
    ]


def surroundings(arena):
    return arena.home["place"], arena.home["stock"]


@pytest.mark.parametrize("mode", ["standard", "wild"])
@pytest.mark.parametrize("seed", range(8))
def test_k14_fleeing_keeps_the_location_the_stock_and_the_party(seed, mode):
    arena = Arena(QUIRKY, place="graveyard", mode=mode, seed=seed, stage=11, checkpoint=11)
    arena.state.coins = 1000
    arena.do("buy", kind="whetstone")
    home = surroundings(arena)
    arena.do("fight")
    met = party(arena)
    for _ in range(3):
        arena.slay(arena.battle.enemies[0])
        arena.do("flee")
        assert surroundings(arena) == home
        arena.do("fight")
        assert party(arena) == met
        assert arena.healths == [health for _, health, _ in met]


def test_k14_a_boss_waits_with_the_same_escort():
    arena = Arena()
    arena.face_boss("sprite_lord")
    met = party(arena)
    arena.do("flee")
    arena.do("fight")
    assert (party(arena), len(met)) == (met, 5)
    assert arena.win().gained("tokens") == 3


def test_k14_the_party_waits_through_a_visit_to_the_keeper_and_a_save():
    arena = Arena(place="graveyard", shards=ALL_SHARDS)
    home = surroundings(arena)
    arena.do("fight")
    met = party(arena)
    for command in ("flee", "challenge", "flee"):
        arena.do(command)
        arena.game = shardkeep.loads(arena.game.dumps())
    assert surroundings(arena) == home
    arena.do("fight")
    assert party(arena) == met


def test_k14_closing_the_game_in_a_battle_changes_nothing():
    arena = Arena()
    arena.do("fight")
    before = arena.game.digest()
    Playthrough.begin(arena.game).close()
    resumed = Playthrough.resume(list_saves().saves[0].path)
    resumed.close()
    assert resumed.game.digest() == before


def test_k34_the_party_follows_a_player_who_flees_down_a_stage_but_a_boss_does_not():
    arena = Arena("rules.wild.defeats_to_fall = 1", mode="wild", stage=6, level=9)
    met = [enemy.kind for enemy in arena.muster()]
    arena.do("flee")
    arena.do("fight")
    assert (arena.kinds, arena.view["stage"]) == (met, 5)
    arena.face_boss("angel")
    arena.do("flee")
    arena.do("fight")
    assert ("angel" in arena.kinds, len(arena.kinds), arena.view["stage"]) == (False, 3, 9)


def test_k14_those_left_standing_wait_if_the_save_lists_no_party():
    arena = Arena()
    arena.meet("ogre", "ninja")
    arena.do("flee")
    arena.do("fight")
    assert (arena.kinds[:2], len(arena.kinds)) == (["ogre", "ninja"], 3)


def test_k18_escaping_the_overlord_leaves_him_and_his_location_behind():
    arena = Arena("locations.lava_zone.does.hides.chance = 100", place="lava_zone", stage=15)
    assert arena.muster()[0].kind == "overlord"
    arena.do("flee")
    assert arena.home["place"]["kind"] != "lava_zone"
    arena.do("fight")
    assert "overlord" not in arena.kinds


@pytest.mark.parametrize("seed", range(4))
def test_k14_an_enemy_that_comes_back_after_a_flight_drops_nothing_again(seed):
    arena, purses = Arena("rules.drops.item_chance = 100", seed=seed), []
    for slain in (0, 0, 0, 1):
        arena.do("fight")
        arena.slay(arena.battle.enemies[slain])
        arena.do("flee")
        purses.append((arena.state.coins, len(arena.state.items)))
    assert purses[0] == purses[1] == purses[2] < purses[3]
    assert [items for _, items in purses] == [1, 1, 1, 2]


def test_k14_what_an_enemy_splits_into_pays_only_before_the_first_flight():
    splits = 'enemies.{}.does.leaves = {{ enemy = "mini_lava_slime", least = 1, most = 1 }}'
    probe = Arena()
    probe.do("fight")
    arena, purses = Arena(splits.format(probe.battle.enemies[0].kind)), []
    for _ in range(3):
        arena.do("fight")
        arena.slay(arena.battle.enemies[0])
        arena.slay(next(enemy for enemy in arena.battle.enemies if enemy.is_summoned))
        arena.do("flee")
        purses.append(arena.state.coins)
    assert purses[0] == purses[1] == purses[2] > probe.state.coins
