"""A playing screen leaves saving, pausing and the ending to its host."""

import pygame
import pytest

import shardkeep
from shardkeep.campaigns import find_campaign
from shardkeep.playthrough.session import Session
from shardkeep.ui.campaign_ui import find_campaign_ui
from shardkeep.ui.play.host import Host
from tests.campaigns.realms.test_encounter import DUEL

SMALL = (640, 360)
LAST_COMMANDS = 3


class WatchfulHost(Host):
    """A plain host, which also notes that the ending was left to it."""

    is_ending_due = False

    def show_ending(self, context):
        self.is_ending_due = True
        return super().show_ending(context)


class Script:
    """A bot that gives these commands, and then the smart bot's."""

    def __init__(self, commands, then):
        self.commands, self.then = commands, then

    def choose(self, game):
        return self.commands.pop(0) if self.commands else self.then.choose(game)


def start(campaign):
    """A game to win. Realms takes a bot most of a minute, so it gets an encounter."""
    if campaign == "realms":
        return find_campaign("realms").start_encounter(DUEL)
    return shardkeep.new_game(campaign, 1)


def nearly_won(campaign):
    """A game a few commands short of victory, and a bot that gives them."""
    game, bot, commands = start(campaign), shardkeep.new_bot(campaign, "smart"), []
    while not game.outcome:
        commands.append(bot.choose(game))
        game.apply(commands[-1])
    game = start(campaign)
    for command in commands[:-LAST_COMMANDS]:
        game.apply(command)
    return game, Script(commands[-LAST_COMMANDS:], bot)


def files_in(home):
    """The files in a home, apart from the cache of pictures."""
    files = [path for path in home.rglob("*") if path.is_file()]
    return [path for path in files if not path.is_relative_to(home / "cache")]


def show(driver, host):
    screen = find_campaign_ui(host.session.game.setup.campaign).play(host)
    driver.ui.show_only(screen)
    driver.wait(0)
    return screen


@pytest.mark.parametrize("campaign", ["loop", "realms", "keeper"])
def test_under_a_plain_host_a_player_gets_no_menu_and_no_file(open_window, home, campaign):
    driver, game = open_window(SMALL), shardkeep.new_game(campaign, 1)
    screen, before = show(driver, Host(driver.ui, Session(game))), game.digest()
    driver.wait(1, 0.1)
    if campaign == "keeper":
        driver.click("fight")
    driver.hold(pygame.K_d)
    driver.wait(3, 0.1)
    driver.click("menu")
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.wait(120, 20)  # long enough for an autosave
    assert game.digest() != before
    assert driver.ui.screens == [screen]
    driver.ui.close(screen)
    assert files_in(home) == []


@pytest.mark.parametrize("campaign", ["loop", "realms", "keeper"])
def test_under_a_plain_host_a_win_opens_no_ending_and_writes_no_file(open_window, home, campaign):
    driver, (game, bot) = open_window(SMALL), nearly_won(campaign)
    screen = show(driver, host := WatchfulHost(driver.ui, Session(game, bot)))
    driver.wait_until(lambda: host.is_ending_due, most_seconds=60)
    driver.wait(1, 0.1)
    assert (game.outcome, driver.ui.screens) == ("won", [screen])
    driver.ui.close(screen)
    assert files_in(home) == []
