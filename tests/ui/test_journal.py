"""The achievements, their banner and the history, through the real window."""

import shutil
from functools import partial
from unittest.mock import call, patch

import pygame
import pytest
from msgspec.structs import replace

import shardkeep
from shardkeep.campaigns.achievements import GROUPS, all_achievements
from shardkeep.storage import replay_archive
from shardkeep.storage.profile import Profile, read_profile
from shardkeep.ui.journal.achievements import AchievementsScreen
from shardkeep.ui.journal.history import HistoryScreen
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.play.unlock_banner import SECONDS
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.screen import Screen
from tests.playthrough.playing import ask_for_it, played, sit, with_a_pit_card
from tests.storage.faults import disk_failing
from tests.storage.tiny import finished_run, tiny_game
from tests.ui.reading import words_on


@pytest.fixture
def driver(open_window):
    return open_window((640, 360))


def show(driver, kind, profile=None):
    begin = [partial(offer_game, driver.ui)] if kind is HistoryScreen else []
    driver.ui.open(kind(driver.ui, profile or read_profile()[0], *begin))
    driver.wait(0.5, 0.5)


def test_every_achievement_can_be_read_at_the_largest_scale(driver):
    driver.ui.settings.ui_scale = 125
    earned = {"loop.sprung": "2030-05-06T12:00:00+00:00", "unheard.of": "", "loop.popular": "?"}
    show(driver, AchievementsScreen, Profile(achievements=earned))
    words = ""
    for group in GROUPS:
        driver.click(f"tab:{group}")
        words += words_on(driver)
        if driver.sees("next"):
            driver.click("next")
        words += words_on(driver)
    assert all(entry.task in words for entry in all_achievements().values())
    assert all(text in words for text in ("2 of 43", "2030-05-0", "worlds from files earn none"))


def test_the_shoulder_buttons_go_round_the_tabs_and_say_so(driver):
    show(driver, AchievementsScreen, Profile())
    assert "LB" not in words_on(driver)
    driver.button("left_shoulder")
    assert driver.screen.tab == GROUPS[-1]
    assert {"LB", "RB"} <= set(words_on(driver).splitlines())
    driver.button("right_shoulder")
    assert driver.screen.tab == GROUPS[0]


def test_a_banner_shows_with_one_sound_clear_of_the_controls_and_then_goes(driver):
    ui = driver.ui
    offer_game(ui, with_a_pit_card())
    driver.wait(0.1, 0.1)
    driver.click("pause")  # a hero who walked into the banner would stop its clock
    assert not ui.notices.box_of("achievement")
    with patch.object(ui.speaker, "play") as sound:
        ask_for_it(ui.session)
        driver.wait(0.1, 0.05)
        controls = [ui.controls.find(name).box for name in ("menu", "pause")]
        assert ui.notices.box_of("achievement").collidelist(controls) < 0
        driver.wait(SECONDS - 0.5, 0.5)
        assert ui.notices.box_of("achievement")
        driver.wait(1, 0.5)
        assert not ui.notices.box_of("achievement")
    assert sound.call_args_list.count(call("level_up")) == 1


def test_an_achievement_that_finds_no_room_is_announced_on_the_next_screen(driver):
    class Ending(Screen):
        is_pop_up = True

        def draw(self, canvas):
            widgets.pop_up(self.ui, canvas.area.inflate(-60, -60), "Victory")

    offer_game(driver.ui, with_a_pit_card())
    driver.ui.open(Ending(driver.ui))
    ask_for_it(driver.ui.session)
    for _ in range(round(SECONDS) + 2):
        driver.wait(1, 1)
        assert not driver.ui.notices.box_of("achievement")
    driver.ui.go_home()
    driver.wait(1, 0.5)
    assert driver.ui.notices.box_of("achievement")


