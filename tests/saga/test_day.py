"""The road: its plots, cards, tiers, recipes, laps and marchers."""

import pytest

import shardkeep
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.saga.combat import stats
from shardkeep.saga.rules import arrivals, building, picking
from shardkeep.saga.state import Arrival
from tests.saga.staging import Fight, advance_until, first_day, place, set_health, walk_to_dusk


def neighbouring_plots(game):
    plots = game.state.land.plots
    return next((one, other) for one in plots for other in plots if distance(one, other) == 1)


@pytest.mark.parametrize("seed", range(20))
def test_a_road_has_about_thirty_cells_and_sixteen_plots_beside_it(seed):
    land = shardkeep.new_game("saga", seed).state.land
    assert 26 <= len(land.road) <= 38
    assert len(set(land.plots) - set(land.road)) == 16
    assert all(min(distance(plot, cell) for cell in land.road) == 1 for plot in land.plots)


def test_the_first_day_starts_with_a_lair_in_hand():
    game = shardkeep.new_game("saga", 3)
    assert game.view()["phase"] == "dawn"
    game.apply({"type": "pick", "option": 0})
    game.apply({"type": "pick", "option": 0})
    first = game.view()["map"]["hand"][0]["kind"]
    assert (game.view()["phase"], bool(game.run.tables.cards[first].lair)) == ("day", True)


def test_a_card_needs_its_own_kind_of_cell():
    game = first_day()
    land = game.state.land
    for kind, cell, reason in [
        ("tower", land.road[3], "Tower needs a plot beside the road."),
        ("trap", land.plots[0], "Trap needs a cell of the road."),
        ("trap", land.road[0], "Trap needs a cell of the road."),
    ]:
        picking.gain_card(game.run, kind)
        card = game.state.road.hero.hand[-1].id
        assert game.why_not({"type": "build", "card": card, "x": cell[0], "y": cell[1]}) == reason


def test_a_card_on_its_twin_raises_it_to_tier_three_and_no_further():
    game = first_day()
    cell = game.state.land.plots[0]
    assert [game.run.tier(place(game, "tower", cell).id) for _ in range(3)] == [1, 2, 3]
    assert cell not in building.legal_cells(game.run, "tower")


@pytest.mark.parametrize("order", [("tower", "campfire"), ("campfire", "tower")])
def test_a_tower_beside_a_campfire_becomes_a_beacon_as_previewed(order):
    game = first_day()
    cells = dict(zip(order, neighbouring_plots(game), strict=True))
    place(game, order[0], cells[order[0]])
    preview = building.combinations(game.run, order[1], cells[order[1]])
    place(game, order[1], cells[order[1]])
    assert preview == [("beacon", cells["tower"], cells["campfire"])]
    assert {it.kind for it in game.state.road.buildings} == {"beacon", "campfire"}
    assert game.run.tier(place(game, "tower", cells["tower"]).id) == 2


def test_a_lair_sends_its_creatures_at_once_and_then_each_lap_as_shown():
    game = first_day()
    place(game, "den", game.state.land.plots[8])
    assert len(game.state.road.enemies) == 2
    shown = [game.state.land.road[arrival.place] for arrival in arrivals.next_lap(game.run)]
    log = advance_until(game, lambda: game.state.lap == 1)
    assert [(it["x"], it["y"]) for it in log if it["type"] == "spawned"] == shown
    walk_to_dusk(game)
    assert game.state.tally.kills == {"weakling": 8}


def test_the_meter_deals_a_pick_that_stops_the_clock_and_can_be_skipped():
    game = first_day({"rules": {"day": {"meter": 10, "meter_per_second": 2}}})
    advance_until(game, lambda: game.state.offers)
    assert game.run.road.seconds == 5
    assert game.why_not({"type": "advance"}) == "Choose from the offer first."
    game.apply({"type": "pick", "option": 3})
    assert (game.state.hero.gold, game.state.road.hero.hand) == (15, [])


def test_a_village_and_the_castle_heal_the_hero_each_lap():
    game = first_day()
    place(game, "village")
    set_health(game, 10)
    walk_to_dusk(game)
    assert game.run.health == 10 + 4 * (5 + 5)


def test_a_tower_and_a_campfire_help_within_two_cells():
    game = first_day()
    home = game.state.land.road[0]
    game.state.land.plots += (cells := [(home[0] - 1, home[1] - 1), (home[0] + 1, home[1] - 1)])
    place(game, "tower", cells[0])
    place(game, "campfire", cells[1])
    fight = Fight("road", game=game)
    fight.hit()
    assert fight.health() == 100 - 15 - 4


def test_a_staggered_enemy_misses_its_attack():
    stagger = {"name": "Charm", "families": [], "rules": [{"on": "hit", "do": "stagger"}]}
    fight = Fight("road", tables={"relics": {"charm": stagger}})
    fight.hit()
    assert fight.run.health == 100


def test_the_special_is_used_by_itself_on_the_road():
    fight = Fight("road")
    fight.run.me.cooldowns.clear()
    fight.hit()
    assert (fight.health(), fight.run.me.cooldowns) == (70, {"sword": 4})


def marching(kind):
    game = first_day()
    game.state.hero.gold, game.run.me.cooldowns["sword"] = 50, 1000
    game.run.field.spawn(stats.new_fighter(game.run, kind), arrivals.marchers_start(game.run))
    return game


def test_a_thief_steals_breaks_through_and_escapes_by_the_castle():
    game = marching("thief")
    log = advance_until(game, lambda: not game.state.road.all_enemies())
    kinds = [event["type"] for event in log]
    assert kinds.index("broke_through") < kinds.index("escaped")
    assert game.state.hero.gold == 50 - 10 * kinds.count("gold_changed") < 50


def test_traps_behind_the_hero_kill_a_thief_and_win_the_gold_back():
    game = marching("thief")
    for cell in game.state.land.road[1:8]:
        place(game, "trap", cell)
    advance_until(game, lambda: not game.state.road.all_enemies())
    assert game.state.hero.gold == 50 + 3


def test_a_wrecker_puts_a_tower_out_of_the_days_fights():
    game = marching("wrecker")
    cell = game.state.land.road[arrivals.marchers_start(game.run) - 2]
    tower = place(game, "tower", min(game.state.land.plots, key=lambda it: distance(it, cell)))
    advance_until(game, lambda: game.state.land.wrecked)
    dealt = dict(game.state.tally.dealt)
    for _ in range(4):
        game.apply({"type": "advance"})
    assert (game.state.land.wrecked, game.state.tally.dealt) == ([tower.id], dealt)


def test_the_keeper_builds_a_lair_each_day():
    game = first_day({"rules": {"day": {"planted": 1}}})
    (lair,) = game.run.lairs()
    assert (lair.x, lair.y) in game.state.land.plots
    assert game.state.road.enemies


def test_the_brute_is_foretold_and_waits_halfway_round_on_its_lap():
    game = first_day(
        {"acts": {"dungeon": {"brute": "dummy"}}, "rules": {"day": {"brute_laps": [4]}}}
    )
    advance_until(game, lambda: game.state.lap == 2)
    halfway = len(game.state.land.road) // 2
    assert (game.state.road.enemies, game.state.arrivals) == ([], [Arrival("dummy", halfway)])
    advance_until(game, lambda: game.state.lap == 3)
    assert [(it.kind, it.place) for it in game.state.road.enemies] == [("dummy", halfway)]
