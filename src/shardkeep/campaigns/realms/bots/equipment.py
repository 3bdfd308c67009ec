"""How the smart bot scores gear, to choose what to wear and what to sell."""

from shardkeep.campaigns.realms.commands import Equip
from shardkeep.campaigns.realms.content.schema import Armour, Potion, Weapon
from shardkeep.campaigns.realms.rules import equipment, inventory
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Item

RESISTANCE_POINTS = {"bleeding": 1.5, "element": 1.5, "knockback": 0.25}  # of armour, a level
MOBS_PER_SWING = 1.5  # mobs that a swing catches, against a shot's one
LONG_REACH = 2  # tiles; more is no help against mobs that come to the hero


def score(spec: Armour | Weapon) -> float:
    """Comparable within a slot: points of armour, or damage a second weighted by reach."""
    if isinstance(spec, Armour):
        return spec.armour + RESISTANCE_POINTS.get(spec.resist or "", 0) * spec.resist_level
    crowd = MOBS_PER_SWING if spec.kind == "melee" else 1
    reach = LONG_REACH + min(LONG_REACH, spec.reach_tiles)
    return spec.damage / spec.cooldown_s * crowd * reach


def worn_scores(run: Run) -> dict[str, float]:
    """By slot."""
    scores: dict[str, float] = dict.fromkeys(inventory.SLOTS, 0)
    for slot, kind in equipment.loadout(run).kinds.items():
        scores[slot] = score(run.tables.weapons.get(kind) or run.tables.armour[kind])
    return scores


def change_gear(run: Run) -> Equip | None:
    spares = [(item, spec) for item, spec in _spares(run) if spec.level_req <= run.hero.level]
    worn = worn_scores(run) if spares else {}
    better = (item for item, spec in spares if score(spec) > worn[inventory.slot_of(spec)])
    return next((Equip(item.id) for item in better), None)


def junk(run: Run) -> list[Item]:
    """Gear that beats neither what is worn nor a spare that can be worn as soon."""
    best, useless = worn_scores(run), []
    for item, spec in sorted(_spares(run), key=lambda it: (it[1].level_req, -score(it[1]))):
        if score(spec) > best[slot := inventory.slot_of(spec)]:
            best[slot] = score(spec)
        else:
            useless.append(item)
    return useless


def _spares(run: Run) -> list[tuple[Item, Armour | Weapon]]:
    return [
        (item, spec)
        for item in inventory.carried(run)
        if not isinstance(spec := run.content.items[item.kind], Potion)
        and not inventory.is_worn(run, item)
    ]
