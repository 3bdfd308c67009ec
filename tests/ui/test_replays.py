"""The replay viewer, through the real window."""

import pygame
import pytest
from driver.screen_check import misprints

import shardkeep
from shardkeep.storage.profile import read_profile
from shardkeep.storage.saves import list_saves
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.replays.list_screen import ReplaysScreen
from tests.playthrough.recorded import record, with_command
from tests.ui.reading import words_on

SMALL = (640, 360)


@pytest.fixture
def view(open_window, tmp_path):
    def drop(data, size=SMALL):
        driver, path = open_window(size), tmp_path / "shared.replay"
        path.write_bytes(data)
        driver.drop_file(path)
        driver.wait(0.5, 0.1)
        return driver

    return drop


@pytest.mark.parametrize("campaign", ["loop", "realms", "keeper"])
def test_pause_speed_and_seeking_on_the_campaigns_own_screen(view, campaign):
    data, digests = record(campaign, 1200)
    driver = view(data)
    playback = driver.screen.playback

    def played_in(seconds):
        before = playback.position
        driver.wait(seconds, 0.02)
        assert playback.game.digest() == digests[playback.position]
        return playback.position - before

    assert type(driver.screen.screen).__module__ == f"shardkeep.ui.{campaign}.play"
    slowly = played_in(1.5)
    playback = (driver := view(data)).screen.playback  # anew, as commands differ in length
    driver.click("replay_speed:8")
    assert played_in(1.5 / 3) > slowly > 0
    driver.key(pygame.K_SPACE)
    assert played_in(0.2) == 0
    driver.click("replay_track")
    assert playback.position == 600
    driver.drag("replay_track", (5, 300))
    assert playback.position == 0
    driver.key(pygame.K_RIGHT)
    assert (playback.position, playback.game.digest()) == (60, digests[60])


def test_watching_a_win_to_its_end_earns_nothing_and_can_be_wound_back(view):
    data, digests = record("loop", 20_000, world="long_road")
    driver = view(data)
    viewer = driver.screen
    viewer.seek(len(digests) - 5)
    driver.wait(6, 0.1)
    assert "The run was won." in words_on(driver)
    assert driver.screen is viewer
    driver.key(pygame.K_SPACE)
    assert viewer.playback.position == 0
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.screen, ReplaysScreen)
    assert (read_profile()[0].milestones, list_saves().saves) == ([], [])


def test_a_divergence_is_told_and_playback_goes_on(view):
    data, digests = record("realms", 1100)
    driver = view(with_command(data, 60, {"type": "drink", "slot": 9}))
    driver.wait_until(lambda: driver.screen.note, most_seconds=3)
    assert "this part cannot be shown" in words_on(driver)
    driver.wait_until(lambda: driver.screen.playback.is_over, most_seconds=5)
    assert driver.screen.playback.game.digest() == digests[-1]


def test_a_run_just_played_is_in_the_workshop_beside_a_broken_one(open_window, home):
    driver, game = open_window(SMALL), shardkeep.new_game("realms", seed=5)
    (home / "replays").mkdir(parents=True)
    (home / "replays" / "torn.replay").write_bytes(b"oops")
    offer_game(driver.ui, game)
    driver.hold(pygame.K_d)
    driver.wait(0.5)
    driver.key(pygame.K_ESCAPE)
    driver.click("main_menu")
    driver.key(pygame.K_w)
    driver.key(pygame.K_1)
    assert "seed 5" in words_on(driver)
    driver.click("copy:0")
    assert pygame.scrap.get_text() == str(home / "saves" / "realms" / "realms-1.replay")
    driver.key(pygame.K_2)
    assert "torn.replay: this is not a replay" in words_on(driver)
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_1)
    driver.wait(1)
    assert driver.screen.playback.game.digest() == game.digest()


def test_a_run_that_ended_and_was_then_resumed_from_before_goes_on(view):
    ended, digests = record("loop", 20_000, bot="idle", world="bloodfen")
    again, _ = record("loop", 3, world="bloodfen")
    driver = view(ended + again)
    driver.screen.seek(len(digests) - 3)
    driver.wait_until(lambda: driver.screen.note, most_seconds=10)
    assert "resumed here" in words_on(driver)


def test_a_key_goes_to_just_before_each_defeat_and_two_more_step_by_one_command(view):
    driver = view(record("keeper", 1500, bot="idle")[0])
    playback = driver.screen.playback
    driver.key(pygame.K_n)
    assert playback.game.defeats() == 0
    driver.screen.seek(playback.position + playback.game.lead_in - 1)
    driver.key(pygame.K_PERIOD)
    assert (playback.game.defeats(), driver.screen.is_paused) == (1, True)
    driver.key(pygame.K_COMMA)
    assert playback.game.defeats() == 0
    driver.key(pygame.K_END)
    assert len(playback.defeats) == playback.game.defeats() > 5


@pytest.mark.parametrize("campaign", ["loop", "realms", "keeper"])
def test_the_pause_menu_holds_a_replay_and_leads_to_help_options_and_out(view, campaign):
    driver = view(record(campaign, 300)[0])
    viewer = driver.screen
    driver.click("menu")
    position = viewer.playback.position
    for entry, words in (("help", "How to play"), ("options", "Sound and screen")):
        driver.wait(0.5, 0.5)
        driver.click(entry)
        assert words in words_on(driver)
        driver.key(pygame.K_ESCAPE)
    assert viewer.playback.position == position
    assert "Close the replay" in words_on(driver)
    driver.click("resume")
    assert driver.screen is viewer
    driver.click("menu")
    driver.click("main_menu")
    assert isinstance(driver.screen, ReplaysScreen)
    assert list_saves().saves == []


def test_a_lost_run_ends_with_the_name_of_its_killer(view):
    driver = view(record("loop", 20_000, bot="idle", world="bloodfen")[0])
    driver.key(pygame.K_END)
    run = driver.screen.playback.game.run
    assert f"Slain by: {run.content.enemies[run.state.killer].name}." in words_on(driver)


@pytest.mark.parametrize("campaign", ["loop", "realms", "keeper"])
def test_the_bar_covers_nothing_of_the_game_even_in_a_small_window(view, campaign):
    driver = view(record(campaign, 60)[0], (1024, 576))
    driver.ui.settings.ui_scale = 125
    driver.wait(0.1, 0.1)
    boxes = {name: driver.ui.controls.find(name).box for name in driver.ui.controls.names()}
    bar = boxes["replay_bar"].inflate(0, -2)
    assert all(name.startswith("replay_") for name, box in boxes.items() if box.colliderect(bar))
    assert misprints(driver) == []
    driver.click("menu")
    assert "Close the replay" in words_on(driver)
