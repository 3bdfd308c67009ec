"""The options change how Keeper looks and how long it takes, and never what happens."""

from unittest.mock import patch

import pygame
import pytest
from driver import KeeperDriver

import shardkeep
from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.campaigns.keeper.minigames.puzzle import ARROWS
from shardkeep.campaigns.keeper.minigames.symbols import SYMBOLS
from shardkeep.storage.settings import GAME_SPEEDS
from shardkeep.ui.art import chrome
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.keeper.scene.minigames.signs import arrow, symbol
from shardkeep.ui.navigation import begin_game
from shardkeep.ui.play.animator import Figure
from shardkeep.ui.toolkit.canvas import Canvas


@pytest.fixture
def driver(open_window):
    return open_window((640, 360), KeeperDriver)


def test_every_pace_ends_in_the_same_game(driver):
    game, bot = shardkeep.new_game("keeper", seed=1), shardkeep.new_bot("keeper", "smart")
    commands = []
    while game.state.stage < 2:
        commands.append(game.parse(bot.choose(game)))
        game.step(commands[-1])
    paces = [(speed, False, False, False) for speed in GAME_SPEEDS]
    paces += [(100, True, False, False), (100, False, True, False), (100, False, False, True)]
    settings, seconds = driver.ui.settings, []
    for settings.game_speed, settings.fast_battles, settings.reduced_motion, is_skipped in paces:
        begin_game(driver.ui, played := shardkeep.new_game("keeper", seed=1))
        context, began = driver.play.context, driver.ui.time
        for command in commands:
            context.attempt(command)
            if is_skipped:
                driver.app.frame(0)
                driver.key(pygame.K_SPACE)
            driver.wait_until(lambda context=context: not context.is_behind, frame=0.2)
        assert played.digest() == game.digest()
        seconds.append(driver.ui.time - began)
    *by_speed, fast, _, skipped = seconds
    assert by_speed[0] > by_speed[2] > by_speed[-1]
    assert skipped < fast < by_speed[2]


def test_a_speech_stays_as_long_at_any_game_speed(driver, start):
    seconds = []
    for driver.ui.settings.game_speed in (50, 200):
        start(next_boss="angel", stage=10)
        driver.key(pygame.K_RETURN)
        director = driver.play.context.director
        driver.wait_until(lambda director=director: director.speech)
        began = driver.ui.time
        driver.wait_until(lambda director=director: not director.speech, frame=0.5)
        seconds.append(driver.ui.time - began)
    assert seconds[0] == pytest.approx(seconds[1])


@pytest.mark.parametrize("is_reduced", [False, True])
def test_reduced_motion_puts_a_steady_mark_in_place_of_each_flash(driver, start, is_reduced):
    driver.ui.settings.reduced_motion = is_reduced
    start("giant", location="cherry_blossoms")
    with (
        patch.object(Figure, "frame", autospec=True, side_effect=Figure.frame) as frames,
        patch.object(Canvas, "shape", autospec=True, side_effect=Canvas.shape) as shapes,
    ):
        driver.play.context.attempt(Attack(1))
        driver.wait(1, 0.05)
    tints = {call.args[4] for call in frames.call_args_list}
    glyphs = {call.args[3] for call in shapes.call_args_list if call.args[1] is chrome.glyph}
    assert ("flash" in tints, chrome.SPARK in glyphs) == (not is_reduced, not is_reduced)
    assert (chrome.SLASH in glyphs) == is_reduced
    driver.wait(1, 0.5)
    still = pygame.image.tobytes(driver.ui.canvas.surface, "RGB")
    driver.wait(0.3, 0.3)
    assert (pygame.image.tobytes(driver.ui.canvas.surface, "RGB") == still) == is_reduced


def outline_in_grey(picture):
    """Which pixels are clearly lighter than a slot."""
    grey = pygame.transform.grayscale(picture)
    light = pygame.mask.from_threshold(grey, "white", (160, 160, 160, 255))
    return {(x, y) for x in range(grey.width) for y in range(grey.height) if light.get_at((x, y))}


def assert_all_differ(pictures):
    outlines = {name: outline_in_grey(picture) for name, picture in pictures.items()}
    for name, one in outlines.items():
        for other_name, other in outlines.items():
            if name != other_name:
                assert len(one ^ other) > 0.15 * len(one | other), (name, other_name)


def test_every_sign_of_a_mini_game_differs_in_greyscale(driver):
    def picture(piece, *details):
        sheet = driver.ui.canvas.zoomed(2).sheet((72, 72))
        sheet.shape(piece, sheet.area, *details)
        return sheet.surface

    pictures = {tile: picture(symbol, tile.face, tile.fill) for tile in SYMBOLS}
    assert_all_differ(pictures | {way: picture(arrow, way) for way in ARROWS})


def test_every_intent_differs_in_greyscale(driver):
    def picture(icon):
        sheet = driver.ui.canvas.zoomed(2).sheet((32, 32))
        sheet.sprite(icon, sheet.area.center, 29)
        return sheet.surface

    assert_all_differ({icon: picture(icon) for icon in appearance().omens.values()})


def test_a_price_out_of_reach_has_a_lock_on_it(driver, start):
    start(coins=50)
    with patch.object(Canvas, "sprite", autospec=True, side_effect=Canvas.sprite) as sprites:
        driver.app.frame(0)
    locks = [call.args[2] for call in sprites.call_args_list if call.args[1] == "lock"]
    for ware in driver.play.context.view.stock:
        button = driver.ui.controls.find(f"buy:{ware.kind}").box
        assert any(map(button.collidepoint, locks)) == (ware.price > 50)
