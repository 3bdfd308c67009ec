"""An encounter on the real playing screen, under a host that is not a run's."""

import pygame
import pytest

from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.encounter import Hero, KeeperEncounter, Opponent
from shardkeep.playthrough.session import Session
from shardkeep.storage.profile import read_profile
from shardkeep.ui.keeper.play import PlayScreen
from shardkeep.ui.play.host import Host
from tests.campaigns.keeper.arena import CALM
from tests.ui.reading import words_on


class WaitingHost(Host):
    has_ended = False

    def show_ending(self, context):
        self.has_ended = True
        return False


def show(driver, game):
    host = WaitingHost(driver.ui, Session(game))
    driver.ui.show_only(PlayScreen(host))
    driver.wait(0.02)
    return host


@pytest.mark.parametrize(
    ("words", "description"),
    [
        ("Victory!", {"party": [Opponent("post", health=20)]}),
        (
            "Defeated by Goblin.",
            {"hero": Hero(health=1), "party": [Opponent("goblin")], "stage": 9},
        ),
        ("Time's up.", {"party": [Opponent("post")], "turn_limit": 1}),
    ],
)
def test_its_end_stays_on_the_screen_and_is_left_to_the_host(driver, words, description):
    game = CAMPAIGN.start_encounter(KeeperEncounter(mods=CALM, **description))
    host = show(driver, game)
    for _ in range(2):
        driver.settle()
        driver.key(pygame.K_1)
    assert (game.is_over, host.has_ended) == (True, False)
    driver.wait(4, 0.1)
    assert (host.has_ended, driver.screen) == (True, driver.play)
    assert words in words_on(driver)
    assert "Shop" not in words_on(driver)
    assert "Boss in" not in words_on(driver)
    assert read_profile()[0].achievements == {}
    host = show(driver, game.clone())
    assert (words in words_on(driver), host.has_ended) == (True, True)


def test_a_boss_makes_his_entrance_before_a_wounded_hero(driver):
    show(driver, CAMPAIGN.start_encounter(KeeperEncounter(hero=Hero(health=25), boss="angel")))
    driver.wait(2, 0.1)
    assert "Be not afraid." in words_on(driver)
    driver.settle()
    assert "25 / 60" in words_on(driver)
