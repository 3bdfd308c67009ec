"""The weapon in the hero's hand, which is asked for every frame and seldom changes."""

from shardkeep.campaigns.realms.rules import equipment
from shardkeep.campaigns.realms.run import Run


class HeldWeapon:
    def __init__(self, run: Run) -> None:
        self._run, self._item, self._loadout = run, run.hero.worn["weapon"], equipment.loadout(run)

    def now(self) -> equipment.Loadout:
        """Only what concerns the weapon itself is up to date."""
        if (item := self._run.hero.worn["weapon"]) != self._item:
            self._item, self._loadout = item, equipment.loadout(self._run)
        return self._loadout
