"""Keeper."""

from collections.abc import Callable

import pygame
from driver import KeeperDriver

import shardkeep
from screen_tours import Shoot
from shardkeep.campaigns.keeper.commands import Attack, Fight
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.minigames.catalogue import PUZZLES
from shardkeep.campaigns.keeper.state import State
from shardkeep.ui.navigation import offer_game


def climb(driver: KeeperDriver, game: KeeperGame, until: Callable[[State], object]) -> None:
    """Let the bot play on unseen, then take its game up in the window."""
    driver.ui.go_home()
    bot = shardkeep.new_bot("keeper", "smart")
    while not until(game.state):
        game.apply(bot.choose(game))
    offer_game(driver.ui, shardkeep.loads(game.dumps()))
    driver.wait(0.1)
    driver.hover((-1, -1))
    driver.wait(0.7, 0.1)


def keeper_start(driver: KeeperDriver, shoot: Shoot) -> None:
    driver.click("keeper")
    shoot("keeper_lobby")
    climb(driver, shardkeep.new_game("keeper", seed=1), lambda state: True)
    shoot("keeper_home_new")
    driver.click("buy:bandage_roll")
    shoot("keeper_undo")
    driver.click("undo")
    driver.click("tab:tokens")
    shoot("keeper_locked")
    driver.click("fight")
    driver.wait(1.5)
    shoot("keeper_first_battle")
    while driver.play.context.state.battle:
        driver.perform(driver.play.context.game.choices()[0])
    driver.click("tab:practice")
    shoot("keeper_practice")
    for timing in ("timed", "untimed"):
        for name in PUZZLES:
            driver.click(f"practise:{name}")
            driver.wait(0.5, 0.1)
            if name == "shape":
                shoot(f"keeper_explained_{timing}")
            driver.click("start")
            if driver.screen.attempt.countdown:
                shoot(f"keeper_{name}_countdown")
                driver.wait_until(lambda: not driver.screen.attempt.countdown)
            driver.wait(0.5, 0.1)
            shoot(f"keeper_{name}_{timing}")
            if timing == "untimed" and name in ("shape", "bar", "numbers"):
                driver.answer("space")
                driver.answer("4")
                driver.wait(1.2, 0.1)
                shoot(f"keeper_{name}_answered")
            driver.wait(6, 0.1)
            driver.click("done")
        driver.click("timed_minigames")
    _by_gamepad(driver, shoot)


def _by_gamepad(driver: KeeperDriver, shoot: Shoot) -> None:
    driver.choose("practise:count", is_on_pad=True)
    shoot("keeper_pad_count_explained")
    driver.button("a")
    shoot("keeper_pad_count")
    driver.send(pygame.WINDOWFOCUSLOST)
    shoot("keeper_pad_count_frozen")
    for button in ("b", "right_shoulder", "right_shoulder", "down", "down", "down", "down"):
        driver.button(button)
    shoot("keeper_pad_shop")
    driver.button("right_trigger")
    driver.wait(3, 0.1)
    driver.button("right")
    shoot("keeper_pad_battle")
    driver.button("left_trigger")
    shoot("keeper_pad_inspect")
    driver.button("start")
    driver.choose("help", is_on_pad=True)
    shoot("keeper_pad_help")


def keeper_climb(driver: KeeperDriver, shoot: Shoot) -> None:
    game, driver.ui.settings.hints = shardkeep.new_game("keeper", seed=3, mode="wild"), False
    climb(driver, game, lambda state: state.next_boss and not state.battle)
    shoot("keeper_before_a_boss")
    driver.click("fight")
    driver.wait(0.9)
    shoot("keeper_entrance")
    driver.wait(2)
    shoot("keeper_speech")
    driver.settle()
    driver.wait(0.5)
    shoot("keeper_boss")
    _defend(driver, shoot)
    climb(driver, game, lambda s: s.stage > 12 and s.location == "cherry_blossoms" and not s.battle)
    driver.perform(Fight())
    for place in (0, -1):
        driver.perform(Attack(driver.play.context.view.foes[place].id))
    driver.hover((-1, -1))
    driver.wait(1.2)
    driver.key(pygame.K_a)
    driver.wait(0.3)
    shoot("keeper_battle")
    driver.settle()
    if driver.sees("foe:1"):
        driver.hover("foe:1")
    shoot("keeper_inspect")
    climb(driver, game, lambda state: state.battle and len(state.battle.enemies) > 5)
    shoot("keeper_crowd")
    climb(driver, game, lambda s: s.shards and not s.battle and s.report.end == "defeat")
    for tab in ("shop", "tokens", "inventory", "keeper"):
        driver.click(f"tab:{tab}")
        driver.hover((-1, -1))
        shoot(f"keeper_tab_{tab}")
    for act in (1, 2, 3):
        climb(driver, game, lambda state, act=act: state.battle and state.battle.act == act)
        shoot(f"keeper_stage_{act}")
    _first_shard(driver, shoot)


def _defend(driver: KeeperDriver, shoot: Shoot) -> None:
    while not driver.sees("start"):
        driver.perform(driver.play.context.game.choices()[0])
    driver.wait(1, 0.1)
    shoot("keeper_defence")
    driver.click("start")
    driver.wait_until(lambda: driver.screen.duel.ended_at)
    driver.wait(0.1)
    shoot("keeper_defence_failed")


def _first_shard(driver: KeeperDriver, shoot: Shoot) -> None:
    _win(driver, lambda game: game.state.shards)
    driver.wait_until(lambda: driver.sees("take_shard"))
    driver.wait(1, 0.1)
    shoot("keeper_shard")
    driver.click("take_shard")
    driver.hover((-1, -1))
    shoot("keeper_spoils")
    driver.click("tab:tokens")
    shoot("keeper_token_shop")
    driver.hover(next(name for name in driver.ui.controls.names() if name.startswith("buy:")))
    shoot("keeper_token_shop_tip")


def _win(driver: KeeperDriver, prize: Callable[[KeeperGame], object]) -> None:
    """Take a game up at the blow that wins the prize, and strike it."""
    game, bot = shardkeep.new_game("keeper", seed=3), shardkeep.new_bot("keeper", "smart")
    while not prize(game):
        before, last = game.dumps(), bot.choose(game)
        game.apply(last)
    climb(driver, shardkeep.loads(before), lambda state: True)
    driver.play.context.apply(game.parse(last))


def keeper_ending(driver: KeeperDriver, shoot: Shoot) -> None:
    _win(driver, lambda game: game.outcome)
    driver.wait_until(lambda: driver.play.context.director.speech)
    driver.wait(4, 0.1)
    shoot("keeper_last_words")
    driver.wait_until(lambda: not driver.play.context.director.speech)
    driver.wait(1.1)
    shoot("keeper_downfall")
    driver.wait_until(lambda: driver.screen is not driver.play)
    driver.wait(4.3, 0.1)
    shoot("keeper_last_door")
    driver.wait_until(lambda: driver.sees("play_on"))
    shoot("keeper_ending")
    driver.click("play_on")
    driver.click("log")
    shoot("keeper_log")
