"""The workshop, and a replay of each campaign."""

import pygame
from driver import Driver

import shardkeep
from screen_tours import Shoot
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.playthrough.playthrough import Playthrough


def replays(driver: Driver, shoot: Shoot) -> None:
    for campaign in CAMPAIGNS:
        playthrough = Playthrough.begin(game := shardkeep.new_game(campaign, seed=4))
        bot = shardkeep.new_bot(campaign, "smart")
        for _ in range(3000 if campaign == "realms" else 500):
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
