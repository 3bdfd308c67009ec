"""Undoing a building, restarting, going on to the next world, and auto-drink."""

import pygame
import pytest
from driver.screen_check import misprints

import shardkeep
from shardkeep.playthrough.playback import verify
from shardkeep.storage.replay import Replay
from shardkeep.storage.saves import list_saves
from shardkeep.ui.navigation import offer_game
from tests.storage.faults import disk_failing
from tests.ui.loop.scenes import kinds, scene
from tests.ui.reading import words_on

devices = pytest.mark.parametrize("device", ["mouse", "keys", "pad"])


def press(driver, name, device):
    if device == "mouse":
        driver.click(name)
    else:
        driver.choose(name, is_on_pad=device == "pad")


@pytest.mark.parametrize("device", ["mouse", "keys", "pad", "Z", "R3"])
def test_l41_time_waits_a_moment_in_which_a_building_can_be_taken_back(driver, start, device):
    run = start(scene(cards=["tower", "trap"]))
    driver.drag("card:0", driver.cell(4, 3))
    driver.wait(1, 0.1)
    if device in ("Z", "R3"):
        driver.key(pygame.K_z) if device == "Z" else driver.button("right_stick")
    else:
        press(driver, "undo_build", device)
    assert (run.state.buildings, kinds(run.hero.hand)) == ([], ["tower", "trap"])
    assert driver.play.context.director.buildings == {}


def test_l41_the_offer_goes_when_time_moves(driver, start):
    run = start(scene(cards=["tower"]))
    driver.drag("card:0", driver.cell(4, 3))
    driver.wait(1.5, 0.1)
    driver.key(pygame.K_z)
    assert (driver.sees("undo_build"), kinds(run.state.buildings)) == (False, ["tower"])


@devices
def test_restart_begins_again_and_keeps_the_old_run(driver, start, device):
    driver.ui.settings.ui_scale = 125
    old = start(scene(gold=77))
    driver.key(pygame.K_ESCAPE)
    assert misprints(driver) == []
    press(driver, "restart", device)
    driver.wait(0.5, 0.5)  # or it would be taken for a double click
    press(driver, "Same seed", device)
    game = driver.play.context.game
    assert (game.setup.seed, game.run.world, game.run.hero.gold) == (1, old.world, 0)
    driver.play.session.flush()
    saved = [shardkeep.loads(save.path.read_bytes()) for save in list_saves().saves]
    assert sorted(each.state.hero.gold for each in saved) == [0, 77]


def test_restart_asks_again_if_the_run_cannot_be_saved(driver, start):
    run = start()
    with disk_failing():
        driver.wait(1, 0.5)
        driver.key(pygame.K_ESCAPE)
        driver.click("restart")
        driver.click("New seed")
        assert "Saving failed" in words_on(driver)
    assert driver.play.context.run is run


@devices
def test_a_victory_leads_to_the_next_world_in_the_same_mode(driver, device):
    driver.ui.settings.ui_scale = 125
    game = shardkeep.new_game("loop", seed=1, mode="survival")
    game.state.hero.experience = 99_999
    offer_game(driver.ui, game)
    driver.wait_until(lambda: driver.sees("next_world"))
    driver.wait(1.1, 0.1)
    assert driver.ui.controls.wanting(pygame.K_RETURN).name == "next_world"
    driver.wait(1.2, 0.4)
    assert misprints(driver) == []
    press(driver, "next_world", device)
    setup = driver.play.context.game.setup
    assert (setup.world_id, setup.mode) == ("salt_road", "survival")


@devices
def test_l26_auto_drink_saves_the_hero_without_a_pause_and_replays(driver, start, device):
    run = start(scene(enemies=[("vampire", 3)] * 3, health=100, items=["potion"]))
    assert not driver.ui.settings.auto_drink
    press(driver, "auto_drink", device)
    driver.click("speed:8")
    driver.wait_until(lambda: run.state.kills.get("vampire") == 3, most_seconds=5)
    session = driver.play.session
    session.close()
    assert verify(Replay.read(session.replay_path())).game.digest() == session.game.digest()
