"""Faults that players have reported in other games, where no other test covers them."""

import pygame
import pytest
from balancing import keeper, loop, realms
from balancing.grind import Grind
from driver import Driver, KeeperDriver

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.campaigns.realms.rules import loot
from shardkeep.ui.menus.pause import PauseMenu
from shardkeep.ui.navigation import offer_game, watch_game
from shardkeep.ui.sound import effect_player
from tests.campaigns.keeper.arena import Arena
from tests.campaigns.keeper.invariants import assert_invariants
from tests.campaigns.keeper.test_balance import SOUND as SOUND_KEEPER
from tests.campaigns.realms.arena import Arena as RealmsArena
from tests.campaigns.realms.test_balance import SOUND as SOUND_REALMS
from tests.ui.sound.test_speaker import is_running, wait_until


class Unplugged(pygame.mixer.Sound):
    def play(self):
        raise pygame.error("device unplugged")


@pytest.mark.parametrize("trouble", ["no device", "playback fails"])
def test_every_campaign_goes_on_in_silence(open_window, monkeypatch, trouble):
    if trouble == "no device":
        monkeypatch.setenv("SDL_AUDIODRIVER", "no_such_driver")
    else:
        monkeypatch.setattr(effect_player, "Sound", Unplugged)
    driver = open_window((640, 360), Driver)
    driver.ui.speaker.start()
    wait_until(lambda: not is_running(), meanwhile=lambda: driver.ui.speaker.play("click"))
    for campaign in CAMPAIGNS:
        game = shardkeep.new_game(campaign, 1)
        start = game.digest()
        watch_game(driver.ui, game, shardkeep.new_bot(campaign, "smart"))
        driver.wait(2, 0.2)
        assert game.digest() != start


def test_a_declined_question_leaves_the_game_and_its_dice_as_they_were(open_window):
    (arena := Arena()).meet("goblin")
    driver, before = open_window(kind=KeeperDriver), arena.game.digest()
    offer_game(driver.ui, arena.game)
    driver.wait(0.5, 0.25)
    driver.click("flee")
    driver.click("Stay")
    assert arena.game.digest() == before


def test_killing_a_summoner_leaves_no_id_dangling():
    arena = Arena()
    summoner, goblin, _ = arena.meet("undead post", "goblin", "post")
    arena.slay(goblin)
    assert [enemy.dies_with for enemy in arena.battle.enemies].count(summoner.id) == 1
    arena.slay(summoner)
    assert arena.kinds == ["post"]
    assert_invariants(arena.game)


@pytest.mark.parametrize(
    ("last_enemy", "end"), [("goblin", "victory"), ("explosive goblin", "defeat")]
)
def test_a_poisoned_hero_at_deaths_door_gets_one_outcome_and_the_menu(open_window, last_enemy, end):
    arena = Arena()
    (enemy,) = arena.meet(last_enemy, health=2)
    enemy.health, arena.battle.poison = 1, 3
    driver = open_window(kind=KeeperDriver)
    offer_game(driver.ui, arena.game)
    driver.wait(0.5, 0.25)
    driver.perform(Attack(enemy.id))
    assert (arena.state.report.end, arena.state.tally.battles, arena.battle) == (end, 1, None)
    for _ in driver.ui.screens[:]:
        driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.screen, PauseMenu)


def test_loot_that_does_not_fit_can_still_be_claimed_after_a_reload():
    arena = RealmsArena()
    spare = arena.give("MW01", 10)
    loot.spawn_item(arena.run, "MW25", *arena.point((1, 0)))
    assert arena.wait(2).of("overflowed")
    arena.game = shardkeep.loads(arena.game.dumps())
    arena.do("drop", item=spare)
    assert arena.wait(1).of("gained", what="item").each("kind") == ["MW25"]


def missed(campaign, setting, tallies, **smart):
    tallies = tallies | {"smart": tallies["smart"]._replace(**smart)}
    return [name for name, is_met in campaign.targets(setting, tallies) if not is_met]


def test_more_runs_than_the_budget_allows_fail_the_balance_check():
    assert missed(keeper, "wild", SOUND_KEEPER, runs=Grind(15.5, 90)) == [
        "smart needs at most 15 runs for an unlock"
    ]
    assert missed(realms, realms.CAMPAIGN, SOUND_REALMS, runs=Grind(1.5, 41)) == [
        "smart needs at most 40 runs for the victory"
    ]
    tallies = dict.fromkeys(loop.FIELD, loop.Tally(0, 100, 20, 0))
    assert "smart needs at most 2 runs to win" in missed(loop, "salt_road", tallies, won=49)
