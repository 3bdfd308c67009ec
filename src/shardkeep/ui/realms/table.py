"""What the parts of Realms' screens share: the game, and the one way in for commands."""

from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.engine.game import Bot
from shardkeep.engine.messages import Command
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.menus.table import GameTable
from shardkeep.ui.toolkit.screen import Ui


class Table(GameTable[RealmsGame]):
    def __init__(self, ui: Ui, playthrough: Playthrough, bot: Bot | None) -> None:
        super().__init__(ui, playthrough, bot, RealmsGame)
        self.run = self.game.run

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
        self.announce(happened)
