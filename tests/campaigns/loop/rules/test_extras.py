"""Bosses and rare items (L37, L39)."""

import pytest

from tests.campaigns.loop.arena import NO_CRITICALS, NO_DROPS, NO_STUNS, STURDY_HERO, Arena, sturdy
from tests.campaigns.loop.maps import any_of, reach
from tests.engine.rates import assert_rate

BOSSES_ON = {"rules": {"bosses": True}}
ALWAYS_STUNS = "enemies.doggie.stuns.chance = 100"
ANDURIL = "anduril_flame_of_the_west"


def arrivals(arena, until):
    """Who spawns at which cycle."""
    found = []
    while arena.state.cycles < until:
        spawned = arena.complete_cycle().of("spawned").each("kind")
        found += [(arena.state.cycles, kind) for kind in spawned]
    return found


@pytest.mark.parametrize(
    ("world", "expected"),
    [
        ({}, []),
        (BOSSES_ON, [(20, "doggie"), (40, "elan_muske")]),
        (
            {"goal": any_of(reach("gold", 1), {"goal": "bosses"})},
            [(20, "doggie"), (40, "elan_muske")],
        ),
    ],
)
def test_l37_a_goal_or_an_option_enables_the_bosses_and_each_spawns_once(world, expected):
    arena = Arena(**world)
    arena.hero.experience = 10_000
    assert arrivals(arena, until=45) == expected


def test_l37_elan_waits_for_10000_experience():
    arena = Arena(**BOSSES_ON)
    arena.hero.experience = 9999
    assert arrivals(arena, until=42) == [(20, "doggie")]
    arena.hero.experience = 10_000
    assert arrivals(arena, until=45) == [(43, "elan_muske")]


def test_l37_a_boss_appears_halfway_round_and_never_returns():
    arena = Arena(cycles=19, **BOSSES_ON)
    assert arena.view["bosses"]["doggie"] == "waiting"
    (doggie,) = arena.complete_cycle().of("spawned")
    assert (doggie["x"], doggie["y"], arena.view["bosses"]["doggie"]) == (19, 9, "alive")
    arena.step_onto(28)
    arena.fight()
    assert (arrivals(arena, until=25), arena.view["bosses"]["doggie"]) == ([], "dead")


@pytest.mark.parametrize(
    ("boss", "health", "damage", "experience", "loot"),
    [("doggie", 150, 15, 505, ["doggie_coin"]), ("elan_muske", 400, 25, 2005, [])],
)
def test_l37_health_damage_and_extra_reward(boss, health, damage, experience, loot):
    arena = Arena(NO_DROPS, NO_STUNS, STURDY_HERO)
    arena.meet(boss)
    assert arena.fight().taken == [damage] * (health // 5 - 1)
    assert (arena.hero.experience, arena.bag) == (experience, loot)


@pytest.mark.parametrize("boss", ["doggie", "elan_muske"])
def test_l37_a_boss_has_a_slugs_radii(boss):
    arena = Arena()
    slug, _ = arena.meet("slug", (boss, 2))
    assert list(arena.foes) == [slug.id]


def test_l37_one_of_doggies_hits_in_five_costs_the_hero_a_round():
    arena = Arena(STURDY_HERO, sturdy("doggie"))
    arena.meet("doggie")
    rounds = [arena.advance() for _ in range(6000)]
    stuns = [bool(log.of("stunned")) for log in rounds]
    assert_rate(sum(stuns), 6000, 20)
    assert [not log.dealt for log in rounds] == [False, *stuns[:-1]]


def test_l37_a_blocked_hit_never_stuns():
    arena = Arena(ALWAYS_STUNS, "items.shield.block_chance = 100", wearing=["shield"])
    arena.meet("doggie")
    assert arena.advance(3).dealt == [1, 1, 1]


def test_l37_a_stun_spares_allies_and_ends_with_the_battle():
    arena = Arena(ALWAYS_STUNS, "enemies.doggie.health = 9", buildings=[("tower", 8, 1)])
    arena.meet("doggie")
    arena.advance()
    assert arena.view["battle"]["stunned"]
    assert arena.advance().of("died", kind="doggie")
    arena.meet("vampire")
    assert arena.advance(2).dealt == [5, 5]


def test_l37_before_attacking_elan_heals_the_others_5_up_to_their_maximum():
    arena = Arena(NO_CRITICALS)
    elan, hurt, grazed, _ = arena.meet("elan_muske", ("vampire", 5), "slug", "zombie")
    hurt.health, grazed.health = 1000, 800
    acts = [
        (e["type"], e["target"], e["amount"]) for e in arena.advance() if e.get("source") == elan.id
    ]
    assert acts == [("healed", hurt.id, 5), ("healed", grazed.id, 2), ("damaged", 0, 25)]


def test_l37_elan_does_not_heal_the_entranced():
    arena = Arena()
    _, slug = arena.meet("elan_muske", "slug")
    slug.health, slug.trance = 100, 5
    assert not arena.advance().of("healed")


@pytest.mark.parametrize(("enemy", "damage"), [("vampire", 15), ("doggie", 45), ("elan_muske", 45)])
def test_l39_anduril_deals_15_and_triple_to_bosses(enemy, damage):
    arena = Arena(bag=[ANDURIL])
    arena.wear(ANDURIL)
    arena.meet(enemy)
    assert arena.advance().dealt == [damage]


def test_l39_the_tree_stump_blocks_40_percent_and_guards_against_criticals_like_a_shield():
    arena = Arena(STURDY_HERO, sturdy("vampire"), wearing=["tree_stump"])
    arena.meet(*["vampire"] * 20)
    log = arena.advance(1000)
    assert (arena.worn, set(log.taken)) == ({"shield": "tree_stump"}, {15, 20})
    assert_rate(len(log.of("blocked")), 20_000, 40)
    assert_rate(log.taken.count(20), len(log.taken), 8)


def test_l39_the_tree_stump_halves_boss_damage_after_helmet_and_armour():
    arena = Arena(wearing=["tree_stump", "armour", "helmet"])
    arena.meet("elan_muske")
    assert set(arena.advance(10).taken) == {(25 - 5) / 2 / 2}
