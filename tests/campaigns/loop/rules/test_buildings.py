"""Where each building may stand, and what it does (L23, L24)."""

import pytest

from tests.campaigns.loop.arena import FIELD, Arena, sturdy

ROAD, ROADSIDE, INLAND = (5, 0), (5, 1), (5, 2)
BOTH_WAYS = [("trap", 14, 0), ("trap", 16, 0)]  # whoever leaves place 15 steps on one


def spawned(log):
    return [(event["x"], event["y"]) for event in log.of("spawned")]


def test_l23_playing_a_card_spends_it_and_raises_its_building():
    arena = Arena(hand=["trap", "tower", "trap"])
    arena.do("build", card=arena.card("tower"), x=5, y=2)
    assert arena.hand == ["trap", "trap"]
    assert [(b["kind"], b["x"], b["y"]) for b in arena.view["buildings"]] == [("tower", 5, 2)]


@pytest.mark.parametrize(
    ("kind", "cells"),
    [
        ("vampire_castle", {ROADSIDE}),
        ("zombie_pit", {ROADSIDE}),
        ("tower", {ROADSIDE, INLAND}),
        ("campfire", {ROADSIDE, INLAND}),
        ("village", {ROAD}),
        ("barracks", {ROAD}),
        ("trap", {ROAD}),
    ],
)
def test_l23_each_card_has_its_terrain_and_an_illegal_placement_keeps_it(kind, cells):
    arena = Arena(hand=[kind])
    assert arena.cells_for(kind) & {ROAD, ROADSIDE, INLAND} == cells
    for x, y in {ROAD, ROADSIDE, INLAND} - cells:
        assert "must stand" in arena.refuses("build", card=arena.card(kind), x=x, y=y)


@pytest.mark.parametrize(
    ("x", "y", "reason"),
    [(5, 0, "already"), (0, 0, "already"), (-1, 0, "outside"), (20, 0, "outside")],
)
def test_l23_a_cell_holds_one_building_and_the_castle_counts(x, y, reason):
    arena = Arena(hand=["trap"], buildings=[("village", 5, 0)])
    assert reason in arena.refuses("build", card=arena.card("trap"), x=x, y=y)


def test_l23_a_vampire_castle_spawns_five_on_every_fifth_cycle_since_it_was_built():
    arena = Arena(hand=["vampire_castle"], cycles=2)
    arena.do("build", card=arena.card("vampire_castle"), x=12, y=1)
    broods = {cycle: arena.complete_cycle().of("spawned").each("kind") for cycle in range(3, 14)}
    assert {cycle: brood for cycle, brood in broods.items() if brood} == {
        7: ["vampire"] * 5,
        12: ["vampire"] * 5,
    }


def test_l23_a_zombie_pit_spawns_five_every_cycle():
    arena = Arena(buildings=[("zombie_pit", 12, 1)])
    for _ in range(3):
        assert arena.complete_cycle().of("spawned").each("kind") == ["zombie"] * 5


@pytest.mark.parametrize(("x", "shots"), [(FIELD + 8, [2]), (FIELD + 9, [])])
def test_l23_a_tower_deals_2_at_any_gap_to_a_fighter_whose_cell_is_within_3(x, shots):
    arena = Arena()
    tower = arena.place_building("tower", x, 3)
    arena.meet("slug", ("vampire", 5), ("vampire", 5))
    assert arena.advance().of("damaged", source=tower.id).each("amount") == shots


@pytest.mark.parametrize(("y", "shots"), [(3, [0, 2, 0, 2]), (4, [0, 0, 0, 0])])
def test_l23_a_tower_shoots_once_a_second_outside_battle(y, shots):
    arena = Arena(buildings=[("tower", 15, y)])
    arena.put("zombie", 15)
    assert [sum(arena.advance().of("damaged").each("amount")) for _ in range(4)] == shots


def test_l23_each_tower_shoots_one_enemy_and_its_kill_pays_at_once():
    arena = Arena(buildings=[("tower", x, 1) for x in range(12, 18)])
    zombie, slug = arena.put("zombie", 15), arena.put("slug", 15)
    log = arena.advance(2)
    assert log.of("damaged").each("target") == [*[slug.id] * 5, zombie.id]
    assert (log.of("died").each("target"), log.gained("experience")) == ([slug.id], 5)


def test_l23_in_battle_a_tower_shoots_a_fighter_first_and_else_an_enemy_on_the_road():
    arena = Arena(wearing=[])
    near, far = arena.place_building("tower", FIELD, 1), arena.place_building("tower", FIELD + 6, 1)
    fighter, bystander = arena.meet("vampire", ("slug", 3))
    log = arena.advance(5)
    assert log.of("damaged", source=near.id).each("target") == [fighter.id] * 5
    assert log.of("damaged", source=far.id).each("target") == [bystander.id] * 5
    assert (arena.view["enemies"], arena.hero.experience) == ([], 5)


