"""A raid on the screen: its arena, its input, its waves and its end."""

import math
from unittest.mock import patch

import pygame
import pytest
from driver import FRAME
from driver.saga import SagaDriver, played_to

from shardkeep.campaigns.realms.content.schema import ticks
from shardkeep.saga.events import Fired
from shardkeep.saga.fields.arena import Arena
from shardkeep.saga.rules.raid_allies import can_rouse
from shardkeep.saga.rules.raids import field_of
from shardkeep.saga.state import HERO, Held
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.saga.context import TOP_BAR
from shardkeep.ui.saga.scene import lands
from shardkeep.ui.saga.scene.raid.arena_ground import ArenaGround
from shardkeep.ui.saga.scene.raid.panels import RaidPanels
from shardkeep.ui.saga.scene.scatter import scatter_of
from shardkeep.ui.toolkit.canvas import Canvas
from tests.ui.reading import words_on

pytestmark = pytest.mark.slow
SMALL = (640, 360)  # quick to draw


@pytest.fixture
def resume(open_window):
    """Opens a game at a moment of a raid, as if it had been saved there."""

    def begin(moment=has_waves):
        driver = open_window(SMALL, SagaDriver)
        driver.open(played_to(moment))
        return driver

    return begin


def has_waves(game):
    return game.state.raid and game.state.raid.wave_count > 1


def has_chief(game):
    raid = game.state.raid
    return raid and not raid.waves and raid.realms.scene.mobs


def test_a_resumed_raid_waits_for_the_player_and_then_takes_realms_keys(resume):
    driver = resume()
    field = field_of(driver.context.run)
    driver.wait(0.5, 0.1)
    assert (field.ruleset.state.tick, "Move to go on" in words_on(driver)) == (0, True)
    start = (field.hero.x, field.hero.y)
    driver.key(pygame.K_SPACE)
    driver.wait(0.5, 0.05)
    driver.key(pygame.K_r)
    driver.wait(0.1)
    assert math.dist(start, (field.hero.x, field.hero.y)) > 1
    assert field.hero.special_ready > field.ruleset.state.tick


def test_the_road_lies_where_it_ran_in_the_maps_colours(resume):
    driver = resume()
    run, view, canvas = driver.context.run, driver.play.view, driver.ui.canvas
    view.draw(canvas)
    look = landscapes()[run.road.world.landscape]
    arena, matches = field_of(run).arena, []
    built = {arena.castle, *((it.x, it.y) for it in arena.buildings)}
    for cell in set(arena.road) - built:
        box = canvas.pixel_box(view.cell_box(cell))
        middle = box.scale_by(0.5)
        if canvas.surface.get_rect().contains(middle):
            seen = pygame.transform.average_color(canvas.surface, middle)[:3]
            road, ground = (
                math.dist(seen, pygame.Color(it[1])[:3]) for it in (look.road, look.ground)
            )
            matches.append(road < ground)
    assert sum(matches) > len(matches) / 2


def test_the_maps_patches_lie_in_the_arena_too(resume):
    driver = resume()
    run, world = driver.context.run, driver.context.run.road.world
    x, y = scatter_of(world, run.state.land.plots).patches[0]
    arena = Arena(run, (x, y))
    with patch.object(Canvas, "shape", autospec=True) as shape:
        ground = ArenaGround(driver.ui.canvas, world, run.state.land.plots, arena)
    boxes = [call.args[2] for call in shape.call_args_list if call.args[1] is lands.patch]
    assert any(box.collidepoint(ground.place(arena.middle((x + 1, y)))) for box in boxes)


def test_a_raids_title_stays_in_view_from_the_dive_into_the_fight(resume):
    driver = resume(lambda game: game.state.phase == "dusk" and game.run.lairs())
    run, banner = driver.context.run, []
    lair = next(it for it in run.lairs() if not run.content.raid_plan(it.kind).chief_leads)
    driver.click(f"lair:{lair.id}")
    driver.wait(0.1, 0.05)
    name = run.content.buildings[lair.kind].name
    while not run.field.enemies() or len(banner) < 12:
        driver.wait(0.2, 0.05)
        banner.append((name in words_on(driver), driver.context.is_handing_off))
    assert set(banner) == {(True, True), (True, False)}


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_routed_wave_runs_for_the_trees_unless_motion_is_reduced(resume, is_calm):
    driver = resume(lambda game: has_waves(game) and len(game.state.raid.realms.scene.mobs) > 3)
    driver.ui.settings.reduced_motion, stage = is_calm, driver.play.view.stage
    driver.context.run.state.raid.flees_at = 0
    driver.key(pygame.K_j)
    driver.wait_until(lambda: not driver.context.run.field.enemies(), 1, FRAME)
    assert bool(stage.runaways.running) != is_calm
    driver.wait_until(lambda: not stage.runaways.running, 4)


