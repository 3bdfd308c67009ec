"""What the parts of Realms' screens share: the game, and the one way in for commands."""

from collections.abc import Callable, Sequence

from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.engine.game import Bot
from shardkeep.engine.messages import Command, Event
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.menus.game_screen import WATCHING
from shardkeep.ui.toolkit.screen import Ui


class Table:
    def __init__(self, ui: Ui, playthrough: Playthrough, bot: Bot | None) -> None:
        assert isinstance(playthrough.game, RealmsGame)
        self.ui, self.playthrough, self.bot, self.game = ui, playthrough, bot, playthrough.game
        self.run = self.game.run
        self.listeners: list[Callable[[Sequence[Event]], None]] = []

    def refusal(self, command: Command) -> str | None:
        """Why the player may not do this."""
        return WATCHING if self.bot else self.game.refusal(command)

    def attempt(self, command: Command) -> bool:
        """Carry out the player's command, or tell them why not. Returns whether it was done."""
        if reason := self.refusal(command):
            self.ui.refuse(reason)
        else:
            self.ui.toast = None
            self.apply(command)
        return not reason

    def apply(self, command: Command) -> None:
        happened = self.playthrough.apply(command)
        for listener in self.listeners:
            listener(happened)
