"""Play is the same at every refresh rate, and only the picture is smoother."""

from itertools import pairwise

import pygame
import pytest
from driver import SCANCODES, KeeperDriver, RealmsDriver

import shardkeep
from shardkeep.ui.navigation import offer_game

SMALL = (640, 360)
at_every_rate = pytest.mark.parametrize("rate", [60, 144, 240])


def begin(driver, campaign, **details):
    offer_game(driver.ui, game := shardkeep.new_game(campaign, seed=1, **details))
    driver.ui.settings.hints = False
    driver.wait(0.6, 0.1)
    return game


def post(kind, key):
    pygame.event.post(pygame.Event(kind, key=key, scancode=SCANCODES[key]))


@at_every_rate
def test_realms_hero_moves_a_little_in_every_frame(open_window, rate):
    driver = open_window(SMALL, RealmsDriver)
    hero, places = begin(driver, "realms").run.hero, []
    driver.hold(pygame.K_d)
    driver.wait(0.05, 1 / rate)
    for _ in range(rate // 6):
        driver.app.frame(1 / rate)
        places.append(driver.play.clock.position(hero)[0])
    steps = [after - before for before, after in pairwise(places)]
    assert steps == pytest.approx([6.25 / rate] * len(steps), rel=0.02)


@at_every_rate
def test_tapping_keys_does_not_speed_realms_up(open_window, rate):
    driver = open_window(SMALL, RealmsDriver)
    state = begin(driver, "realms").run.state
    first = state.tick
    for frame in range(rate):
        if frame % (rate // 12 + 1) < 2:
            post(pygame.KEYUP if frame % (rate // 12 + 1) else pygame.KEYDOWN, pygame.K_d)
        driver.app.frame(1 / rate)
    assert state.tick - first == pytest.approx(60, abs=2)


def test_loop_takes_as_many_steps_at_every_rate(open_window):
    ticks = set()
    for rate in (60, 144, 240):
        driver = open_window(SMALL)
        game = begin(driver, "loop", world="endless")
        driver.key(pygame.K_4)
        driver.wait(0.5, 1 / rate)
        ticks.add(game.run.state.ticks)
    assert len(ticks) == 1
    assert min(ticks) > 5


def test_a_turn_of_keeper_takes_as_long_at_every_rate(open_window):
    lengths = []
    for rate in (60, 144, 240):
        driver = open_window(SMALL, KeeperDriver)
        begin(driver, "keeper")
        driver.settle()
        driver.click("fight")
        driver.settle()
        driver.wait(1, 0.1)
        driver.key(pygame.K_1)
        began, context = driver.ui.time, driver.play.context
        driver.wait_until(lambda c=context: not (c.is_behind or c.director.is_busy), frame=1 / rate)
        lengths.append(driver.ui.time - began)
    assert lengths[0] > 0.3
    assert lengths == pytest.approx([lengths[0]] * 3, rel=0.05)


@at_every_rate
def test_the_stick_moves_the_pointer_as_far_at_every_rate(open_window, rate):
    driver = open_window(SMALL)
    driver.tilt("right", 1, 0)
    driver.wait(0, 1 / rate)
    first = driver.ui.controls.mouse[0]
    driver.wait(1 / 12, 1 / rate)
    assert driver.ui.controls.mouse[0] - first == pytest.approx(1000 / 12, rel=0.02)
