"""Choosing a language in the window."""

from unittest.mock import patch

import pygame
import pytest
from translating import po_files, pseudo

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.storage.settings import read_settings
from shardkeep.text import language
from shardkeep.ui.art import typefaces
from shardkeep.ui.navigation import offer_game
from tests.engine.folders import folder_with
from tests.storage.processes import output_of
from tests.ui.reading import words_on


def translate_all(home):
    """Switches on a mod that brings the pseudo-language as Polish."""
    (home / "mods/polski/locales").mkdir(parents=True)
    po_files.write(pseudo.entries_of("pl"), "pl", home / "mods/polski/locales/pl.po")
    folder_with(home, {"settings.toml": 'mods = ["polski"]'})


def test_the_window_follows_the_system(open_window, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de_CH.UTF-8")
    open_window()
    assert (language(), read_settings()[0].language) == ("de", "")


def test_a_choice_is_remembered_and_the_translations_are_called_machine_made(open_window):
    driver = open_window()
    driver.click("options")
    driver.click("language")
    assert "machine-made" in words_on(driver)
    driver.wait(0.5, 0.5)
    driver.click("language:es")
    driver.wait(0)
    assert language() == "es"
    open_window()
    assert language() == "es"


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_the_language_changes_in_mid_game_and_the_game_does_not(home, open_window, campaign):
    translate_all(home)
    driver, game = open_window(), shardkeep.new_game(campaign, seed=1)
    offer_game(driver.ui, game)
    driver.wait(1, 0.25)
    driver.ui.screens[0].open_menu()
    driver.wait(0)
    before = game.digest()
    for control in ("options", "language", "more", "language:pl"):
        driver.click(control)
    for screen in ("languages", "options", "help", "pause menu"):
        driver.wait(0)
        if screen == "help":
            driver.click("help")
        assert set(pseudo.english_in(words_on(driver))) <= {"Polski"}
        driver.key(pygame.K_ESCAPE)
    assert driver.ui.session.game.digest() == before
    driver.wait(0.5, 0.25)
    assert pseudo.english_in(words_on(driver)) == []


@pytest.fixture
def no_system_fonts():
    typefaces.typeface_for.cache_clear()
    with patch.object(typefaces, "SYSTEM_NAMES", ()):
        yield
    typefaces.typeface_for.cache_clear()


def test_with_no_font_for_the_language_the_game_stays_readable_and_says_what_to_install(
    open_window, monkeypatch, no_system_fonts
):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    assert "No font here has some of these letters." in words_on(open_window())
    assert language() == "en"


def test_a_name_that_no_font_can_draw_shows_boxes_and_advice(driver, no_system_fonts):
    assert driver.ui.canvas.lettering("小路", 20, "#ffffff").get_bounding_rect().width > 10
    driver.wait(0)
    assert "No font here has some of these letters." in words_on(driver)


def test_the_title_of_a_later_launch_loads_no_parser_that_it_does_not_need(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    script = "import sys; from shardkeep.ui.app import App; App().frame(0); print(*sys.modules)"
    assert "babel" in output_of(script).split()
    assert set(output_of(script).split()) & {"babel", "xml", "json"} == set()


def test_english_starts_without_babel_or_the_systems_fonts():
    script = (
        "import sys, pygame.sysfont; from shardkeep.ui.app import App; App().frame(0);"
        "print('babel' in sys.modules, bool(pygame.sysfont.Sysfonts))"
    )
    assert output_of(script).split()[-2:] == ["False", "False"]
