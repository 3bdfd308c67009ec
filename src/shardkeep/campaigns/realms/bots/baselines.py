"""The two baseline bots: `idle` stands still, and `random` picks any legal command."""

from shardkeep.campaigns.realms.commands import Tick, UndoTrade
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command

HOLD_TICKS = 20  # ticks for which the random bot keeps to a choice, or it would only tremble


class IdleBot(SeededBot[RealmsGame]):
    """Stands where it is."""

    def decide(self, game: RealmsGame) -> Command:
        return Tick()


class RandomBot(SeededBot[RealmsGame]):
    """Picks a type of command and then one of that type, and holds a tick for a moment.

    It never undoes a trade.
    """

    _held: Command = Tick()
    _left = 0

    def decide(self, game: RealmsGame) -> Command:
        if not self._left:
            choices = [choice for choice in game.choices() if not isinstance(choice, UndoTrade)]
            kind = self.dice.pick(list(dict.fromkeys(map(type, choices))))
            self._held = self.dice.pick([choice for choice in choices if type(choice) is kind])
            self._left = HOLD_TICKS if kind is Tick else 1
        self._left -= 1
        return self._held
