"""Dusk: the arena is the map, and a raid's waves, helpers and prizes."""

from itertools import product

import pytest

from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.campaigns.realms.commands import DODGE
from shardkeep.campaigns.realms.space.layout import PATH
from shardkeep.engine.core.dice import Dice
from shardkeep.saga.bots.raiding import Raider
from shardkeep.saga.content.schema import Effect
from shardkeep.saga.fields.arena import Arena
from shardkeep.saga.rules import raids
from tests.campaigns.staging import Log
from tests.saga.staging import Fight, first_day, place, relic, walk_to_dusk
from tests.saga.test_day import neighbouring_plots


def raid_on(*kinds):
    """The first lair's raid, with the others beside it."""
    game = first_day()
    built = [place(game, *each) for each in zip(kinds, neighbouring_plots(game), strict=False)]
    walk_to_dusk(game)
    game.apply({"type": "raid", "lair": built[0].id})
    return game, built


def fight_until(game, is_done):
    raider, log = Raider(Dice(0)), Log()
    for _ in range(20_000):
        if is_done():
            return log
        log += game.publish(game.step(raider.tick(game.run)))
    raise AssertionError("it never happened")


def test_the_road_runs_through_the_arena_where_it_ran_on_the_map():
    game, (lair, tower) = raid_on("den", "tower")
    arena = raids.field_of(game.run).arena
    rows, room = arena.scenery.floor.rows, arena.layout.rooms[0]
    assert (room.right - room.left, room.bottom - room.top) == (20, 20)
    for x in range(lair.x - 2, lair.x + 3):
        for y in range(lair.y - 2, lair.y + 3):
            column, row = map(int, arena.middle((x, y)))
            is_road = (x, y) in game.state.land.road[1:]
            assert (rows[row][column] == PATH) == is_road
    assert not arena.layout.floor.fits(*arena.site(tower), 0.3)


def test_a_raid_is_waves_and_a_chief_and_then_the_lair_falls():
    game, (lair,) = raid_on("den")
    kills = game.state.tally.kills["weakling"]
    log = fight_until(game, lambda: game.state.offers)
    assert [event["wave"] for event in log if event["type"] == "wave_began"] == [1, 2, 3]
    assert game.state.tally.kills == {"weakling": kills + 4, "headman": 1}
    *prizes, skip = game.view()["offer"]["options"]
    assert {game.run.tables.relics[it["kind"]].families for it in prizes} == {("blood",)}
    assert (len(prizes), skip["what"]) == (3, "gold")
    game.apply({"type": "pick", "option": 0})
    assert lair not in game.state.road.buildings
    assert (game.state.phase, game.state.raids_left, game.state.raid) == ("dusk", 2, None)
    assert [held.kind for held in game.state.hero.relics] == [prizes[0]["kind"]]


def test_two_lairs_side_by_side_share_a_raid_and_offer_their_duo():
    game, _ = raid_on("den", "pit")
    assert [len(wave) for wave in game.state.raid.waves] == [3, 3, 2]
    fight_until(game, lambda: game.state.offers)
    relics = [game.run.tables.relics[it.kind] for it in game.state.offers[-1].options[:-1]]
    assert [set(it.families) for it in relics] == [{"blood", "ember"}, {"blood"}, {"ember"}]
    game.apply({"type": "pick", "option": 0})
    assert [held.kind for held in game.state.hero.relics] == ["boiling_blood"]
    assert (game.state.offers, game.state.road.buildings) == ([], [])
    hero = game.view()["hero"]
    assert (hero["max_health"], hero["might"]) == (100 + 2 * 3, 10 + 2 * 1)


def test_the_hero_may_withdraw_only_between_waves_and_wins_nothing():
    game, (lair,) = raid_on("den")
    fight_until(game, lambda: game.state.raid.realms.scene.mobs)
    assert game.why_not({"type": "withdraw"}) == "You can withdraw only between waves."
    fight_until(game, lambda: game.state.raid.rests_until)
    game.apply({"type": "withdraw"})
    assert (game.state.phase, game.state.offers, game.run.lairs()) == ("dusk", [], [lair])
    assert game.state.raids_left == 2


