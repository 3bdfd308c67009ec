"""Each campaign's lobby with games under way, and the Journal."""

import pygame
from driver import Driver

import shardkeep
from screen_tours import Shoot
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.daily import daily_game, today
from shardkeep.engine.core.game import Game
from shardkeep.playthrough.playthrough import Playthrough

STEPS = {"loop": 250, "realms": 4000, "keeper": 250}  # by which each save outruns the last
CHOICES: dict[str, list[dict[str, str]]] = {
    "loop": [{"world": "winter_siege"}, {"world": "salt_road", "mode": "survival"}, {}],
    "realms": [{}, {}],
    "keeper": [{}, {"mode": "wild"}, {}, {}],
}


def lobbies(driver: Driver, shoot: Shoot) -> None:
    for campaign in CAMPAIGNS:
        games = [daily_game(campaign, today())]
        for seed, choice in enumerate(CHOICES[campaign], 1):
            world, mode = choice.get("world"), choice.get("mode")
            games.append(shardkeep.new_game(campaign, seed, world=world, mode=mode))
        for rank, game in enumerate(games, 1):
            _save_after(game, rank * STEPS[campaign])
    for campaign in CAMPAIGNS:
        _visit(driver, campaign)
        shoot(f"lobby_{campaign}_saves")
        driver.key(pygame.K_n)
        shoot(f"lobby_{campaign}_new")
    driver.key(pygame.K_s)
    driver.click("delete:1")
    shoot("lobby_delete")
    _visit(driver, "journal")
    shoot("journal")


def _save_after(game: Game, steps: int) -> None:
    bot = shardkeep.new_bot(game.setup.campaign, "smart")
    for _ in range(steps):
        if not game.is_over:
            game.apply(bot.choose(game))
    Playthrough.begin(game).close()


def _visit(driver: Driver, name: str) -> None:
    driver.ui.go_home()
    driver.wait(0.5, 0.5)
    driver.click(name)
    driver.hover((-1, -1))
