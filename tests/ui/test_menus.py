"""Options, resizing, and what the player is told when the disk lets them down."""

import errno
import os
import random

import pygame
import pytest
from msgspec.structs import replace

from shardkeep.campaigns.achievements import all_achievements
from shardkeep.storage.profile import FinishedRun, editing_profile
from shardkeep.storage.saves import list_saves
from shardkeep.ui.loop.play import PlayScreen
from tests.storage.tiny import tiny_game
from tests.ui.loop.scenes import kinds, scene
from tests.ui.reading import words_on


def test_options_are_remembered(open_window):
    driver = open_window()
    driver.click("options")
    driver.click("reduced_motion")
    track = driver.ui.controls.find("music_volume").box
    driver.drag("music_volume", (track.left, track.centery))
    driver.key(pygame.K_ESCAPE)
    settings = open_window().ui.settings
    assert (settings.reduced_motion, settings.music_volume) == (True, 0)


def test_a_bad_option_is_reported_at_the_start(home, open_window):
    home.mkdir()
    (home / "settings.toml").write_text("music_volume = 900\nauto_equip = true\n")
    driver = open_window()
    assert "settings.toml: music_volume" in words_on(driver)
    assert driver.ui.settings.auto_equip


@pytest.mark.parametrize("is_reduced", [True, False])
def test_reduced_motion_stills_the_title_and_a_paused_map(driver, start, is_reduced):
    def stands_still():
        driver.wait(1.5, 0.1)
        before = pygame.image.tobytes(driver.ui.canvas.surface, "RGB")
        driver.wait(0.9, 0.1)
        return before == pygame.image.tobytes(driver.ui.canvas.surface, "RGB")

    driver.ui.settings.reduced_motion = is_reduced
    assert stands_still() is is_reduced
    start(scene(enemies=[("slug", 11)]))
    driver.key(pygame.K_SPACE)
    assert stands_still() is is_reduced


@pytest.mark.parametrize(
    ("size", "drawn_at"),
    [
        ((1024, 576), (1024, 576)),
        ((900, 1000), (900, 1000)),
        ((2560, 1080), (2560, 1080)),
        ((3840, 2160), (1920, 1080)),
    ],
)
def test_after_a_resize_everything_is_redrawn_in_view_and_clicks_land(
    driver, start, size, drawn_at
):
    run = start(scene(cards=["tower"]))
    driver.resize(size)
    canvas, controls = driver.ui.canvas, driver.ui.controls
    assert canvas.surface.size == drawn_at
    assert all(canvas.area.inflate(1, 1).contains(controls.find(n).box) for n in controls.names())
    driver.drag("card:0", driver.cell(4, 3))
    assert [(b.x, b.y) for b in run.state.buildings] == [(4, 3)]


def test_closing_the_window_saves(open_window, driver, start):
    start(scene(cards=["tower"]))
    driver.drag("card:0", driver.cell(4, 3))
    driver.send(pygame.QUIT)
    assert not driver.app.is_running
    driver = open_window()
    driver.key(pygame.K_RETURN)
    assert kinds(driver.play.context.run.state.buildings) == ["tower"]


def test_a_failing_save_is_shown_and_holds_up_quitting(driver, start, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    start()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full_disk)
        driver.wait(1, 0.1)
        driver.send(pygame.QUIT)
        assert driver.app.is_running
        assert "No space left on device" in words_on(driver)
        driver.click("Stay")
        assert driver.sees("saving_failed")
        driver.send(pygame.QUIT)
    driver.click("Try again")
    assert not driver.app.is_running


def test_a_damaged_save_is_named_and_its_backup_plays(open_window, driver, start):
    start()
    driver.wait(1, 0.1)
    driver.ui.go_home()
    path = list_saves().saves[0].path
    path.write_bytes(path.read_bytes()[:500])
    driver = open_window()
    driver.click("continue")
    assert path.name in words_on(driver)
    driver.click("OK")
    assert isinstance(driver.screen, PlayScreen)


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(open_window, seed):
    driver, chance = open_window((640, 360)), random.Random(seed)
    keys = [pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_h, pygame.K_4, pygame.K_4]
    screens = set()
    for _ in range(700):
        controls = driver.ui.controls
        box = controls.find(chance.choice(controls.names())).box
        point = (chance.uniform(box.left, box.right), chance.uniform(box.top, box.bottom))
        roll = chance.random()
        if roll < 0.25:
            driver.key(chance.choice(keys))
        elif roll < 0.6:
            driver.click(point, chance.choice([1, 1, 3]))
        elif roll < 0.7:
            driver.press(point)
        else:
            driver.hover(point)
            driver.release()
        driver.app.frame(0.1)
        screens.add(type(driver.screen).__name__)
        assert any(control.click for control in map(controls.find, controls.names()))
    assert {"PlayScreen", "PauseMenu"} <= screens


def test_the_wheel_does_not_hold_up_other_input(driver):
    for _ in range(60):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=4))
    driver.send(pygame.QUIT)
    assert not driver.app.is_running


def test_a_save_found_damaged_between_two_games_is_reported(driver, start, home, world_file):
    start()
    (home / "saves/loop/other-1.json").write_text("{ruined")
    driver.drop_file(world_file("second", width=11))
    assert "other-1.json" in words_on(driver)


def test_the_journal_counts_what_the_profile_holds_and_leads_to_each_page(open_window):
    with editing_profile([]) as profile:
        profile.achievements = dict.fromkeys([*all_achievements()][:2], "2026-01-01T00:00:00+00:00")
        for seed, outcome in enumerate(("won", "lost", None)):
            game = tiny_game(seed)
            profile.record(FinishedRun.of(game.setup, replace(game.summary(), outcome=outcome)))
    driver = open_window((640, 360))
    driver.key(pygame.K_j)
    words = words_on(driver)
    assert f"2 of {len(all_achievements())} earned" in words
    assert "2 runs finished, 1 won" in words
    for name in ("Codex", "Achievements", "History"):
        driver.choose(name)
        assert type(driver.screen).__name__ == f"{name}Screen"
        driver.key(pygame.K_ESCAPE)
