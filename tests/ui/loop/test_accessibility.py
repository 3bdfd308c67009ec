"""Reduced motion, the UI scale, and seeing without colour."""

from unittest.mock import patch

import numpy as np
import pygame
import pytest
from driver.screen_check import misprints

from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.play import animator
from tests.ui.loop.scenes import LAST_PLACE, scene
from tests.ui.reading import tooltip, words_on

LEAST_CONTRAST = 3  # what WCAG asks of graphics


def luminance(colours):
    shares = np.asarray(colours) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def outline_of(picture):
    """The median luminance of its outermost solid pixels."""
    edge = pygame.mask.from_surface(picture, 200).connected_component().outline()
    return np.median(luminance([picture.get_at(point)[:3] for point in edge]))


def test_every_outline_shows_in_greyscale_on_every_landscape(driver):
    content, sprites = loop_content(), driver.ui.canvas.sprites
    kinds = ["hero", "soldier", "hero_castle", "potion", *content.enemies, *content.buildings]
    outlines = {kind: outline_of(sprites.get(kind, 54)) for kind in kinds}
    faint = {
        (name, floor, kind): round(float(contrast), 1)
        for name, look in landscapes().items()
        for floor in (*look.ground, *look.road[1:])
        for kind, outline in outlines.items()
        if (contrast := (luminance(pygame.Color(floor)[:3]) + 0.05) / (outline + 0.05))
        < LEAST_CONTRAST
    }
    assert faint == {}


def test_better_worse_and_affordable_are_said_in_words(driver, start):
    run = start(scene(items=["stake"], gold=150, place=LAST_PLACE))
    driver.wait_until(lambda: driver.sees("leave_shop"))
    prices, shown = run.state.shop.buying, words_on(driver).splitlines()
    assert {f"Buy {prices['sword']}", f"Costs {prices['crossbow']}"} <= set(shown)
    stake = tooltip(driver, "bag:0").splitlines()
    assert {"Your damage: 5 › 2  (worse)", "Against Vampire: 5 › 12  (better)"} <= set(stake)


@pytest.mark.parametrize("is_calm", [True, False])
def test_under_reduced_motion_a_battle_has_no_flash(driver, start, is_calm):
    driver.ui.settings.reduced_motion = is_calm
    with patch.object(animator, "tinted", wraps=animator.tinted) as tinted:
        run = start(scene(enemies=[("zombie", 2)]))
        driver.wait_until(lambda: run.state.kills, frame=0.08)
    tints = {call.args[1] for call in tinted.call_args_list}
    assert ("flash" in tints) is not is_calm


def test_under_reduced_motion_nobody_in_the_close_up_leaves_his_place(driver, start):
    driver.ui.settings.reduced_motion = True
    run = start(scene(enemies=[("slug", 1)]))
    driver.wait_until(lambda: run.state.rounds, frame=0.05)
    places = set()
    for _ in range(10):
        driver.wait(0.1, 0.1)
        places |= {box.center for _, box in driver.play.close_up.view.fighters()}
    assert len(places) == 2


def test_under_reduced_motion_a_paused_screen_stands_quite_still(driver, start):
    driver.ui.settings.reduced_motion = True
    start(scene(cards=["trap"], enemies=[("zombie", 9)]))
    driver.use("pause")
    driver.wait(1, 0.1)
    frames = set()
    for _ in range(8):
        driver.wait(0.23, 0.23)
        frames.add(hash(pygame.image.tobytes(driver.ui.canvas.surface, "RGB")))
    assert len(frames) == 1


@pytest.mark.parametrize("scale", [110, 125])
def test_a_crowded_screen_fits_a_larger_ui_scale(driver, start, scale):
    driver.ui.settings.ui_scale = scale
    content = loop_content()
    goals = [{"goal": kind, "quantity": 9000} for kind in ("gold", "cycles", "experience")]
    arrange = scene(cards=content.buildings, items=content.items, gold=4321, place=LAST_PLACE)
    changes = {"goal-condition": {"goal": "AND", "subgoals": goals}}
    start(arrange, rules={"bosses": True, "cycle_limit": 30, "weapon_growth": 5}, **changes)
    driver.wait_until(lambda: driver.sees("leave_shop"))
    assert driver.ui.canvas.scale == pytest.approx(scale / 100)
    assert misprints(driver) == []
