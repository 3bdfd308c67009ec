"""The shared menus: lobbies, the pause menu and its options, the workshop and replays."""

import pygame
from driver import Driver

import shardkeep
from screen_tours import Shoot
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.daily import daily_game, today
from shardkeep.engine.core.game import Game
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.input.verbs import pages
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.toolkit.keypad import LETTERS, NUMBERS, Keypad

STEPS = {
    "saga": 1500,
    "loop": 250,
    "realms": 4000,
    "keeper": 250,
}  # by which each save outruns the last
CHOICES: dict[str, list[dict[str, str]]] = {
    "saga": [{}, {}],
    "loop": [{"world": "winter_siege"}, {"world": "salt_road", "mode": "survival"}, {}],
    "realms": [{}, {}],
    "keeper": [{}, {"mode": "wild"}, {}, {}],
}


def replays(driver: Driver, shoot: Shoot) -> None:
    for campaign in CAMPAIGNS:
        playthrough = Playthrough.begin(game := shardkeep.new_game(campaign, seed=4))
        bot = shardkeep.new_bot(campaign, "smart")
        for _ in range(500 if campaign in ("loop", "keeper") else 3000):
            if not game.is_over:
                playthrough.apply(game.parse(bot.choose(game)))
        playthrough.close()
    driver.click("workshop")
    shoot("workshop")
    driver.key(pygame.K_1)
    shoot("replays")
    for index, campaign in enumerate(reversed(CAMPAIGNS)):
        driver.key(pygame.K_1 + index)
        driver.wait(0.5, 0.1)
        driver.click("replay_track")
        driver.wait(1.5)
        shoot(f"replay_{campaign}")
        driver.key(pygame.K_ESCAPE)


def options(driver: Driver, shoot: Shoot) -> None:
    offer_game(driver.ui, shardkeep.new_game("realms", seed=1))
    driver.wait(0.5, 0.1)
    driver.key(pygame.K_F1)
    shoot("options_help")
    driver.key(pygame.K_ESCAPE)
    driver.button("start")
    shoot("options_pause")
    driver.choose("options", is_on_pad=True)
    driver.steer_to("ui_scale", is_on_pad=True)
    shoot("options")
    driver.choose("language", is_on_pad=True)
    shoot("options_language")
    driver.button("b")
    driver.choose("controls", is_on_pad=True)
    for page in range(len(pages())):
        shoot(f"options_bindings_{page}")
        driver.button("right_shoulder")
    driver.choose("realms.dodge:button:0", is_on_pad=True)
    shoot("options_asking")
    driver.button("start")
    for name, text, keys in (("keypad", "The long road", LETTERS), ("digits", "42", NUMBERS)):
        driver.ui.open(Keypad(driver.ui, text, 40, print, keys))
        driver.wait(0)
        shoot(f"options_{name}")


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
