import pytest
from driver import EditorDriver

from shardkeep.ui.art.sprites import Sprites
from tests.ui.loop.editor.steps import RING, enter

SPRITES = Sprites()


@pytest.fixture(autouse=True)
def _shade_each_sprite_once(monkeypatch):
    monkeypatch.setattr("shardkeep.ui.app.Sprites", lambda disk: SPRITES)


@pytest.fixture
def driver(open_window):
    """A driver in the editor, on a new world."""
    return enter(open_window(kind=EditorDriver))


@pytest.fixture
def ring(driver):
    """The same, with a road of 20 cells whose Castle is at (2, 2)."""
    driver.stroke(*RING)
    return driver
