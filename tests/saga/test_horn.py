"""The horn, on the road and at the Gate."""

import pytest

from shardkeep.saga.combat.stats import new_fighter
from tests.saga.staging import Fight, advance_until, first_day, place

HORN = {"type": "sound_horn"}
KICK = {"name": "Kick", "text": "", "effects": [{"do": "hurt", "to": "all", "amount": 9}]}
TABLES = {"cards": {"campfire": {"rouse": KICK}, "tower": {"rouse": {"salvos": 2}}}}


def fight_beside(kind, field, enemies=("dummy", "dummy")):
    game = first_day(TABLES)
    x, y = game.state.land.road[0]
    game.state.land.plots.append((x - 1, y - 1))
    place(game, kind, (x - 1, y - 1))
    return Fight(field, enemies, game=game)


@pytest.mark.parametrize("field", ["road", "gate"])
@pytest.mark.parametrize(("kind", "damage"), [("campfire", 9), ("tower", 2 * 4)])
def test_it_rouses_a_building_within_reach_once(field, kind, damage):
    fight = fight_beside(kind, field)
    fight.apply("sound_horn")
    assert (fight.health(0), fight.health(1)) == (100 - damage, 100 - damage)
    assert fight.game.why_not(HORN) == "The horn sounds once a lap, and once at the Gate."


def waiting(fight, place, kind="dummy"):
    return fight.run.field.spawn(new_fighter(fight.run, kind), place)


def test_it_lures_those_within_eight_places_before_the_buildings_strike():
    fight = fight_beside("campfire", "road", ["dummy"])
    near, far = waiting(fight, 8), waiting(fight, 9)
    fight.apply("sound_horn")
    assert [it["target"] for it in fight.log if it["type"] == "lured"] == [near.id]
    assert near.id in fight.run.field.enemies()
    assert [fight.run.field.health(it.id) for it in (near, far)] == [100 - 9, 100]


def test_what_it_lures_runs_over_the_traps_between():
    game = first_day()
    for at in (4, 7):
        place(game, "trap", game.state.land.road[at])
    fight = Fight("road", game=game)
    tough, weak = waiting(fight, 6), waiting(fight, 8, "weakling")
    fight.apply("sound_horn")
    assert fight.run.field.health(tough.id) == 100 - 12
    assert weak.id not in fight.run.fighters
    assert game.state.tally.kills == {"weakling": 1}


def test_at_the_gate_it_takes_an_action():
    fight = fight_beside("campfire", "gate")
    fight.apply("sound_horn")
    assert fight.game.view()["gate"]["actions"] == 1


def test_it_returns_with_the_next_lap():
    fight = fight_beside("campfire", "road", ["weakling"])
    game = fight.game
    fight.apply("sound_horn")
    advance_until(game, lambda: game.state.road.hero.place == 20)
    assert not game.view()["hero"]["has_horn"]
    advance_until(game, lambda: game.state.lap == 1)
    assert game.view()["hero"]["has_horn"]


def test_it_is_never_wasted():
    assert first_day().why_not(HORN) == "There is nobody to fight."
    alone = Fight("road").game
    assert alone.why_not(HORN) == "No building or creature is near enough to answer it."
    in_a_raid = fight_beside("campfire", "raid").game
    assert in_a_raid.why_not(HORN) == "In a raid, run up to a building to rouse it."
