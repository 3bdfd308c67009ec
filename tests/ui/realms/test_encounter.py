"""An encounter on the playing screen."""

import pygame
import pytest
from driver import RealmsDriver

from shardkeep.campaigns.realms.encounter import HeroSetup
from shardkeep.playthrough.session import Session
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.play.host import Host
from shardkeep.ui.realms.play import PlayScreen
from tests.campaigns.realms.test_encounter import VETERAN, start
from tests.ui.reading import words_on


class WaitingHost(Host):
    has_ended = False

    def show_ending(self, context):
        self.has_ended = True
        return False


@pytest.mark.parametrize(
    ("ending", "key", "changes"),
    [
        ("victory", pygame.K_j, {"hero": VETERAN}),
        ("defeat", pygame.K_d, {"hero": HeroSetup(health=1)}),
        ("time", pygame.K_s, {"seconds": 0.2}),
        ("withdrawal", pygame.K_e, {"room": None, "at": None}),
    ],
)
def test_each_ending_stops_play_and_is_left_to_the_host(open_window, ending, key, changes):
    driver, game = open_window((1024, 576), RealmsDriver), start(**changes)
    host = WaitingHost(driver.ui, Session(game))
    driver.ui.show_only(PlayScreen(host))
    driver.wait(0.1)
    driver.key(pygame.K_d)
    driver.key(key)
    driver.wait_until(lambda: game.is_over)
    assert (game.result().ending, host.has_ended) == (ending, False)
    driver.key(pygame.K_i)
    driver.wait(3, 0.1)
    assert (host.has_ended, driver.screen) == (True, driver.play)
    assert not {"Blacksmith", "Open the chest"} & {*words_on(driver).splitlines()}


def test_an_encounter_that_is_opened_by_itself_says_how_it_ended(open_window):
    driver = open_window((1024, 576), RealmsDriver)
    offer_game(driver.ui, start(seconds=0.2))
    driver.wait(0.1)
    driver.key(pygame.K_s)
    driver.wait(3.5, 0.1)
    assert "Time is up" in words_on(driver)