def test_the_history_is_newest_first_paged_and_filtered(driver):
    runs = [replace(finished_run(""), seed=100 + n, finished=f"203{n}-01-01") for n in range(9)]
    show(driver, HistoryScreen, Profile(runs))
    assert ("seed 108" in words_on(driver), "seed 100" in words_on(driver)) == (True, False)
    driver.click("next")
    assert ("seed 108" in words_on(driver), "seed 100" in words_on(driver)) == (False, True)
    driver.click("watch:0")
    assert "before the history kept replays" in driver.ui.toast.text
    driver.click("again:0")
    assert "cannot be begun again" in words_on(driver)
    driver.key(pygame.K_RETURN)
    driver.wait(0.5, 0.5)
    driver.click("tab:keeper")
    assert "No runs yet" in words_on(driver)


@pytest.mark.parametrize(("world", "name"), [("endless", "The Endless Road"), ("lost", "Loop")])
def test_a_run_that_was_stored_without_its_worlds_name_is_given_it(driver, world, name):
    run = replace(finished_run(""), campaign="loop", world_id=world, world_name="")
    show(driver, HistoryScreen, Profile([run]))
    assert f"\n{name}" in words_on(driver)
    assert "Lost" not in words_on(driver)


def test_watching_comes_back_to_the_history_and_a_pruned_replay_is_explained(driver):
    game = played(tiny_game(seed=42))
    show(driver, HistoryScreen)
    driver.click("watch:0")
    assert driver.screen.playback.game.setup == game.setup
    driver.key(pygame.K_ESCAPE)
    driver.wait(0.5, 0.5)
    shutil.rmtree(replay_archive.archive_folder())
    driver.click("watch:0")
    assert "replay is gone" in driver.ui.toast.text


def test_after_a_replay_the_focus_is_back_on_its_watch_button(driver):
    played(tiny_game(seed=42))
    show(driver, HistoryScreen)
    driver.choose("watch:0", is_on_pad=True)
    driver.wait(0.5, 0.1)
    driver.button("b")
    driver.button("left_stick")
    assert driver.ui.focus.at.name == "watch:0"


def test_the_achievements_open_on_the_campaign_being_played(driver):
    offer_game(driver.ui, shardkeep.new_game("keeper", 1))
    show(driver, AchievementsScreen)
    assert driver.screen.tab == "keeper"


def test_a_gamepad_alone_plays_a_seed_again(driver):
    game = played(tiny_game(seed=42))
    show(driver, HistoryScreen)
    driver.choose("tab:loop", is_on_pad=True)
    driver.choose("again:0", is_on_pad=True)
    assert driver.ui.screens[0].session.game.setup == game.setup


def test_a_long_run_offers_its_parts(driver, monkeypatch):
    monkeypatch.setattr(replay_archive, "PART_LIMIT", 6000)
    sit(20), sit(20)
    show(driver, HistoryScreen)
    driver.click("watch:0")
    driver.wait(0.5, 0.5)
    driver.click("part:2")
    assert driver.screen.playback.game.state.tally.turns > 0


def test_playing_a_seed_leaves_the_running_game_only_once_it_is_saved(driver):
    played(tiny_game(seed=42))
    offer_game(driver.ui, shardkeep.new_game("keeper", 1))
    running = driver.screen.session
    running.flush()
    show(driver, HistoryScreen, running.profile)
    running.apply(running.game.parse({"type": "fight"}))
    driver.click("again:1")
    assert "Leave this game?" in words_on(driver)
    with disk_failing():
        driver.key(pygame.K_RETURN)
    assert "Saving failed" in words_on(driver)
    driver.key(pygame.K_RETURN)
    assert not running.is_kept
    assert driver.ui.screens[0].session.game.setup == tiny_game(seed=42).setup


def test_a_shard_is_announced_when_it_is_lit_and_not_again_on_resuming(driver):
    game = shardkeep.new_game("keeper", seed=1)
    offer_game(driver.ui, game)
    driver.wait(0)
    game.state.beaten.append("demon_lord")
    driver.wait(1.5, 0.5)
    assert "Milestone 1 of 6" in words_on(driver)
    driver.screen.session.save()
    driver.ui.go_home()
    driver.wait(SECONDS + 1, 0.5)  # the banner ends here, if it had to wait for room
    driver.key(pygame.K_RETURN)
    driver.wait(1.5, 0.5)
    assert driver.screen.session.game.milestones()
    assert "now shine" not in words_on(driver)
