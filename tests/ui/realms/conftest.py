import pytest
from driver import RealmsDriver

from shardkeep.ui.navigation import offer_game


@pytest.fixture
def watch(open_window):
    """Opens an `Arena` in the window, already under way."""

    def begin(arena, size=(1280, 720)):
        driver = open_window(size, RealmsDriver)
        offer_game(driver.ui, arena.game)
        driver.play.is_waiting = False
        driver.wait(0.6, 0.1)
        return driver

    return begin
