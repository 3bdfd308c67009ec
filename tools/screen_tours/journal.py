"""The Journal: the achievements and their banner, the history and the Codex."""

from functools import partial

from driver import Driver

import shardkeep
from screen_tours import Shoot
from shardkeep.campaigns import CAMPAIGNS, codex_of
from shardkeep.campaigns.daily import daily_game, today
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.storage.profile import Profile, read_profile
from shardkeep.storage.saves import list_saves
from shardkeep.ui.journal.achievements import AchievementsScreen
from shardkeep.ui.journal.codex.screen import CodexScreen
from shardkeep.ui.journal.history import HistoryScreen
from shardkeep.ui.navigation import offer_game

STEPS = {"saga": 20_000, "loop": 3000, "realms": 30_000, "keeper": 400}


def _play(game, bot: str, most_steps: int) -> None:
    playthrough, player = Playthrough.begin(game), shardkeep.new_bot(game.setup.campaign, bot)
    for _ in range(most_steps):
        if not game.is_over:
            playthrough.apply(game.parse(player.choose(game)))
    playthrough.close()


def unlock_banner(driver: Driver, shoot: Shoot) -> None:
    """Shoot the banner. It needs a profile without achievements, so it comes first."""
    game, bot = shardkeep.new_game("loop", 7), shardkeep.new_bot("loop", "smart")
    offer_game(driver.ui, game)
    playthrough = driver.screen.session
    while not playthrough.profile.achievements:
        playthrough.apply(game.parse(bot.choose(game)))
    driver.wait(1)
    shoot("unlock_banner")
    driver.ui.go_home()


def journal(driver: Driver, shoot: Shoot) -> None:
    _play(shardkeep.new_game("keeper", 31_415, mode="wild"), "smart", 300)
    abandon(list_saves().saves[0].path)
    _play(shardkeep.new_game("loop", 602_214, world="bloodfen"), "idle", 20_000)
    _play(shardkeep.new_game("loop", 7), "smart", 20_000)
    _play(shardkeep.new_game("realms", 4), "smart", 3000)
    _play(daily_game("keeper", today()), "smart", 500)
    _play(shardkeep.new_game("saga", 5), "smart", 50_000)
    profile, _ = read_profile()
    driver.ui.open(AchievementsScreen(driver.ui, profile))
    driver.wait(0.5, 0.1)
    shoot("achievements")
    for group in ("loop", "realms", "keeper", "career"):
        driver.click(f"tab:{group}")
        shoot(f"achievements_{group}")
    driver.click("done")
    driver.ui.open(HistoryScreen(driver.ui, profile, partial(offer_game, driver.ui)))
    driver.wait(0.5, 0.1)
    shoot("history")
    driver.click("done")


def met_by_a_bot(campaign: str) -> list[str]:
    game, bot = shardkeep.new_game(campaign, seed=4), shardkeep.new_bot(campaign, "smart")
    spot = codex_of(game).spot
    met = [*spot([])]
    for _ in range(STEPS[campaign]):
        if not game.is_over:
            met += spot(game.step(game.parse(bot.choose(game))))
    return met


def codex(driver: Driver, shoot: Shoot) -> None:
    profile = Profile(codex=[it for campaign in CAMPAIGNS for it in met_by_a_bot(campaign)])
    driver.ui.open(screen := CodexScreen(driver.ui, profile))
    driver.wait(0.5, 0.1)
    for campaign in CAMPAIGNS:
        driver.click(f"campaign:{campaign}")
        for section in screen.mark.source.sections:
            driver.click(f"section:{section}")
            driver.wait(0.3)
            shoot(f"codex_{campaign}_{section}")
    driver.click("done")
