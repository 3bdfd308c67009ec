"""A ten-cell world, and games and saves on it."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import shardkeep
from shardkeep.engine.formats.save import Summary
from shardkeep.storage.profile import FinishedRun
from shardkeep.storage.saves import Slot

STEPS = ["RIGHT"] * 3 + ["DOWN"] * 2 + ["LEFT"] * 3 + ["UP"] * 2
WORLD = {
    "width": 4,
    "height": 3,
    "goal-condition": {"goal": "cycles", "quantity": 3},
    "entities": [{"type": "hero_castle", "x": 0, "y": 0}, {"type": "zombie_pit", "x": 1, "y": 1}],
    "path": {"type": "path_tile", "x": 0, "y": 0, "path": STEPS},
}


def write_world(path, **changes):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(WORLD | changes), encoding="utf-8")
    return path


def tiny_game(seed=0, mods=()):
    """A new game whose world file is already gone."""
    with TemporaryDirectory() as folder:
        world = write_world(Path(folder, "tiny.json"))
        return shardkeep.new_game("loop", seed, world=world, mods=mods)


def save(*games):
    """Write the games in turn to one new slot, and return its path."""
    slot = Slot.fresh(games[0].setup)
    for game in games:
        slot.write(game.dumps())
    slot.release()
    return slot.path


def load(path):
    """The saved game, and the notes on any damage."""
    slot = Slot(path)
    try:
        return slot.load()
    finally:
        slot.release()


def finished_run(label, *, mods=()):
    summary = Summary("won", {"label": label})
    return FinishedRun("loop", "tiny", "standard", 0, list(mods), summary, "2030-01-01T00:00:00")
