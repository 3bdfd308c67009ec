"""How enemies move, and each one's power (L7-L10)."""

from collections import Counter

import pytest

from tests.campaigns.loop.arena import (
    ALWAYS_ENTRANCES,
    ALWAYS_INFECTS,
    FIELD,
    NO_CRITICALS,
    STURDY_HERO,
    Arena,
    sturdy,
)
from tests.campaigns.staging import Log
from tests.engine.rates import assert_even, assert_rate


@pytest.mark.parametrize(
    ("kind", "health", "damage", "rounds"),
    [("slug", 10, 5, [1, 2, 3, 4]), ("zombie", 15, 10, [2, 4]), ("vampire", 30, 15, [1, 2, 3, 4])],
)
def test_l7_health_damage_and_pace(kind, health, damage, rounds):
    arena = Arena(NO_CRITICALS, wearing=[])
    (enemy,) = arena.meet(kind)
    assert arena.foes[enemy.id]["health"] == health
    blows = arena.fight().of("damaged", source=enemy.id)
    assert set(blows.each("amount")) == {damage}
    assert [number for number in blows.each("round") if number <= 4] == rounds


@pytest.mark.parametrize(("kind", "radius"), [("slug", 1), ("zombie", 2), ("vampire", 3)])
def test_l7_battle_radius(kind, radius):
    arena = Arena()
    arena.meet((kind, radius + 1))
    assert not arena.view["battle"]
    assert arena.advance().of("battle_started")


@pytest.mark.parametrize(("kind", "radius"), [("slug", 1), ("zombie", 2), ("vampire", 5)])
def test_l7_an_enemy_joins_from_within_the_larger_of_its_radii(kind, radius):
    arena = Arena()
    slug, inside, _ = arena.meet("slug", (kind, radius), (kind, radius + 1))
    assert list(arena.foes) == [slug.id, inside.id]


def steps_of_a_crowd(kind):
    """How far each of many enemies on one cell has moved after a tick."""
    arena = Arena(moving=True)
    crowd = [arena.put(kind, 30) for _ in range(20_000)]
    arena.advance()
    return [enemy.place - 30 for enemy in crowd]


@pytest.mark.parametrize(
    ("kind", "chance"), [("slug", 50), ("zombie", 25), ("doggie", 50), ("elan_muske", 50)]
)
def test_l7_enemies_share_cells_and_step_by_chance_either_way(kind, chance):
    steps = Counter(steps_of_a_crowd(kind))
    assert set(steps) == {-1, 0, 1}
    assert_rate(steps[1] + steps[-1], steps.total(), chance)
    assert_rate(steps[1], steps.total(), chance / 2)


def test_l7_a_vampire_steps_every_tick():
    assert_even(steps_of_a_crowd("vampire"), [-1, 1])


def test_l8_l9_without_pits_and_castles_only_slugs_appear():
    log = Arena(STURDY_HERO, moving=True, slugs=True).advance(1500)
    assert set(log.of("spawned").each("kind")) == {"slug"}


def test_l8_a_zombie_infects_a_soldier_15_percent_of_the_time_instead_of_damaging_it():
    arena, log = Arena(STURDY_HERO, sturdy("zombie"), soldiers=9), Log()
    (zombie,) = arena.meet("zombie")
    soldiers = list(arena.state.soldiers)
    for _ in range(7000):
        arena.state.soldiers, arena.state.battle.foes = list(soldiers), [zombie]
        arena.state.battle.round = 1
        log += [e for e in arena.advance() if e.get("source") == zombie.id and e["target"]]
    assert_rate(len(log.of("infected")), len(log), 15)
    assert len(log) <= 7000


def test_l8_a_fresh_zombie_takes_the_soldiers_place_and_acts_from_the_next_round():
    arena = Arena(ALWAYS_INFECTS, "rules.soldier.damage = 0", wearing=[], soldiers=20)
    arena.meet(("zombie", 2))
    log = arena.advance(2)
    (infection,) = log.of("infected")
    fresh = arena.foes[infection["successor"]]
    assert (fresh["kind"], fresh["health"], fresh["gap"], fresh["x"]) == ("zombie", 15, 1, FIELD)
    assert len(arena.view["soldiers"]) == 19
    assert not log.of("damaged", target=infection["target"])
    assert fresh["id"] not in [event.get("source") for event in log]
    assert fresh["id"] in [event.get("source") for event in arena.advance(2)]


def test_l8_the_hero_is_never_infected():
    arena = Arena(ALWAYS_INFECTS)
    arena.meet("zombie")
    assert arena.fight().taken == [10]


def test_l8_an_infected_entranced_enemy_counts_as_dead_and_pays():
    arena = Arena(ALWAYS_INFECTS, ALWAYS_ENTRANCES, wearing=["staff"], bag=["sword"])
    slug, *_ = arena.meet("slug", *["zombie"] * 8)
    arena.advance()
    arena.wear("sword")
    log = arena.fight()
    assert log.of("infected").each("target") == [slug.id]
    assert log.of("died", target=slug.id)
    assert log.gained("experience") == 5 * (1 + 8 + 1)


def test_l9_one_bite_in_five_is_critical_for_20_instead_of_15():
    arena = Arena(STURDY_HERO, sturdy("vampire"))
    arena.meet(*["vampire"] * 10)
    bites = arena.advance(800).of("damaged", target=0)
    assert {(bite["amount"], bite["critical"]) for bite in bites} == {(15, False), (20, True)}
    assert_rate(len(bites.of("damaged", critical=True)), len(bites), 20)


def test_l10_a_step_towards_a_campfire_is_cancelled():
    arena = Arena(moving=True, buildings=[("campfire", 11, 1)])
    crowd = [arena.put("vampire", 15) for _ in range(50)]
    slugs = [arena.put("slug", 15) for _ in range(50)]
    arena.advance()
    assert {vampire.place for vampire in crowd} == {15, 16}
    assert 14 in {slug.place for slug in slugs}


def test_l10_spawn_cells_near_a_campfire_are_skipped():
    arena = Arena(cycles=4, buildings=[("vampire_castle", 10, 1), ("campfire", 7, 1)])
    assert arena.complete_cycle().of("spawned").each("x") == [11, 12, 13, 14, 11]


@pytest.mark.parametrize("in_battle", [False, True])
def test_l10_a_campfire_is_refused_within_a_vampires_battle_radius(in_battle):
    arena = Arena(hand=["campfire"])
    arena.put("vampire", 10)
    arena.step_onto(FIELD if in_battle else 1)
    assert "Vampire" in arena.refuses("build", card=arena.card("campfire"), x=13, y=3)
    assert arena.do("build", card=arena.card("campfire"), x=14, y=3).of("built")
