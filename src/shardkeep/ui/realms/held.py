"""The weapon in the hero's hand, which is asked for every frame and seldom changes."""

from shardkeep.campaigns.realms.rules import stats
from shardkeep.campaigns.realms.run import Run


class Held:
    def __init__(self, run: Run) -> None:
        self._run, self._item, self._loadout = run, run.hero.worn["weapon"], stats.loadout(run)

    def now(self) -> stats.Loadout:
        """Only what concerns the weapon itself is up to date."""
        if (item := self._run.hero.worn["weapon"]) != self._item:
            self._item, self._loadout = item, stats.loadout(self._run)
        return self._loadout
