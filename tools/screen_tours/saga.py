"""Saga."""

from itertools import product

import pygame
from driver import SagaDriver
from driver.saga import played_to

import shardkeep
from screen_tours import Shoot
from shardkeep.saga.commands import OpenGate
from shardkeep.saga.events import Fired
from shardkeep.saga.state import HERO, Occasion

OFFERS: tuple[Occasion, ...] = ("prize", "spoils", "tithe", "trade", "replace")


def first_act(driver: SagaDriver, shoot: Shoot) -> None:
    """Shoot the first act as a newcomer sees it, with hints."""
    bot = shardkeep.new_bot("saga", "smart")
    driver.open(played_to("start"), is_kept=True)
    for moment in ("start", "boss"):
        driver.play_until(bot, moment)
        _shoot_offer(driver, shoot, moment)
    driver.click("option:0")
    driver.wait(5, 0.1)
    shoot("saga_first_day")
    driver.key(pygame.K_F1)
    shoot("saga_help")
    driver.key(pygame.K_ESCAPE)
    driver.play_until(bot, "card")
    _shoot_offer(driver, shoot, "card")
    driver.click("aside")
    shoot("saga_card_aside")
    driver.click("aside")
    for control in ("relic:0", "weapon", "boss", "hour"):
        driver.hover(control)
        shoot(f"saga_tip_{control.removesuffix(':0')}")
    for phase in ("dusk", "raid", "night"):
        driver.open(played_to(phase), is_kept=True)
        driver.wait(1, 0.1)
        shoot(f"saga_{phase}")


def later_offers(driver: SagaDriver, shoot: Shoot) -> None:
    for occasion in OFFERS:
        driver.open(played_to(occasion))
        _shoot_offer(driver, shoot, occasion)
    game, bot = played_to("dusk"), shardkeep.new_bot("saga", "smart")
    game.run.hero.might += 100  # to beat every chief at once
    game.step(OpenGate())
    while not game.state.offers:
        game.apply(bot.choose(game))
    driver.open(game)
    _shoot_offer(driver, shoot, "trophy")


def keepers_yard(driver: SagaDriver, shoot: Shoot) -> None:
    """As each of the tithes acts for him."""
    game = played_to(lambda game: game.run.is_finale and game.run.field.enemies())
    driver.open(game)
    driver.play.skip_greeting()
    keeper = game.run.field.enemies()[0]
    for held, targets in product(game.state.tithed, ([HERO], [keeper], [])):
        driver.context.reveal(Fired(held.kind, keeper, targets))
    driver.wait(0.4, 0.1)
    shoot("saga_yard")


def between_runs(driver: SagaDriver, shoot: Shoot) -> None:
    """The ending of a run that `smart` has played, and the lobby after it."""
    driver.open(game := played_to("start"), is_kept=True)
    bot = shardkeep.new_bot("saga", "smart")
    while not game.is_over:
        driver.context.session.apply(game.parse(bot.choose(game)))
    driver.play.host.show_ending(driver.context)
    driver.wait(1.2, 0.3)
    shoot("saga_ending")
    driver.click("lobby")
    driver.wait(0.5, 0.25)
    shoot("saga_lobby")


def _shoot_offer(driver: SagaDriver, shoot: Shoot, occasion: str) -> None:
    driver.await_offer()
    driver.hover("option:0")
    driver.wait(0.3, 0.1)
    shoot(f"saga_offer_{occasion}")
