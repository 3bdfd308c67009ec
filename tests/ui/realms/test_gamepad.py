"""How a gamepad reaches the hero."""

import math
import re

import pygame
import pytest

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.rules import equipment
from shardkeep.ui.menus.pause import PauseMenu
from shardkeep.ui.realms.hud.hints import lessons
from tests.campaigns.realms.arena import NORTH, SOUTH, WEST, Arena
from tests.ui.reading import words_on
from tests.ui.realms.test_player_input import record


def test_the_left_stick_walks_in_any_direction_and_a_resting_one_does_not(watch):
    arena = Arena()
    driver, (x, y) = watch(arena), arena.origin
    driver.tilt("left", 0.15, 0.1)
    driver.wait(0.2)
    assert (arena.hero.x, arena.hero.y) == (x, y)
    driver.tilt("left", math.cos(0.35), math.sin(0.35))
    driver.wait(0.4)
    assert math.atan2(arena.hero.y - y, arena.hero.x - x) == pytest.approx(0.35, abs=0.02)


def test_the_right_stick_aims_with_a_marker_and_a_lead_and_then_the_assist_does(watch):
    arena = Arena()
    arena.meet("post", (0, -2), awake=True)
    driver = watch(arena)
    driver.hover((640, 600))
    driver.wait(0.1)
    assert arena.hero.aim == pytest.approx(SOUTH, abs=4)

    def brightest_to_the_west():
        x, y = map(round, driver.play.stage.camera.place(*arena.point((-2, 0))))
        return max(driver.ui.canvas.surface.get_at((x + n, y)).grayscale().r for n in range(20))

    driver.tilt("right", -1, 0)
    driver.wait(1, 0.1)
    assert arena.hero.aim == WEST
    assert driver.play.stage.hero_chest[0] > 640 + 50
    marked = brightest_to_the_west()
    driver.tilt("right", 0, 0)
    driver.wait(0.1)
    assert arena.hero.aim == NORTH
    assert marked > brightest_to_the_west() + 40


def test_its_buttons_swap_drink_dodge_and_pause(watch):
    arena = Arena()
    arena.hero.health = 10
    driver = watch(arena)
    dodges = record(driver, events.Dodged)
    driver.button("left_shoulder")
    assert "Low health! Press d-pad Up to drink." in words_on(driver)
    driver.button("up")
    driver.button("b")
    driver.wait(0.1)
    assert (equipment.loadout(arena.run).weapon.kind, arena.hero.health) == ("ranged", 40)
    assert len(dodges) == 1
    driver.button("start")
    assert isinstance(driver.screen, PauseMenu)
    driver.button("b")
    driver.wait(2, 0.1)
    assert driver.screen is driver.play
    assert len(dodges) == 1


def test_removing_it_pauses_and_lets_go_and_it_works_again_when_it_returns(watch):
    arena = Arena()
    driver = watch(arena)
    attacks = record(driver, events.Attacked)
    driver.tilt("left", 1, 0)
    driver.set_button("right_trigger", True)
    driver.wait(0.2)
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    x, tick = arena.hero.x, arena.state.tick
    driver.wait(1, 0.1)
    assert isinstance(driver.screen, PauseMenu)
    assert arena.state.tick == tick

    driver.send(pygame.CONTROLLERDEVICEADDED, device_index=0)
    driver.button("start")
    driver.wait(1, 0.05)
    assert arena.state.tick > tick
    assert (arena.hero.x, len(attacks)) == (x, 1)
    driver.tilt("left", -1, 0)
    driver.button("right_trigger")
    driver.wait(0.2)
    assert arena.hero.x < x
    assert len(attacks) == 2


def test_no_lesson_speaks_to_it_of_a_mouse_or_of_a_button_that_it_lacks(driver):
    driver.button("left_stick")
    for advice in (*lessons().hints.values(), *lessons().topics):
        words = driver.ui.prompts.spell(advice)
        assert not re.search(r"mouse|click|drag|(left|right) button|not bound|\{", words), words
