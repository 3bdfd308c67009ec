"""Opens a lobby, and reads which games are being played or saved."""

from shardkeep.storage.saves import list_saves


def enter(driver, campaign):
    driver.ui.go_home()
    driver.wait(0.5, 0.5)
    driver.click(campaign)
    driver.wait(0.5, 0.5)


def playing(driver):
    return driver.ui.screens[0].session.game.setup


def seeds():
    return sorted(save.setup.seed for save in list_saves().saves)