def test_a_tower_shoots_in_the_raid_of_a_lair_within_two_cells():
    for is_near in (True, False):
        game = first_day()
        plots = game.state.land.plots
        lair = place(game, "den", plots[0])
        place(
            game, "tower", next(it for it in plots[1:] if (distance(it, plots[0]) <= 2) == is_near)
        )
        walk_to_dusk(game)
        game.apply({"type": "raid", "lair": lair.id})
        log = fight_until(game, lambda game=game: game.state.offers)
        assert any(event.get("source") == "tower" for event in log) == is_near


def test_soldiers_come_along_and_strike():
    fight = Fight("raid")
    fight.do(Effect(do="recruit", amount=2))
    for _ in range(50):
        fight.apply("tick")
    assert fight.health() == 100 - 2 * 3


def test_rolling_through_a_blow_is_one_evasion():
    fight = Fight("raid", tables=relic({"on": "evade", "do": "gold", "amount": 7}))
    field = fight.run.field
    mob = field.body(fight.enemies[0])
    mob.until = 0
    while not (mob.threat and mob.threat.strikes - field.ruleset.state.tick <= 2):
        fight.apply("tick")
    for _ in range(20):
        fight.apply("tick", direction=0, buttons=DODGE)
    assert (fight.run.health, fight.run.hero.gold) == (100, 7)


def test_a_beat_is_two_seconds():
    fight = Fight("raid")
    fight.do(Effect(do="bleed", amount=5))
    for _ in range(4 * 60):
        fight.apply("tick")
    assert fight.health() == 90


def test_a_tower_greets_a_wave_with_a_shot_at_each_creature():
    game, _ = raid_on("den", "tower")
    fight_until(game, lambda: game.state.raid.realms.scene.mobs)
    raid = game.state.raid
    assert [it.target for it in raid.volleys] == [mob.id for mob in raid.realms.scene.mobs]


def test_another_lair_in_the_arena_reinforces_every_wave():
    game, _ = raid_on("den", "den")
    assert [len(wave) for wave in game.state.raid.waves] == [2 + 2, 2 + 2, 1]


def test_running_up_to_a_building_rouses_it_and_heals_him_once_in_ten_seconds():
    rouse = {"name": "Kick", "text": "", "effects": [{"do": "hurt", "to": "all", "amount": 9}]}
    game = first_day({"cards": {"campfire": {"rouse": rouse}}})
    x, y = game.state.land.road[0]
    game.state.land.plots.append((x - 1, y - 1))
    place(game, "campfire", (x - 1, y - 1))
    fight, healths = Fight("raid", game=game), []
    hero, (site_x, site_y) = fight.run.field.hero, fight.run.field.sites[0][1]
    hero.health = 50
    for tiles, seconds in [(2, 12), (4, 1), (2, 1), (4, 1), (2, 1)]:
        hero.x, hero.y = site_x + tiles, site_y
        for _ in range(60 * seconds):
            fight.apply("tick")
        healths.append(fight.health())
    assert (healths, hero.health) == ([91, 91, 82, 82, 82], 50 + 2 * 2)


def test_a_blow_in_a_raid_is_a_percentage_of_the_creatures_damage():
    fight = Fight("raid", tables={"rules": {"raid": {"blows": 150}}})
    fight.be_attacked()
    assert fight.run.health == 100 - 12


@pytest.mark.parametrize("offset", [(2, 2), (-2, 0), (0, -2), (2, -1), (1, 1)])
def test_no_building_leaves_a_lane_too_narrow_for_a_chief(offset):
    game = first_day()
    road = game.state.land.road
    cell = next(it for it in game.state.land.plots if distance(it, road[0]) > 5)
    place(game, "tower", cell)
    floor = Arena(game.run, (cell[0] - offset[0], cell[1] - offset[1])).layout.floor
    corners = [(x, y) for x in range(1, 28) for y in range(1, 28) if floor.fits(x, y, 0.99)]
    for x, y in product(range(28), repeat=2):
        if floor.fits(x + 0.5, y + 0.5, 0.1):
            assert any((x + dx, y + dy) in corners for dx, dy in product((0, 1), repeat=2))


def test_a_tier_that_a_handicap_gave_a_lair_adds_nothing_to_its_prize():
    game = first_day(rank=10)
    lair = place(game, "den")
    assert (game.run.tier(lair.id), raids.growth_from(game.run, [lair])) == (2, (1, 3))
