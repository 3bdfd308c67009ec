"""Opens a lobby, and reads which games are being played or saved."""

from shardkeep.campaigns import SAGA
from shardkeep.storage.saves import list_saves
from shardkeep.ui.navigation import open_lobby


def enter(driver, campaign):
    driver.ui.go_home()
    driver.wait(0.5, 0.5)
    if campaign == SAGA:  # a newcomer's click on its card would start a run
        open_lobby(driver.ui, campaign)
    else:
        driver.click(campaign)
    driver.wait(0.5, 0.5)


def playing(driver):
    return driver.ui.screens[0].session.game.setup


def seeds():
    return sorted(save.setup.seed for save in list_saves().saves)
