"""The map, the hero and the passing of time (L1-L6)."""

import pytest

from tests.campaigns.loop.arena import FIELD, Arena
from tests.campaigns.loop.maps import game_on, reach, ring
from tests.campaigns.staging import Log
from tests.engine.rates import assert_even, assert_rate

SMALL = (4, 3)  # a road of ten cells


def test_l1_x_grows_rightward_and_y_downward_and_the_road_returns_to_the_castle():
    walk = Arena(size=(3, 2)).advance(6).of("walked")
    assert [(e["x"], e["y"]) for e in walk] == [(1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 0)]


def test_l1_roadside_is_ground_at_distance_one_diagonals_included():
    arena = Arena(size=(2, 2), width=4, height=4, hand=["zombie_pit"])
    assert arena.cells_for("zombie_pit") == {(2, 0), (2, 1), (2, 2), (1, 2), (0, 2)}


@pytest.mark.parametrize(("dx", "dy", "damage"), [(3, 3, 10), (-3, 1, 10), (4, 1, 5), (0, 4, 5)])
def test_l2_a_radius_is_a_square_that_includes_its_edge(dx, dy, damage):
    arena = Arena(buildings=[("campfire", FIELD + dx, dy)])
    arena.meet("slug")
    assert arena.advance().dealt == [damage]


def test_l3_the_hero_starts_on_the_castle_with_a_sword_and_nothing_else():
    hero = game_on(ring()).view()["hero"]
    assert {slot: item["kind"] for slot, item in hero.pop("worn").items()} == {"weapon": "sword"}
    assert hero == {
        "x": 0,
        "y": 0,
        "health": 1000,
        "max_health": 1000,
        "gold": 0,
        "experience": 0,
        "battle_radius": 1,
        "damage": 5,
        "bag": [],
        "overflows_next": None,
        "hand": [],
    }


def test_l4_a_tick_lasts_half_a_second():
    arena = Arena()
    arena.advance(3)
    assert arena.view["seconds"] == 1.5


def test_l4_the_hero_uses_a_cell_before_enemies_move_and_battle_starts():
    arena = Arena(
        "enemies.slug.step_chance = 100",
        health=500,
        buildings=[("village", FIELD, 0), ("trap", FIELD - 1, 0), ("trap", FIELD + 1, 0)],
    )
    arena.state.pickups[FIELD] = "gold_pile"
    arena.put("slug", FIELD)
    order = arena.step_onto(FIELD).each("type")
    assert order == ["walked", "healed", "gained", "damaged", "battle_started"]


def test_l4_a_cycle_spawns_from_buildings_and_then_bosses():
    arena = Arena(cycles=19, buildings=[("zombie_pit", 12, 1)], rules={"bosses": True})
    log = arena.complete_cycle()
    assert log.of("cycle_completed").each("cycle") == [20]
    assert log.of("spawned").each("kind") == ["zombie"] * 5 + ["doggie"]


def test_l4_enemies_move_oldest_first():
    traps = [("trap", x, 0) for x in (9, 11, 14, 16)]
    arena = Arena(moving=True, buildings=traps)
    older, younger = arena.put("vampire", 15), arena.put("vampire", 10)
    assert arena.advance().of("damaged").each("target") == [older.id, younger.id]


def test_l4_every_two_seconds_a_slug_may_appear_anywhere_but_by_hero_or_castle():
    arena, slugs, periods = Arena(slugs=True, size=(3, 2)), Log(), 16_000
    for _ in range(periods):
        arena.state.ticks = 3
        slugs += arena.step_onto(2).of("spawned", kind="slug")
        arena.state.enemies, arena.state.battle = [], None
    assert_rate(len(slugs), periods, 30)
    assert_even([(e["x"], e["y"]) for e in slugs], [(1, 0), (2, 1), (1, 1), (0, 1)])


def test_l4_no_slug_appears_between_the_two_second_marks():
    arena = Arena("enemies.slug.roams.chance = 100", slugs=True)
    ticks = []
    for tick in range(1, 13):
        ticks += [tick] * len(arena.advance().of("spawned"))
        arena.state.enemies, arena.state.battle = [], None
    assert ticks == [4, 8, 12]