def test_l23_campfires_do_not_stack():
    arena = Arena(buildings=[("campfire", FIELD, 1), ("campfire", FIELD, 2)])
    arena.meet("zombie")
    assert arena.advance().dealt == [10]


def test_l23_a_building_raised_in_battle_works_from_the_next_round():
    arena = Arena(sturdy("slug"), hand=["campfire", "tower"])
    (slug,) = arena.meet("slug")
    arena.advance()
    arena.do("build", card=arena.card("campfire"), x=FIELD, y=1)
    arena.do("build", card=arena.card("tower"), x=FIELD, y=2)
    assert arena.advance().of("damaged", target=slug.id).each("amount") == [10, 2]


def test_l23_each_effect_of_a_modded_building_has_its_own_radius():
    arena = Arena("buildings.tower.emboldens = { multiplier = 2, radius = 1 }")
    arena.place_building("tower", FIELD, 3)
    (zombie,) = arena.meet("zombie")
    assert arena.advance().of("damaged", target=zombie.id).each("amount") == [5, 2]


@pytest.mark.parametrize(("before", "after"), [(500, 505), (998, 1000), (1000, 1000)])
def test_l23_a_village_heals_5_up_to_the_maximum(before, after):
    arena = Arena(health=before, buildings=[("village", 1, 0)])
    arena.advance(3)
    assert arena.health == after


def test_l23_a_barracks_gives_one_soldier_each_pass():
    arena = Arena(size=(4, 3), buildings=[("barracks", 2, 0)])
    arena.advance(20)
    assert len(arena.view["soldiers"]) == 2


def test_l23_a_trap_deals_5_to_each_enemy_that_steps_on_it_for_ever():
    arena = Arena(moving=True, buildings=BOTH_WAYS)
    for _ in range(40):
        arena.put("vampire", 15)
    assert arena.advance().of("damaged").each("amount") == [5] * 40
    assert len(arena.view["buildings"]) == 2


def test_l23_a_trap_spares_the_hero_and_an_enemy_standing_on_it():
    arena = Arena(buildings=[("trap", 1, 0), ("trap", 15, 0)])
    arena.put("slug", 15)
    assert not arena.advance(3).of("damaged")


def test_l23_a_trap_wears_out_after_its_uses_and_frees_its_cell():
    arena = Arena(moving=True, buildings=BOTH_WAYS, rules={"trap_uses": 3}, hand=["trap"])
    assert [trap["uses_left"] for trap in arena.view["buildings"]] == [3, 3]
    for _ in range(40):
        arena.put("vampire", 15)
    log = arena.advance()
    assert (len(log.of("damaged")), len(log.of("wore_out"))) == (6, 2)
    assert (14, 0) in arena.cells_for("trap")


def test_l23_a_trap_with_zero_uses_stands_and_does_nothing():
    arena = Arena(moving=True, buildings=BOTH_WAYS, rules={"trap_uses": 0})
    arena.put("vampire", 15)
    assert not arena.advance().of("damaged")
    assert len(arena.view["buildings"]) == 2


def test_l24_cells_are_ranked_by_distance_and_then_in_walking_order():
    arena = Arena(buildings=[("zombie_pit", 10, 8)])  # the bottom edge is walked leftward
    assert spawned(arena.complete_cycle()) == [(11, 9), (10, 9), (9, 9), (12, 9), (8, 9)]


def test_l24_the_castle_is_passed_over():
    arena = Arena(buildings=[("zombie_pit", 1, 1)])
    assert spawned(arena.complete_cycle()) == [(1, 0), (2, 0), (0, 2), (0, 1), (3, 0)]


def test_l24_with_fewer_than_five_cells_the_deal_wraps():
    arena = Arena(size=(2, 2), width=3, buildings=[("zombie_pit", 2, 0)])
    assert spawned(arena.complete_cycle()) == [(1, 0), (1, 1), (0, 1), (1, 0), (1, 1)]


def test_l24_with_no_legal_cell_within_4_nothing_spawns():
    campfires = [("campfire", 8, 1), ("campfire", 11, 1)]  # they guard x from 5 to 14
    arena = Arena(cycles=4, buildings=[("vampire_castle", 10, 1), *campfires])
    assert spawned(arena.complete_cycle()) == []


def test_l24_spawning_triggers_no_trap():
    arena = Arena(buildings=[("zombie_pit", 10, 1), ("trap", 10, 0)])
    log = arena.complete_cycle()
    assert (10, 0) in spawned(log)
    assert not log.of("damaged")
