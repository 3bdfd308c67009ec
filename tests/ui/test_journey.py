"""A newcomer's whole first game, by mouse and keys alone."""

import pygame

import shardkeep
from shardkeep.campaigns.loop.commands import Buy, SellDuplicates
from shardkeep.storage.profile import read_profile
from shardkeep.storage.saves import list_saves
from shardkeep.ui.loop.screens.ending import EndScreen
from shardkeep.ui.title import TitleScreen


def test_a_newcomer_builds_equips_buys_quits_mid_battle_continues_and_wins(
    open_window, monkeypatch
):
    monkeypatch.setattr("shardkeep.campaigns.RANDOM_SEEDS", 1)
    driver, advisor = open_window((640, 360)), shardkeep.new_bot("loop", "smart")
    assert isinstance(driver.screen, TitleScreen)
    assert not driver.sees("continue")

    driver.click("loop")
    driver.wait(0.5, 0.5)
    driver.key(pygame.K_RETURN)
    context = driver.play.context
    run, seen = context.run, set()
    context.listeners.append(lambda happened: seen.update(type(e).__name__ for e in happened))
    assert context.game.setup.world_id == "long_road"
    driver.click("speed:8")
    driver.follow(advisor, lambda: {"Built", "Equipped"} <= seen)

    def can_buy_a_sword():
        if driver.sees("sell_duplicates") and not context.refusal(SellDuplicates()):
            driver.click("sell_duplicates")
        return driver.sees("buy:sword") and not context.refusal(Buy("sword"))

    driver.follow(advisor, can_buy_a_sword)
    gold, price = run.hero.gold, run.state.shop.buying["sword"]
    driver.click("buy:sword")
    assert (run.hero.gold, run.hero.bag[-1].kind) == (gold - price, "sword")

    driver.follow(advisor, lambda: run.state.battle and run.state.battle.round > 0)
    driver.key(pygame.K_ESCAPE)
    driver.click("quit")
    assert not driver.app.is_running
    assert run.state.battle
    left_at = context.game.digest()

    driver = open_window((640, 360))
    driver.click("continue")
    assert driver.play.context.game.digest() == left_at
    driver.key(pygame.K_4)
    driver.follow(advisor, lambda: isinstance(driver.screen, EndScreen))
    assert driver.play.context.game.outcome == "won"

    driver.click("main_menu")
    assert isinstance(driver.screen, TitleScreen)
    assert read_profile()[0].milestones == ["loop_first_road"]
    assert list_saves().saves == []
