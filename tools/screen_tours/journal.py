"""The achievements, the banner of a new one, and the history."""

from functools import partial

from driver import Driver

import shardkeep
from screen_tours import Shoot
from shardkeep.campaigns.daily import daily_game, today
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.storage.profile import read_profile
from shardkeep.storage.saves import list_saves
from shardkeep.ui.journal.achievements import AchievementsScreen
from shardkeep.ui.journal.history import HistoryScreen
from shardkeep.ui.navigation import offer_game


def _play(game, bot: str, most_steps: int) -> None:
    playthrough, player = Playthrough.begin(game), shardkeep.new_bot(game.setup.campaign, bot)
    for _ in range(most_steps):
        if not game.is_over:
            playthrough.apply(game.parse(player.choose(game)))
    playthrough.close()


def fanfare(driver: Driver, shoot: Shoot) -> None:
    """It needs a profile without achievements, so it comes first."""
    game, bot = shardkeep.new_game("loop", 7), shardkeep.new_bot("loop", "smart")
    offer_game(driver.ui, game)
    playthrough = driver.screen.session
    while not playthrough.profile.achievements:
        playthrough.apply(game.parse(bot.choose(game)))
    driver.wait(1)
    shoot("fanfare")
    driver.ui.go_home()


def journal(driver: Driver, shoot: Shoot) -> None:
    _play(shardkeep.new_game("keeper", 31_415, mode="wild"), "smart", 300)
    abandon(list_saves().saves[0].path)
    _play(shardkeep.new_game("loop", 602_214, world="bloodfen"), "idle", 20_000)
    _play(shardkeep.new_game("loop", 7), "smart", 20_000)
    _play(shardkeep.new_game("realms", 4), "smart", 3000)
    _play(daily_game("keeper", today()), "smart", 500)
    profile, _ = read_profile()
    driver.ui.open(AchievementsScreen(driver.ui, profile))
    driver.wait(0.5, 0.1)
    shoot("achievements")
    for group in ("realms", "keeper", "career"):
        driver.click(f"tab:{group}")
        shoot(f"achievements_{group}")
    driver.click("done")
    driver.ui.open(HistoryScreen(driver.ui, profile, partial(offer_game, driver.ui)))
    driver.wait(0.5, 0.1)
    shoot("history")
    driver.click("done")
