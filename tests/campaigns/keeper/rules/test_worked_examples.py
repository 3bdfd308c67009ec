"""Examples worked by hand from the rulebook, and played with the real content."""

from functools import partial

import pytest

from tests.campaigns.keeper import arena as staged
from tests.campaigns.keeper.arena import ALL_SHARDS, hero, keeper_always

Arena = partial(staged.Arena, pinned=False)


def test_example_1_a_stage_11_goblin():
    (goblin,) = Arena(stage=11).meet("goblin")
    assert (goblin.health, goblin.damage, goblin.coins) == (36, 10, 9)


def test_example_2_a_first_turn():
    arena = Arena()
    goblin, warrior, _ = arena.meet("goblin", "warrior", "giant")
    arena.attack(goblin, warrior)
    assert (arena.view["coins"], warrior.health, arena.battle_view["health"]) == (58, 6, 51)
    assert arena.heal().of("healed").each("amount") == [9]
    assert arena.battle_view["heal"] == 23


def test_example_3_double_and_debuff_sprites_do_not_stack():
    arena = Arena()
    arena.meet("warrior", "double_sprite", "double_sprite")
    assert [sum(arena.wait().taken) for _ in range(2)] == [14, 14]
    arena.meet("debuff_sprite", "debuff_sprite")
    arena.wait()
    assert arena.battle_view["actions"] == 1


@pytest.mark.parametrize(("before", "after"), [(41, [21, 0, 12]), (1, [1, 15, 32])])
def test_example_4_lava_erupts(before, after):
    arena = Arena("enemies = { demon.does.waits = {}, ogre.does.waits = {} }", place="lava_zone")
    demon, ogre = arena.meet("demon", "ogre", health=before)
    arena.wait(4)
    assert [arena.battle.health, demon.health, ogre.health] == after


@pytest.mark.parametrize(("score", "damage"), [(0, 36), (0.5, 22), (1, 9)])
def test_example_5_a_stage_10_demon_lord(score, damage):
    arena = Arena()
    assert arena.face_boss("demon_lord").health == 199
    assert arena.wait(score=score).taken == [damage]


def test_example_6_a_helper_sprite_left_alone():
    arena = Arena()
    warrior, helper = arena.meet("warrior", "helper_sprite", health=1)
    assert arena.attack(warrior, warrior).taken == []
    assert arena.foe(helper)["intent"][0]["text"] == "???"
    arena.heal()
    assert arena.heal().of("battle_ended", end="defeat")


@pytest.mark.parametrize(
    ("intent", "score", "cost"),
    [("channels_shards", 0, 180), ("channels_shards", 1, 45), ("turns_shards", 0, 124)],
)
def test_example_7_the_keepers_first_stage(intent, score, cost):
    hoard = "items.hoard = { name = 'Hoard', health = 300, attack = 100 }"
    arena = Arena(hoard, keeper_always(intent), level=50, shards=ALL_SHARDS, items=["hoard"])
    keeper = arena.face_keeper()
    assert (arena.battle_view["health"], arena.battle_view["attack"]) == (248, 45)
    assert (keeper.health, keeper.damage) == (550, 95)
    assert sum(arena.wait(score=score).taken) == cost


def test_example_8_the_keepers_third_stage():
    arena = Arena(hero(attack=130), "enemies.lava_slime.does.leaves = []", shards=ALL_SHARDS)
    keeper = arena.face_keeper(act=3)
    _, one, other = arena.battle.enemies
    one.health, other.health = 100, 120
    assert arena.battle_view["attack"] == 140
    arena.attack(one, other, keeper, keeper)
    assert keeper.health == 920
    assert len(arena.do("defend", score=1).of("spawned")) == 2