def test_l4_a_round_lasts_a_second_and_suspends_the_ticks():
    arena = Arena(moving=True, slugs=True)
    arena.meet(("zombie", 0))
    distant = arena.put("vampire", 30)
    log = arena.fight()
    assert arena.view["seconds"] == 0.5 + 3
    assert (arena.hero.place, distant.place, log.of("spawned")) == (FIELD, 30, [])


def test_l4_victory_comes_before_the_deadline_and_the_shop():
    arena = Arena(goal=reach("cycles", 1), rules={"cycle_limit": 1})
    assert arena.complete_cycle().of("ended").each("cause") == ["goal"]
    assert arena.view["shop"] is None


def test_l4_the_deadline_comes_before_the_shop():
    arena = Arena(rules={"cycle_limit": 1})
    arena.complete_cycle()
    assert (arena.game.outcome, arena.view["shop"]) == ("lost", None)


def test_l4_a_battle_at_the_castle_is_fought_before_the_shop_opens():
    arena = Arena()
    arena.put("slug", 1)
    assert not arena.complete_cycle().of("shop_opened")
    assert arena.fight()[-1]["type"] == "shop_opened"


def test_l4_a_goal_met_on_the_way_into_battle_waits_for_its_end():
    arena = Arena(goal=reach("cycles", 1), health=5)
    arena.put("slug", 1)
    arena.complete_cycle()
    arena.fight()
    assert arena.game.outcome == "lost"


@pytest.mark.parametrize(
    "reach_the_moment",
    [Arena.advance, Arena.visit_shop, lambda arena: arena.meet("vampire")],
    ids=["walking", "shopping", "fighting"],
)
def test_l5_the_player_builds_equips_and_drinks_at_any_moment_and_no_time_passes(reach_the_moment):
    arena = Arena(hand=["tower"], bag=["helmet", "potion"], health=1)
    reach_the_moment(arena)
    seconds = arena.view["seconds"]
    arena.do("build", card=arena.card("tower"), x=5, y=5)
    arena.wear("helmet")
    arena.do("drink")
    assert (arena.hand, arena.bag, arena.health) == ([], [], 1000)
    assert arena.view["seconds"] == seconds


def test_l5_a_change_in_battle_counts_from_the_next_round_and_adds_no_enemy():
    arena = Arena(bag=["bow"])
    near, far = arena.meet("slug", ("slug", 3))
    assert arena.advance().dealt == [5]
    arena.wear("bow")
    assert arena.fight().dealt == [3, 3]
    assert (near.health, far.health) == (0, 1000)


def test_l6_there_are_no_pickups_unless_the_world_sets_them():
    arena = Arena()
    arena.complete_cycle()
    assert arena.view["pickups"] == []


def test_l6_each_cycle_leaves_gold_and_one_time_in_ten_a_potion_off_the_castle():
    arena, piles, potions, cycles = Arena(size=(3, 2), rules={"pickups": True}), [], [], 12_000
    for _ in range(cycles):
        arena.state.pickups.clear()
        arena.complete_cycle()
        piles += [place for place, kind in arena.state.pickups.items() if kind == "gold_pile"]
        potions += [place for place, kind in arena.state.pickups.items() if kind == "potion"]
    assert len(piles) == cycles
    assert_even(piles, range(1, 6))
    assert set(potions) == set(range(1, 6))
    assert_rate(len(potions), cycles, 10 * 4 / 5)  # one cell of the five already holds the gold


def test_l6_a_cell_that_holds_a_pickup_gains_nothing():
    arena = Arena(size=SMALL, rules={"pickups": True})
    arena.state.pickups = dict.fromkeys(range(1, 10), "potion")
    arena.complete_cycle()
    assert [pickup["kind"] for pickup in arena.view["pickups"]] == ["potion"] * 9


def test_l6_the_hero_collects_ten_gold_or_a_potion_once():
    arena = Arena()
    arena.state.pickups = {1: "gold_pile", 2: "potion"}
    arena.advance(2)
    assert (arena.hero.gold, arena.bag, arena.view["pickups"]) == (10, ["potion"], [])
