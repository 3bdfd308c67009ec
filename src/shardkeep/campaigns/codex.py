"""Finds a game's `Codex`, loading its campaign's on first use."""

from importlib import import_module

from shardkeep.campaigns import package_of
from shardkeep.engine.core.codex import Codex, Spotter
from shardkeep.engine.core.game import Game


def codex_of(game: Game) -> Codex:
    found: type[Codex] = import_module(f"{package_of(game.setup.campaign)}.codex").CODEX
    return found(game)


def spotter(game: Game) -> Spotter:
    """Call it with no events when play begins, and then with those of every command."""
    return codex_of(game).spot
