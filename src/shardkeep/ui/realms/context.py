"""What the parts of Realms' screens share: the game, and the one way in for commands."""

from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.engine.core.messages import Command
from shardkeep.playthrough.session import Session
from shardkeep.ui.play.context import PlayContext
from shardkeep.ui.toolkit.screen import Ui


class RealmsContext(PlayContext[RealmsGame]):
    def __init__(self, ui: Ui, session: Session) -> None:
        super().__init__(ui, session, RealmsGame)
        self.run = self.game.run

    @property
    def is_stopped(self) -> bool:
        """Whether no tick may be played."""
        return self.game.is_over

    def bots_command(self) -> Command | None:
        """The next command, unless it is the player's to give."""
        return self.session.bots_command() if self.bot else None
