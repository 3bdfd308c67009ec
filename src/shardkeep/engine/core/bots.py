"""What the built-in bots have in common."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

import msgspec

from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command

G = TypeVar("G", bound=Game)


class SeededBot(ABC, Generic[G]):
    """Decides in typed commands, with dice of its own."""

    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed)

    def choose(self, game: G) -> dict[str, Any]:
        command: dict[str, Any] = msgspec.to_builtins(self.decide(game))
        return command

    @abstractmethod
    def decide(self, game: G) -> Command: ...
