"""Adds up the hero's wounds by their source, to explain a defeat."""

from collections import Counter

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.narration import shown
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.engine.messages import Event


class Toll:
    def __init__(self) -> None:
        self._lost: Counter[str] = Counter()
        self._masked: set[str] = set()
        self._is_whole = False  # a save does not hold the battle's earlier wounds

    def note(self, event: Event) -> list[str]:
        """At a defeat, returns the sentence that sums it up."""
        match event:
            case events.BattleStarted():
                self._lost, self._masked, self._is_whole = Counter(), set(), True
            case events.Damaged(target, _, cause, amount) if target == HERO:
                self._lost[cause] += amount or 0
                self._masked |= {cause} if amount is None else set()
            case events.BattleEnded("defeat"):
                parts = (
                    f"{shown(None if cause in self._masked else amount)} to {cause}"
                    for cause, amount in self._lost.most_common()
                )
                return [
                    f"HP lost{'' if self._is_whole else ' since resuming'}: {', '.join(parts)}."
                ]
        return []
