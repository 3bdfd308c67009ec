import pytest

from shardkeep.ui.menus.options import OptionsScreen


@pytest.fixture
def options(driver):
    driver.ui.open(OptionsScreen(driver.ui))
    driver.wait(0.5, 0.25)
    return driver