def test_a_tithe_that_acts_for_the_keeper_is_called_out_and_counted(resume):
    driver = resume(has_chief)
    context, chief = driver.context, driver.context.run.field.enemies()[0]
    context.run.state.tithed.append(Held("barbed_edge"))
    context.reveal(Fired("barbed_edge", HERO, [chief]))
    assert "He uses" not in words_on(driver)
    context.reveal(Fired("barbed_edge", chief, [HERO]))
    assert {"He uses your Barbed Edge", "He gives you 7 Bleed."} <= {*words_on(driver).splitlines()}
    assert len(context.tithes_used["barbed_edge"]) == 1


def test_the_hero_withdraws_between_waves_and_not_during_one(resume):
    driver = resume()
    raid = driver.context.run.state.raid
    driver.key(pygame.K_j)
    assert driver.sees("withdraw")
    driver.wait_until(lambda: raid.rests_until is None)
    assert not driver.sees("withdraw")
    assert f"Wave 1 of {raid.wave_count}" in words_on(driver)

    driver = resume()
    driver.key(pygame.K_t)
    assert driver.context.run.state.phase == "dusk"


def can_be_roused(game):
    run = game.run
    if not (run.state.raid and run.field.scene.mobs):
        return []
    return [(it, at) for it, at in run.field.sites if can_rouse(run, run.field, it)]


def test_a_building_that_is_ready_beckons_and_cries_its_call_when_roused(resume):
    driver = resume(can_be_roused)
    run, view = driver.context.run, driver.play.view
    building, (x, y) = can_be_roused(driver.context.game)[0]
    site = view.stage.buildings.sites[building.id]
    assert site.is_ready
    run.field.hero.x, run.field.hero.y = x, y + 2
    driver.key(pygame.K_j)
    driver.wait(0.3)
    assert not site.is_ready
    cried = [text for text, _ in view.stage.effects.words.showing()]
    assert run.content.card_of(building.kind).rouse.name in cried


def test_a_chiefs_bar_moves_to_the_other_edge_rather_than_cover_his_face(resume):
    driver = resume(has_chief)
    field, canvas = driver.context.run.field, driver.ui.canvas
    panels = RaidPanels(driver.context, field, lambda: None)
    middle, places = canvas.area.center, []
    for _ in range(2):
        bar = panels.draw(canvas, lambda _: middle)[-1]
        moved = panels.draw(canvas, lambda _, bar=bar: bar.center)[-1]
        assert not moved.colliderect(bar)
        places.append(moved.centery < middle[1])
    assert places == [True, False]


def test_an_unaided_hero_fights_by_himself(resume):
    driver = resume()
    driver.ui.settings.unaided_raids, tally = True, driver.context.run.state.tally
    kills = sum(tally.kills.values())
    driver.wait_until(lambda: sum(tally.kills.values()) > kills + 2, 30, 5 * FRAME)
    assert "The hero fights by himself." in words_on(driver)


def test_play_stands_still_for_the_chiefs_entrance(resume):
    driver = resume(
        lambda game: (raid := game.state.raid) and len(raid.waves) == 1 and raid.rests_until
    )
    run = driver.context.run
    field = field_of(run)
    driver.key(pygame.K_j)
    driver.wait_until(lambda: has_chief(driver.context.game), run.rules.raid.rest_s + 1)
    came_at, chief = field.ruleset.state.tick, run.tables.creatures[field.scene.mobs[0].kind]
    driver.wait(1, 0.1)
    assert field.ruleset.state.tick == came_at
    assert chief.name in words_on(driver).splitlines()
    driver.wait(1.5, 0.05)
    assert came_at < field.ruleset.state.tick < came_at + ticks(1)


def test_the_lair_falls_before_its_prize_is_offered(resume):
    driver = resume(lambda game: has_chief(game) and not game.state.raid.waiting)
    context, raid = driver.context, driver.context.run.state.raid
    driver.ui.settings.unaided_raids = True
    for mob in raid.realms.scene.mobs:
        mob.health = 1
    driver.wait_until(lambda: raid.ending, 30, 5 * FRAME)
    driver.wait_until(lambda: "will not reach the Gate" in words_on(driver), 4)
    assert not driver.sees("option:0")
    driver.wait_until(lambda: driver.sees("option:0"), 4)
    assert context.run.state.offers[-1].occasion == "prize"


def test_a_chief_whose_head_is_behind_the_top_bar_is_seen_through_it(resume):
    driver = resume(has_chief)
    view, area = driver.play.view, driver.ui.canvas.area
    chief = next(it for it in view.stage.actors.values() if it.stats.is_boss)
    x, y = 150, TOP_BAR - 8  # on the health's plate

    def pixel_with_chief_at(feet):
        chief.mob.x, chief.mob.y = view.stage.camera.tile_at((x, feet))
        driver.wait(0.1, 0.05)
        return driver.ui.canvas.surface.get_at(driver.ui.canvas.pixel_box(area.move(x, y)).topleft)

    assert pixel_with_chief_at(TOP_BAR + chief.chest + 4) != pixel_with_chief_at(area.centery)
