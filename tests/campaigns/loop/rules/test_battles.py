"""How battles start, who strikes whom, and for how much (L11-L17, L20)."""

import pytest

from tests.campaigns.loop.arena import (
    ALWAYS_CRITICAL,
    FIELD,
    NO_CRITICALS,
    NO_DROPS,
    STURDY_HERO,
    Arena,
    sturdy,
)
from tests.engine.rates import assert_even, assert_rate

HERO = 0


def test_l11_the_heros_own_radius_starts_a_battle_too():
    arena = Arena(wearing=["bow"])
    near, _ = arena.meet(("slug", 3), ("slug", 4))
    assert list(arena.foes) == [near.id]


def test_l11_support_alone_starts_no_battle():
    arena = Arena()
    arena.meet(("vampire", 4))
    assert arena.view["battle"] is None


def test_l11_distance_is_across_the_map_not_along_the_road():
    arena = Arena(size=(20, 2))
    across = arena.put("slug", 31)
    assert arena.step_onto(FIELD).of("battle_started").each("enemies") == [[across.id]]


def test_l11_nobody_flees():
    arena = Arena(moving=True)
    enemies = arena.meet(("slug", 0), ("zombie", 0), ("vampire", 0))
    assert sorted(arena.fight().of("died").each("target")) == [enemy.id for enemy in enemies]


def test_l12_a_gap_starts_at_the_distance_and_at_least_one():
    arena = Arena()
    arena.meet(("slug", 0), ("zombie", -2), ("vampire", 5))
    assert [foe["gap"] for foe in arena.foes.values()] == [1, 2, 5]


def test_l12_each_side_attacks_once_the_gap_is_within_its_own_radius():
    arena = Arena(wearing=["crossbow"], soldiers=1)
    soldier = arena.state.soldiers[0]
    soldier.health = 100_000
    (vampire,) = arena.meet(("vampire", 3))
    log = arena.fight()
    sources = (vampire.id, HERO, soldier.id)
    assert [log.of("damaged", source=source)[0]["round"] for source in sources] == [1, 2, 3]


def test_l13_a_round_goes_hero_allies_towers_enemies_each_oldest_first():
    arena = Arena("rules.soldier.health = 100", soldiers=2)
    towers = [arena.place_building("tower", x, 1) for x in (10, 8)]
    enemies = arena.meet(("vampire", 2), ("vampire", 1))
    expected = [HERO, *(fighter.id for fighter in (*arena.state.soldiers, *towers, *enemies))]
    assert arena.advance().of("damaged").each("source") == expected


def test_l13_gaps_shrink_by_one_a_round_down_to_one():
    arena = Arena(wearing=[])
    (vampire,) = arena.meet(("vampire", 3))
    gaps = []
    for _ in range(3):
        arena.advance()
        gaps.append(arena.foes[vampire.id]["gap"])
    assert gaps == [2, 1, 1]


def test_l13_an_enemy_at_zero_health_dies_before_it_can_strike():
    arena = Arena("enemies.slug.health = 5")
    arena.meet("slug")
    log = arena.advance()
    assert (log.of("died").each("kind"), log.taken) == (["slug"], [])


def test_l13_the_hero_at_zero_health_dies_at_once():
    arena = Arena(health=5)
    arena.meet("slug", "slug", "slug")
    log = arena.advance()
    assert (log.taken, log.of("died").each("kind")) == ([5], ["hero"])


def test_l14_the_hero_targets_a_boss_then_the_lowest_health_then_the_oldest():
    arena = Arena(STURDY_HERO)
    zombie, slug, younger_slug, doggie = arena.meet("zombie", "slug", "slug", "doggie")
    deaths = arena.fight().of("died").each("target")
    assert deaths == [doggie.id, slug.id, younger_slug.id, zombie.id]


def test_l14_a_weaker_enemy_out_of_reach_is_passed_over():
    arena = Arena()
    _, vampire = arena.meet(("zombie", 2), "vampire")
    assert arena.advance().of("damaged", source=HERO).each("target") == [vampire.id]


def test_l14_soldiers_and_towers_choose_as_the_hero_does():
    arena = Arena(soldiers=1, buildings=[("tower", FIELD, 1)])
    _, slug = arena.meet("vampire", "slug")
    assert arena.advance().of("damaged", target=slug.id).each("amount") == [5, 2, 2]


def test_l14_enemies_spread_their_attacks_evenly_over_hero_and_allies():
    arena = Arena(STURDY_HERO, sturdy("slug"), "rules.soldier.health = 1e9", soldiers=2)
    slugs = {slug.id for slug in arena.meet(*["slug"] * 10)}
    targets = [e["target"] for e in arena.advance(600) if e.get("source") in slugs]
    assert_even(targets, [HERO, *(soldier.id for soldier in arena.state.soldiers)])


@pytest.mark.parametrize(
    ("wearing", "campfires", "damage"),
    [
        (["sword"], 1, 10),
        (["sword", "helmet"], 0, 4.25),
        (["sword", "helmet"], 1, 8.5),
        (["crossbow"], 0, 6),
        (["crossbow", "helmet"], 0, 5.1),
    ],
)
def test_l15_hero_damage(wearing, campfires, damage):
    arena = Arena(wearing=wearing, buildings=[("campfire", FIELD, 1)] * campfires)
    arena.meet("slug")
    assert arena.view["hero"]["damage"] == damage
    assert arena.advance().dealt == [damage]


