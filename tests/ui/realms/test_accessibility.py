"""Reduced motion, game speed, and play without colour."""

from itertools import combinations
from statistics import median
from typing import get_args

import pygame
import pytest
from driver import FRAME

from shardkeep.campaigns.realms.commands import ATTACK, Tick
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.content.schema import Debuff
from shardkeep.ui.art import palette
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.realms.hud.hints import lessons
from shardkeep.ui.realms.hud.icons import item_sprite, status_sprite
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.terrain.ground import Ground
from shardkeep.ui.toolkit.canvas import Canvas
from tests.campaigns.realms.arena import NO_PUSH, Arena, striker

CONTENT = realms_content()
TICKS = 150
SMALL = (640, 360)  # quick to draw
PLAINLY = 32  # of 255 greys


def shown(driver):
    """Whether a mob, and whether the hero, is flashing just now."""
    stage = driver.play.stage
    now, figures = stage.effects.now, stage.actors.values()
    return any(now < figure.flash_ends for figure in figures), now < stage.hero.flash_ends


@pytest.mark.parametrize("is_calm", [True, False])
def test_reduced_motion_neither_shakes_nor_flashes_in_a_fight(watch, is_calm):
    arena = Arena(NO_PUSH, striker(health=2))
    driver = watch(arena, SMALL)
    driver.ui.settings.reduced_motion, stage = is_calm, driver.play.stage
    driver.wait(3, 0.1)
    mob = arena.meet("striker", (1.2, 0), awake=True)
    stage.add_new_mobs()
    driver.wait_until(lambda: arena.hero.health < 100, frame=FRAME)
    driver.hold(pygame.K_j)
    origins, flashes = set(), []
    for _ in range(TICKS):
        driver.app.frame(FRAME)
        origins.add(stage.camera.origin)
        flashes.append(shown(driver))
    assert (mob.health, arena.hero.health) == (0, 90)
    assert (len(origins) == 1) == is_calm
    assert [any(of_one) for of_one in zip(*flashes, strict=True)] == [not is_calm] * 2


def test_the_same_commands_give_the_same_game_at_every_speed_and_with_reduced_motion(watch):
    digests, seconds = set(), {}
    for speed, is_calm in ((50, False), (100, False), (100, True), (150, False), (200, False)):
        arena = Arena(striker(health=3))
        arena.meet("striker", (1.2, 0), awake=True)
        driver = watch(arena, SMALL)
        driver.ui.settings.game_speed, driver.ui.settings.reduced_motion = speed, is_calm
        context, began = driver.play.context, driver.ui.time
        at_tick = record_digests(context)
        driver.play.player_input.tick = lambda state=arena.state: Tick(state.tick % 256, 0, ATTACK)
        driver.wait_until(lambda at_tick=at_tick: TICKS in at_tick, frame=2 * FRAME)
        digests.add(at_tick[TICKS])
        seconds[speed] = driver.ui.time - began
    assert len(digests) == 1
    assert seconds[50] == pytest.approx(2 * seconds[100], rel=0.1)
    assert seconds[200] == pytest.approx(seconds[100] / 2, rel=0.1)


def record_digests(context):
    digests, state = {}, context.run.state
    context.listeners.append(lambda _: digests.setdefault(state.tick, context.game.digest()))
    return digests


def test_a_hint_stays_as_long_at_double_speed(watch):
    driver = watch(Arena(), SMALL)
    driver.ui.settings.game_speed = 200
    driver.wait(lessons().hints["attack"].seconds * 0.75, 1)
    assert driver.play.hints.showing == "attack"


def greys(picture):
    return pygame.surfarray.array_red(pygame.transform.grayscale(picture)).astype(int)


def on_a_slot(sprites, name):
    picture = pygame.Surface((36, 36))
    picture.fill(palette.WELL)
    picture.blit(sprites.get(name, 36))
    return greys(picture)


def test_kinds_of_potion_and_statuses_differ_in_greyscale():
    """The grades of one kind of potion differ by their numerals."""
    pygame.display.init()
    sprites, potions = Sprites(), CONTENT.tables.potions
    kinds = {item_sprite(name): potion.kind for name, potion in potions.items()}
    lasting = {potion.kind for potion in potions.values() if potion.duration_s}
    statuses = {status_sprite(kind): kind for kind in (*get_args(Debuff), *lasting)}
    for family in (kinds, statuses):
        pictures = {name: on_a_slot(sprites, name) for name in family}
        for one, other in combinations(family, 2):
            unlike = (abs(pictures[one] - pictures[other]) > PLAINLY).mean()
            assert unlike > 0.1 or family[one] == family[other], (one, other)


@pytest.mark.parametrize("region", CONTENT.tables.regions)
def test_every_figures_outline_stands_out_from_every_floor_in_greyscale(region):
    pygame.display.init()
    canvas, floors = Canvas(SMALL, Sprites()), {"hub": CONTENT.hub(region)}
    floors |= {name: CONTENT.map(name) for name in CONTENT.maps_of(region)}
    cast = {role.sprite for role in CONTENT.tables.casts[region].values()}
    outlines = {}
    for name in (*cast, "hero", f"blacksmith_{region}", f"potion_seller_{region}"):
        picture = canvas.sprites.get(name, 56)
        grey, edge = greys(picture), pygame.mask.from_surface(picture, 240).outline()
        outlines[name] = median(grey[at] for at in edge)
    for place, layout in floors.items():
        x, y = (round(at * TILE * canvas.scale) for at in layout.rooms[-1].centre)
        Ground(canvas, layout, region, place).draw(canvas, (x - 320, y - 180), 0)
        floor = median(greys(canvas.surface.subsurface(200, 110, 240, 140)).flat)
        assert floor - max(outlines.values()) > PLAINLY, (place, floor, outlines)
