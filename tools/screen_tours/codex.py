"""The Codex, for a player who is some way into each campaign."""

from driver import Driver

import shardkeep
from screen_tours import Shoot
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.codex import spotter
from shardkeep.storage.profile import Profile
from shardkeep.ui.journal.codex.screen import CodexScreen

STEPS = {"loop": 3000, "realms": 30_000, "keeper": 400}


def met_by_a_bot(campaign: str) -> list[str]:
    game, bot = shardkeep.new_game(campaign, seed=4), shardkeep.new_bot(campaign, "smart")
    spot = spotter(game)
    met = [*spot([])]
    for _ in range(STEPS[campaign]):
        if not game.is_over:
            met += spot(game.step(game.parse(bot.choose(game))))
    return met


def pages(driver: Driver, shoot: Shoot) -> None:
    profile = Profile(codex=[it for campaign in CAMPAIGNS for it in met_by_a_bot(campaign)])
    driver.ui.open(screen := CodexScreen(driver.ui, profile))
    driver.wait(0.5, 0.1)
    for campaign in CAMPAIGNS:
        driver.click(f"campaign:{campaign}")
        for section in screen.mark.book.sections:
            driver.click(f"section:{section}")
            driver.wait(0.3)
            shoot(f"codex_{campaign}_{section}")
    driver.click("done")
