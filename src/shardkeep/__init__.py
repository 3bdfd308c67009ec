"""Shardkeep's public interface, described in docs/api.md. Everything else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from shardkeep.engine.errors import BadFile, BadSetup, Error, IllegalCommand
from shardkeep.engine.release import RELEASE

if TYPE_CHECKING:
    from shardkeep.campaigns import loads, new_bot, new_game
    from shardkeep.engine.core.game import Bot, Game
    from shardkeep.lab.api import record, simulate
else:  # each is imported on first use, since the window starts sooner without them
    _MODULES = {
        **dict.fromkeys(("loads", "new_bot", "new_game"), "campaigns"),
        **dict.fromkeys(("Bot", "Game"), "engine.core.game"),
        **dict.fromkeys(("record", "simulate"), "lab.api"),
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        found = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        return globals().setdefault(name, found)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_MODULES})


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
