"""L42: what the hero and each building are credited with."""

from shardkeep.campaigns.loop.rules.credit import credits_by_kind
from tests.campaigns.loop.arena import FIELD, NO_DROPS, Arena


def damage_by(arena):
    found = {total.kind: total.damage / 100 for total, _ in credits_by_kind(arena.state)}
    return found | {"hero": arena.state.hero_damage / 100}


def test_l42_only_the_health_that_was_lost_counts():
    arena = Arena(buildings=[("tower", FIELD, 1)])
    arena.meet("slug")
    arena.fight()
    assert damage_by(arena) == {"hero": 5 + 3, "tower": 2}


def test_l42_the_oldest_campfire_has_what_it_added():
    arena = Arena()
    older, _ = (arena.place_building("campfire", FIELD, y) for y in (2, 1))
    arena.meet("zombie")
    arena.fight()
    assert damage_by(arena) == {"hero": 5 + 5, "campfire": 5}
    assert list(arena.state.credits) == [older.id]


def test_l42_a_barracks_has_its_soldiers_damage():
    arena = Arena(buildings=[("barracks", 3, 0)])
    arena.step_onto(3)
    arena.meet("slug")
    arena.fight()
    assert damage_by(arena) == {"hero": 5 + 3, "barracks": 2}


def test_l42_a_trap_keeps_its_credit_when_it_wears_out():
    traps = [("trap", 14, 0), ("trap", 16, 0)]
    arena = Arena(NO_DROPS, moving=True, buildings=traps, rules={"trap_uses": 1})
    arena.put("vampire", 15)
    assert arena.advance().of("wore_out")
    assert damage_by(arena) == {"hero": 0, "trap": 5}


def test_l42_villages_count_their_healing_and_spawners_their_enemies():
    buildings = [("village", 3, 0), ("village", 4, 0), ("zombie_pit", 12, 1)]
    buildings.append(("village", 9, 0))  # which he has no need of, but which counts
    arena = Arena(health=993, buildings=buildings)
    arena.advance(4)
    arena.complete_cycle()
    found = [(t.kind, count, t.healing, t.bred) for t, count in credits_by_kind(arena.state)]
    assert found == [("village", 3, 700, 0), ("zombie_pit", 1, 0, 5)]
