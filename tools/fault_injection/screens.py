"""Opens the real window on whatever the home holds, and looks at the screens that show it."""

from contextlib import closing
from functools import partial

from driver import Driver

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.core.game import Game
from shardkeep.storage.profile import read_profile
from shardkeep.ui.campaign_ui import find_campaign_ui
from shardkeep.ui.journal.screen import JournalScreen
from shardkeep.ui.navigation import begin_game, offer_game

SIZE = (640, 360)  # small, as only exceptions are looked for


def view_menus() -> None:
    with closing((driver := Driver(SIZE)).app):
        for campaign in CAMPAIGNS:
            driver.ui.open(find_campaign_ui(campaign).lobby(driver.ui))
            driver.wait(0)
        for entry in JournalScreen(
            driver.ui, read_profile()[0], partial(offer_game, driver.ui)
        ).entries():
            driver.ui.open(entry.screen())
            driver.wait(0)


def view_game(game: Game) -> None:
    with closing((driver := Driver(SIZE)).app):
        begin_game(driver.ui, game)
        driver.wait(1, 0.1)
