import json

import pytest
from driver import LoopDriver

import shardkeep
from shardkeep.ui.navigation import offer_game

RING = {"x": 1, "y": 1, "path": ["RIGHT"] * 7 + ["DOWN"] * 4 + ["LEFT"] * 7 + ["UP"] * 4}


@pytest.fixture
def open_window():
    """Opens the game as `shardkeep` does. Opening it again closes the earlier window first."""
    drivers = []

    def close():
        while drivers:
            drivers.pop().app.close()

    def reopen(size=(1280, 720), kind=LoopDriver):
        close()
        drivers.append(kind(size))
        return drivers[-1]

    yield reopen
    close()


@pytest.fixture
def driver(open_window):
    return open_window()


@pytest.fixture
def world_file(tmp_path):
    """Writes a world on a 22-cell ring, whose Castle is at (1, 1)."""

    def write(name="ring", **changes):
        path = tmp_path / f"{name}.json"
        world = {
            "width": 10,
            "height": 7,
            "path": RING,
            "entities": [{"type": "hero_castle", "x": 1, "y": 1}],
            "goal-condition": {"goal": "cycles", "quantity": 100},
        }
        path.write_text(json.dumps(world | changes))
        return path

    return write


@pytest.fixture
def start(driver, world_file):
    """Starts a game on the ring, after `arrange` has set the scene, and returns its `Run`."""

    def begin(arrange=lambda run: None, mode=None, **changes):
        game = shardkeep.new_game("loop", seed=1, world=world_file(**changes), mode=mode)
        arrange(game.run)
        offer_game(driver.ui, game)
        driver.wait(0.02)
        return game.run

    return begin
