"""Shardkeep's public interface, described in docs/api.md. Everything else is private."""

from shardkeep.campaigns import loads, new_bot, new_game
from shardkeep.engine.core.game import Bot, Game
from shardkeep.engine.errors import BadFile, BadSetup, Error, IllegalCommand
from shardkeep.engine.release import RELEASE
from shardkeep.lab.api import record, simulate

__version__ = RELEASE
__all__ = [
    "BadFile",
    "BadSetup",
    "Bot",
    "Error",
    "Game",
    "IllegalCommand",
    "loads",
    "new_bot",
    "new_game",
    "record",
    "simulate",
]
