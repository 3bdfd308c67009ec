"""What the parts of any campaign's screen share: the game, and the one way in for commands."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from shardkeep.engine.game import Bot, Game
from shardkeep.engine.messages import Command, Event
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.toolkit.screen import Ui

G = TypeVar("G", bound=Game)

WATCHING = "This game is playing itself. You can only watch."


class GameTable(Generic[G]):
    def __init__(self, ui: Ui, playthrough: Playthrough, bot: Bot | None, kind: type[G]) -> None:
        assert isinstance(playthrough.game, kind)
        self.ui, self.playthrough, self.bot, self.game = ui, playthrough, bot, playthrough.game
        self.listeners: list[Callable[[Sequence[Event]], None]] = []

    def refusal(self, command: Command) -> str | None:
        """Why the player may not do this."""
        return WATCHING if self.bot else self.game.refusal(command)

    def announce(self, happened: Sequence[Event]) -> None:
        for listener in self.listeners:
            listener(happened)
