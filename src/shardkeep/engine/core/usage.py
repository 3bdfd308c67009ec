"""Counts how often a game meets and uses the entries of its content, for the balance report."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal, NamedTuple

from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Event


class Use(NamedTuple):
    verb: Literal["met", "used"]
    table: str
    kind: str | None  # `None` counts for nothing
    times: int = 1  # below zero for what is undone


class Usage(ABC):
    """Follows one game from its start. It changes no state and no dice."""

    usable: ClassVar[Sequence[str]]  # the tables whose entries can be used as well as met
    meaning: ClassVar[str]  # what counts as met, and as used

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def at_start(self) -> Iterable[Use]:
        """What the game begins with."""

    @abstractmethod
    def during(self, events: Sequence[Event]) -> Iterable[Use]:
        """Called after each command, with its events."""
