"""How the smart bot scores gear, to choose what to wear, what to keep and what to sell."""

from typing import NamedTuple

from shardkeep.campaigns.realms.commands import Equip
from shardkeep.campaigns.realms.content.schema import Armour, Potion, Weapon
from shardkeep.campaigns.realms.rules import equipment, inventory
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Item

RESISTANCE_POINTS = {"bleeding": 1.5, "element": 1.5, "knockback": 0.25}  # of armour, a level
STOPGAP = 0.001  # of its score, for a weapon outside the family that the bot is held to


class Gear(NamedTuple):
    use: str  # a slot of armour or a kind of weapon; only gear of one use is compared
    score: float


class Arms(NamedTuple):
    """The weapon that it fights with, and one to shoot with while it closes in."""

    main: Item
    ranged: Item | None


class GearChooser:
    """Chooses gear. With a `family`, it uses other weapons only until it can hold one."""

    def __init__(self, family: str | None) -> None:
        self._family = family

    def rate(self, run: Run, kind: str) -> Gear:
        """Score gear in points of armour, or in damage a second."""
        spec = run.tables.weapons.get(kind) or run.tables.armour[kind]
        if isinstance(spec, Armour):
            resistance = RESISTANCE_POINTS.get(spec.resist or "", 0) * spec.resist_level
            return Gear(spec.slot, spec.armour + resistance)
        held = equipment.loadout(run, kind, with_potions=False)
        if self._family is None:
            return Gear(spec.kind, held.damage_per_second)
        mult = 1 if held.family == self._family else STOPGAP
        return Gear("weapon", held.damage_per_second * mult)

    def best(self, run: Run) -> dict[str, tuple[float, Item]]:
        """For each use, the best that the hero can put on. What he wears wins a tie."""
        best: dict[str, tuple[float, Item]] = {}
        for item, spec in _gear(run):
            if spec.level_req <= run.hero.level or inventory.is_worn(run, item):
                use, score = self.rate(run, item.kind)
                if use not in best or score > best[use][0]:
                    best[use] = score, item
        return best

    def arms(self, run: Run) -> Arms:
        best = self.best(run)
        weapons = [it for it in best.values() if it[1].kind in run.tables.weapons]
        _, main = max(weapons, key=lambda it: it[0])
        _, ranged = best.get("ranged", (0, main))
        return Arms(main, None if ranged is main else ranged)

    def change_armour(self, run: Run) -> Equip | None:
        pieces = (item for _, item in self.best(run).values() if item.kind in run.tables.armour)
        return next((Equip(it.id) for it in pieces if not inventory.is_worn(run, it)), None)

    def junk(self, run: Run) -> list[Item]:
        """Spare gear that beats neither the best of its use nor a piece that is usable as soon."""
        best, useless = self.best(run), []
        rated = [(spec.level_req, self.rate(run, item.kind), item) for item, spec in _gear(run)]
        for _, (use, score), item in sorted(rated, key=lambda it: (it[0], -it[1].score)):
            if use not in best or score > best[use][0]:
                best[use] = score, item
            elif item is not best[use][1] and not inventory.is_worn(run, item):
                useless.append(item)
        return useless


def _gear(run: Run) -> list[tuple[Item, Armour | Weapon]]:
    """What is worn comes first."""
    items = sorted(inventory.carried(run), key=lambda item: not inventory.is_worn(run, item))
    return [
        (it, spec) for it in items if not isinstance(spec := run.content.items[it.kind], Potion)
    ]
