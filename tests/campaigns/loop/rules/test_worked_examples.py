"""The eight worked examples that end the rulebook."""

import pytest

from tests.campaigns.loop.arena import (
    ALWAYS_CRITICAL,
    FIELD,
    NO_CRITICALS,
    NO_DROPS,
    Arena,
)
from tests.campaigns.loop.maps import TRIAL


def rounds_of_death(log):
    return log.of("died").each("round")


@pytest.mark.parametrize(
    ("wearing", "hit", "last_round", "health"),
    [(["sword"], 5, 2, 995), ([], 1, 10, 955), (["sword", "helmet"], 4.25, 3, 1000)],
)
def test_example_1_slug(wearing, hit, last_round, health):
    arena = Arena(wearing=wearing)
    arena.meet("slug")
    log = arena.fight()
    assert (set(log.dealt), rounds_of_death(log), arena.health) == ({hit}, [last_round], health)


def test_example_2_zombie():
    arena = Arena()
    (zombie,) = arena.meet(("zombie", 2))
    log = arena.fight()
    assert log.of("damaged", target=zombie.id).each("round") == [2, 3, 4]
    assert log.of("damaged", source=zombie.id).each("round") == [2]
    assert arena.health == 990


def test_example_2_zombie_by_a_campfire_and_a_tower():
    arena = Arena(buildings=[("campfire", FIELD - 3, 1), ("tower", FIELD + 5, 1)])
    (zombie,) = arena.meet(("zombie", 2))
    wounds = arena.fight().of("damaged", target=zombie.id)
    assert {wound["round"]: wound["health"] for wound in wounds} == {1: 13, 2: 1, 3: 0}
    assert arena.health == 990


@pytest.mark.parametrize(
    ("weapon", "last_round", "attacks", "health"), [("sword", 8, 7, 895), ("stake", 5, 4, 940)]
)
def test_example_3_vampire(weapon, last_round, attacks, health):
    arena = Arena(NO_CRITICALS, wearing=[weapon])
    arena.meet(("vampire", 3))
    log = arena.fight()
    assert (rounds_of_death(log), len(log.taken), arena.health) == ([last_round], attacks, health)


@pytest.mark.parametrize(
    ("enemy", "tuning", "damage"),
    [
        ("vampire", ALWAYS_CRITICAL, 7.5),
        ("vampire", NO_CRITICALS, 5),
        ("zombie", NO_CRITICALS, 2.5),
        ("slug", NO_CRITICALS, 0),
    ],
)
def test_example_4_armour_and_helmet(enemy, tuning, damage):
    arena = Arena(tuning, wearing=["sword", "armour", "helmet"])
    arena.meet(enemy)
    assert set(arena.fight().taken) == {damage}


def test_example_5_support():
    arena = Arena(NO_CRITICALS)
    _, vampire = arena.meet("slug", ("vampire", 5))
    log = arena.fight()
    assert rounds_of_death(log) == [2, 10]
    assert log.of("damaged", source=vampire.id).each("round") == [3, 4, 5, 6, 7, 8, 9]
    assert (arena.health, arena.hero.experience) == (890, 10)


def test_example_6_bow():
    arena = Arena(wearing=["bow"])
    arena.meet(("slug", 3))
    log = arena.fight()
    assert (len(log.taken), rounds_of_death(log), arena.health) == (1, [4], 995)


def test_example_6_crossbow_campfire_and_helmet():
    arena = Arena(wearing=["crossbow", "helmet"], buildings=[("campfire", FIELD, 1)])
    arena.meet("slug")
    assert arena.fight().dealt == [10.2]


def test_example_7_overflow():
    arena = Arena(
        NO_DROPS,
        "rules.rewards = { card_chance = 100, drops = [{ chance = 100, one_of = ['staff'] }] }",
        "rules.overflow.card_pays_gold_chance = 100",
        hand=["trap"] * 8,
        bag=["potion"] * 16,
    )
    arena.meet("slug")
    arena.fight()
    assert (arena.hero.gold, arena.hero.experience) == (40, 55)


@pytest.mark.parametrize(("wearing", "damage"), [([], 25), (["helmet", "armour"], 10)])
def test_example_8_a_level_10_zombie(wearing, damage):
    arena = Arena(wearing=wearing, cycles=10, rules=TRIAL)
    (zombie,) = arena.meet("zombie")
    assert arena.foes[zombie.id]["health"] == 37.5
    assert arena.advance(2).taken == [damage]


def test_example_8_a_sword_bought_at_cycle_10():
    arena = Arena(gold=100, rules=TRIAL)
    arena.visit_shop(cycle=10)
    arena.do("buy", kind="sword")
    arena.wear("sword")
    arena.meet("vampire")
    assert (arena.hero.worn["weapon"].level, arena.advance().dealt) == (30, [12.5])