def test_l15_only_the_final_damage_is_rounded_and_downward():
    arena = Arena(
        wearing=["crossbow", "helmet"],
        buildings=[("campfire", FIELD, 1)],
        rules={"helmet_factor": 0.3333},
    )
    arena.meet("slug")
    assert arena.advance().dealt == [3.99]  # 4 × 1.5 × 2 × 0.3333 = 3.9996


def test_l15_the_hero_always_deals_a_hundredth_so_that_every_battle_ends():
    arena = Arena("items.fist.damage = 0.01", wearing=["helmet"])
    arena.meet("slug")
    assert arena.advance().dealt == [0.01]


def test_l16_a_shield_blocks_30_percent_and_cuts_criticals_to_8_percent():
    arena = Arena(STURDY_HERO, sturdy("vampire"), wearing=["shield"])
    arena.meet(*["vampire"] * 20)
    log = arena.advance(1000)
    assert len(log.of("blocked")) + len(log.taken) == 20_000
    assert_rate(len(log.of("blocked")), 20_000, 30)
    assert_rate(log.taken.count(20), len(log.taken), 8)


@pytest.mark.parametrize(
    ("wearing", "rules", "damage"),
    [
        (["helmet"], {}, 15),
        (["armour"], {}, 10),
        (["helmet", "armour"], {}, 7.5),
        (["armour", "helmet"], {}, 7.5),
        (["armour", "helmet"], {"min_damage": 8}, 8),
        (["armour"], {"min_damage": 8}, 10),
    ],
)
def test_l16_helmet_subtracts_then_armour_halves_then_the_minimum_applies(wearing, rules, damage):
    arena = Arena(ALWAYS_CRITICAL, wearing=wearing, rules=rules)
    arena.meet("vampire")
    assert arena.advance().taken == [damage]


def test_l16_a_blow_weaker_than_the_helmet_does_not_heal():
    arena = Arena("enemies.slug.damage = 1", wearing=["helmet"], health=500)
    arena.meet("slug")
    arena.advance()
    assert arena.health == 500


def test_l16_a_blocked_attack_ignores_the_minimum():
    arena = Arena("items.shield.block_chance = 100", wearing=["shield"], rules={"min_damage": 1})
    arena.meet("slug")
    assert arena.advance().of("blocked")
    assert arena.health == 1000


def test_l16_equipment_and_campfires_never_affect_allies():
    arena = Arena(
        STURDY_HERO,
        sturdy("vampire"),
        "rules.soldier.health = 1e9",
        wearing=["stake", "shield", "helmet", "armour"],
        soldiers=1,
        rules={"min_damage": 16},
    )
    soldier = arena.state.soldiers[0]
    arena.meet(*["vampire"] * 20)
    arena.place_building("campfire", FIELD - 3, 1)
    log = arena.advance(600)
    bites = log.of("damaged", target=soldier.id).each("amount")
    assert set(log.of("damaged", source=soldier.id).each("amount")) == {2}
    assert set(bites) == {15, 20}
    assert_rate(len(bites), 12_000, 50)
    assert_rate(bites.count(20), len(bites), 20)


def test_l17_a_soldier_has_10_health_and_deals_2_in_every_battle():
    arena = Arena("enemies.slug.damage = 0", soldiers=1)
    (soldier,) = arena.view["soldiers"]
    assert soldier["health"] == 10
    for _ in range(2):
        arena.meet("slug")
        assert arena.fight().of("damaged", source=soldier["id"]).each("amount") == [2]


def test_l17_wounds_persist_even_through_a_village():
    arena = Arena("rules.soldier.damage = 0", soldiers=20, buildings=[("village", FIELD + 1, 0)])
    arena.meet("slug")
    arena.fight()
    arena.advance(5)
    assert sorted(soldier["health"] for soldier in arena.view["soldiers"]) == [5] + [10] * 19


def test_l17_a_dead_soldier_leaves_and_pays_nothing():
    arena = Arena(NO_CRITICALS, soldiers=3)
    arena.meet(("vampire", 3))
    log = arena.fight()
    assert 3 - len(log.of("died", kind="soldier")) == len(arena.view["soldiers"]) < 3
    assert arena.hero.experience == 5


@pytest.mark.parametrize(("most", "following"), [(None, 15), (3, 3), (0, 0)])
def test_l17_any_number_follow_unless_the_world_sets_a_cap(most, following):
    barracks = [("barracks", x, 0) for x in range(1, 16)]
    arena = Arena(buildings=barracks, rules={"max_soldiers": most})
    arena.advance(15)
    assert len(arena.view["soldiers"]) == following


def test_l20_a_ring_is_consumed_to_restore_full_health_and_the_battle_goes_on():
    arena = Arena(health=5, bag=["the_one_ring", "the_one_ring"])
    arena.meet("slug", "slug")
    assert arena.advance().of("revived").each("health") == [1000]
    assert (arena.health, arena.bag, len(arena.foes)) == (995, ["the_one_ring"], 2)


def test_l20_each_ring_works_once():
    arena = Arena(NO_DROPS, "enemies.slug.damage = 1000", wearing=[], bag=["the_one_ring"] * 2)
    arena.meet("slug")
    assert arena.fight().of("revived").each("round") == [1, 2]
    assert arena.game.outcome == "lost"
