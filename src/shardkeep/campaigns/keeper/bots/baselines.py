"""The idle and random bots, against which the smart one is measured."""

from shardkeep.campaigns.keeper.commands import Flee, UndoTrade
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command

AVOIDED = (Flee(), UndoTrade())


class IdleBot(SeededBot[KeeperGame]):
    """Never shops, heals or defends: it fights, and attacks the leftmost enemy."""

    def decide(self, game: KeeperGame) -> Command:
        return game.choices()[0]


class RandomBot(SeededBot[KeeperGame]):
    """Picks any legal command, but neither flees nor undoes a trade, which only lose ground."""

    def decide(self, game: KeeperGame) -> Command:
        return self.dice.pick([choice for choice in game.choices() if choice not in AVOIDED])
