"""The bot's human limits: it takes time to notice an attack, and now and then misses one."""

from math import inf

from shardkeep.campaigns.realms.specs import ticks
from shardkeep.engine.core.dice import Dice

CYCLE = 997  # ticks; a prime, so that no mob's rhythm falls in with it


class Attention:
    """Its lapses are drawn in advance, so what it notices does not depend on how often it looks."""

    def __init__(self, dice: Dice, reaction_s: float, lapse_percent: float) -> None:
        self._reaction = ticks(reaction_s)
        self._lapses = [dice.chance(lapse_percent) for _ in range(CYCLE)]

    def notices_at(self, since: int) -> float:
        """For an attack that was first shown at this tick."""
        return inf if self._lapses[since % CYCLE] else since + self._reaction
