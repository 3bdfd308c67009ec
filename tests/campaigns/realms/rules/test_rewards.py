"""R34 and R35: what kills and chests give."""

from collections import Counter

import pytest

from shardkeep.campaigns.realms.rules import loot
from shardkeep.campaigns.realms.state import Chest
from tests.campaigns.realms.arena import Arena
from tests.campaigns.staging import Log
from tests.engine.rates import assert_even, assert_rate, assert_rates

TRIALS = 6000


def opening(arena, kind, count=1):
    arena.scene.chests = [Chest(kind, 1, *arena.origin) for _ in range(count)]
    return arena.tick()


def finds(stage, group=None):
    only = "\n".join(
        f"rules.rewards.groups.{name} = {int(name == group)}"
        for name in ("armour", "melee", "ranged", "potion")
    )
    run = Arena(only if group else "", stage=stage).run
    return [loot.roll_item(run) for _ in range(TRIALS)]


@pytest.mark.parametrize(
    ("stage", "kind", "xp", "gold"),
    [
        ("dungeon_1_normal", "small1_a", 1, 1),
        ("dungeon_2_normal", "medium1_a", 1, 8),  # 4 × 0.7 × 0.5, and 32 × 0.7 × 0.25 × 1.5
        ("dungeon_1_hard", "small3_a", 2, 5),  # a scale of 1.6 counts as 1
        ("fantasy_1_normal", "big1_a", 10, 17),  # 17 × 0.8 × 0.5 × 1.5, and 83 × 0.8 × 0.25
    ],
)
def test_r34_a_kill_pays_at_once(stage, kind, xp, gold):
    arena = Arena(stage=stage)
    arena.slay(arena.meet(kind))
    assert (arena.seen["xp"], arena.seen["gold"]) == (xp, gold)


def test_r34_a_boss_takes_only_the_regions_multiplier():
    arena = Arena(stage="fantasy_3_normal")
    arena.slay(arena.last)
    assert (arena.seen["xp"], arena.seen["gold"]) == (36, 220)


@pytest.mark.parametrize(
    ("stage", "kind", "least", "most"),
    [("forest_1_normal", "silver", 20, 60), ("dungeon_1_normal", "golden", 150, 300)],
)
def test_r34_a_gold_chest_holds_a_uniform_roll_times_the_regions(stage, kind, least, most):
    amounts = opening(Arena(stage=stage), kind, 2000).of("gained").each("amount")
    assert (min(amounts), max(amounts)) == (least, most)
    assert sum(amounts) / len(amounts) == pytest.approx((least + most) / 2, rel=0.02)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("region", "chance", "percent"),
    [("dungeon", 0.15, 15), ("forest", 0.15, 22.5), ("forest", 0.9, 100)],
)
def test_r35_a_kill_drops_an_item_by_its_size_and_the_region(region, chance, percent):
    arena, log = Arena(f"sizes.medium.drop_chance = {chance}", stage=f"{region}_1_normal"), Log()
    for _ in range(80):
        arena.scene.loot, arena.hero.attack_ready = [], 0
        for _ in range(50):
            arena.meet("post", health=1)
        log += arena.attack()
    assert_rate(len(log.of("found")), len(log.of("died")), percent)


def test_r35_an_item_chest_holds_one_item_which_comes_to_the_hero():
    arena = Arena()
    (kind,) = opening(arena, "item").of("found").each("kind")
    assert arena.wait(1).of("gained", what="item", kind=kind, amount=1)


def test_r35_the_groups_have_their_odds():
    groups = {"HA": "armour", "CA": "armour", "BA": "armour", "MW": "melee", "RW": "ranged"}
    groups["XW"] = "melee"  # at these levels
    found = [groups.get(kind[:2], "potion") for kind in finds("dungeon_1_normal")]
    assert_rates(found, {"armour": 40, "melee": 15, "ranged": 15, "potion": 30})


def test_r35_the_first_stage_gives_gear_up_to_level_5_and_nothing_free():
    assert_even(
        finds("dungeon_1_normal", "armour"), ["HA02", "HA03", "CA02", "CA03", "BA02", "BA03"]
    )
    assert set(finds("dungeon_1_normal", "melee")) == {"MW02", "XW01", "XW02", "XW03"}


def test_r35_gear_comes_from_the_three_highest_levels_and_favoured_debuffs_weigh_more():
    weights = {
        "RW05": 2,
        "RW06": 1,
        "RW07": 1,
        "RW08": 3,
        "XW15": 1,
    }  # levels 8, 14 and 15, up to 14 + 2
    assert_rates(finds("dungeon_1_hard", "ranged"), {k: 100 * w / 8 for k, w in weights.items()})
    melee = Counter(finds("dungeon_1_hard", "melee"))
    assert sorted(melee) == [f"MW{number:02}" for number in range(3, 13)] + ["XW04", "XW05"]
    assert_rate(melee["MW10"], TRIALS, 100 * 4 / 24)


@pytest.mark.parametrize(
    ("stage", "level"), [("dungeon_1_normal", 1), ("dungeon_1_hard", 2), ("dungeon_3_nightmare", 3)]
)
def test_r35_a_potion_is_of_any_kind_at_the_difficultys_level(stage, level):
    assert_even(finds(stage, "potion"), [f"P{number:02}" for number in range(level, 19, 3)])
