import msgspec
import pygame
import pytest
from driver import Driver
from driver.focus_routes import out_of_reach
from driver.screen_check import misprints
from pygame import FRect

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.storage.settings import Settings
from shardkeep.ui.art import chrome
from shardkeep.ui.input.verbs import pages
from shardkeep.ui.menus.options import PLAY, SCREEN
from shardkeep.ui.menus.pause import HelpScreen, PauseMenu
from shardkeep.ui.navigation import offer_game, watch_game
from shardkeep.ui.toolkit.screen import Screen


def test_every_option_is_in_the_menu_and_survives_a_restart(options, open_window):
    for name in (*SCREEN, *PLAY, "music_volume", "effects_volume", "game_speed:more"):
        if name != "full_screen":
            options.click(name)
    options.click("language")
    options.click("language:es")
    options.key(pygame.K_ESCAPE)
    options.click("ui_scale:less")
    options.click("full_screen")
    options.key(pygame.K_ESCAPE)
    chosen = msgspec.structs.asdict(options.ui.settings)
    unchanged = {name for name, value in chosen.items() if value == getattr(Settings(), name)}
    assert unchanged == {"mods", "bindings"}
    driver = open_window()
    assert msgspec.structs.asdict(driver.ui.settings) == chosen
    assert driver.app.window.is_full_screen


def test_f11_and_alt_enter_switch_to_full_screen_and_back(driver):
    driver.key(pygame.K_F11)
    assert driver.app.window.size == pygame.display.get_desktop_sizes()[0]
    driver.chord(pygame.K_RETURN, pygame.KMOD_LALT)
    assert (driver.app.window.size, len(driver.ui.screens)) == ((1280, 720), 1)


@pytest.mark.parametrize("size", [(1024, 576), (2560, 1080), (3840, 2160)], ids=str)
def test_ui_scale_sizes_text_and_panels_and_clicks_still_land(options, size):
    def share_of_window():
        return options.ui.controls.find("done").box.h / options.ui.canvas.area.h

    options.resize(size)
    usual = share_of_window()
    for clicks, button, percent in ((2, "more", 125), (4, "less", 75)):
        for _ in range(clicks):
            options.click(f"ui_scale:{button}")
        assert share_of_window() == pytest.approx(usual * percent / 100)
        assert misprints(options) == []


def test_a_screen_is_enlarged_only_as_far_as_it_fits(driver):
    class Wide(Screen):
        least = (1200, 500)

        def draw(self, canvas):
            pass

    driver.ui.settings.ui_scale = 125
    driver.ui.open(Wide(driver.ui))
    assert driver.ui.canvas.area.w == pytest.approx(1200, abs=0.01)


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_every_campaign_has_the_same_pause_menu_and_help(open_window, campaign):
    driver = open_window((1024, 576), Driver)
    driver.ui.settings.ui_scale = 125
    offer_game(driver.ui, shardkeep.new_game(campaign, seed=1))
    driver.wait(0.1)
    driver.button("start")
    entries = ["resume", "help", "journal", "options", "main_menu", "quit"]
    own = {"loop": ["restart"]}.get(campaign, [])
    assert driver.ui.controls.names()[1:] == [*entries[:4], *own, *entries[4:]]
    assert driver.ui.focus.is_at("resume")
    assert misprints(driver) + out_of_reach(driver.ui) == []
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_F1)
    assert isinstance(driver.screen, HelpScreen)
    assert misprints(driver) == []


def test_every_page_of_bindings_fits_and_is_in_reach(options):
    options.ui.settings.ui_scale = 125
    options.click("controls")
    for _ in pages():
        options.key(pygame.K_PAGEDOWN)
        assert misprints(options) + out_of_reach(options.ui) == []


@pytest.mark.parametrize("is_wanted", [True, False])
def test_losing_focus_pauses_if_the_player_wants_it(driver, start, is_wanted):
    driver.ui.settings.pause_on_focus_loss = is_wanted
    start()
    for _ in range(2):
        driver.send(pygame.WINDOWFOCUSLOST)
    assert sum(isinstance(screen, PauseMenu) for screen in driver.ui.screens) == is_wanted


def test_focus_that_comes_straight_back_pauses_nothing(driver, start):
    start()
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    driver.send(pygame.WINDOWFOCUSGAINED)
    assert len(driver.ui.screens) == 1


def test_losing_focus_does_not_stop_a_bot(driver):
    watch_game(driver.ui, shardkeep.new_game("loop", seed=1), shardkeep.new_bot("loop", "idle"))
    driver.send(pygame.WINDOWFOCUSLOST)
    assert len(driver.ui.screens) == 1


def test_the_proofreader_finds_each_kind_of_misprint(driver):
    class Sloppy(Screen):
        def draw(self, canvas):
            canvas.text("beyond the edge", (1250, 20))
            canvas.text("under", (100, 100))
            canvas.text("over", (105, 102))
            canvas.text("far too long to fit", (100, 200), fit=60)
            canvas.box(chrome.panel, FRect(100, 300, 90, 60))
            canvas.text("off the panel", (120, 330))

    driver.ui.open(Sloppy(driver.ui))
    assert misprints(driver) == [
        "'beyond the edge' leaves the window",
        "'far too long to fit' is cut short",
        "'off the panel' runs off its panel",
        "'under' overlaps 'over'",
    ]


def test_an_old_toast_does_not_follow_the_player_to_another_screen(options):
    for change in (lambda: options.click("controls"), lambda: options.key(pygame.K_ESCAPE)):
        options.ui.say("Old news")
        options.wait(0.5, 0.25)
        change()
        assert options.ui.toast is None
