"""What the parts of a playing screen share: the session, and the one way in for commands."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Event
from shardkeep.playthrough.session import Session
from shardkeep.ui.toolkit.screen import Ui

G = TypeVar("G", bound=Game)


class PlayContext(Generic[G]):
    def __init__(self, ui: Ui, session: Session, kind: type[G]) -> None:
        assert isinstance(session.game, kind)
        self.ui, self.session, self.bot, self.game = ui, session, session.bot, session.game
        self.listeners: list[Callable[[Sequence[Event]], None]] = []

    def refusal(self, command: Command) -> str | None:
        """Why the player may not do this."""
        return self.session.refusal(command)

    def attempt(self, command: Command) -> bool:
        """Carry out the player's command, or tell them why not. Returns whether it was done."""
        if reason := self.refusal(command):
            self.ui.refuse(reason)
            return False
        self.ui.toast = None
        self.apply(command)
        return True

    def apply(self, command: Command) -> None:
        self.announce(self.session.apply(command))

    def announce(self, happened: Sequence[Event]) -> None:
        for listener in self.listeners:
            listener(happened)
