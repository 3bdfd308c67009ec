"""What Realms' hero owns and has unlocked, as arrays. It changes seldom, so it is kept."""

from typing import NamedTuple, Self

import msgspec
import numpy as np

from shardkeep.campaigns.realms.content.schema import Tables
from shardkeep.campaigns.realms.rules import inventory, portals, shop
from shardkeep.campaigns.realms.rules.stations import in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.lab.envs.arrays import Matrix, Observation, Row
from shardkeep.lab.envs.memo import Memo

ENTRANCES = 3  # R28
UPGRADES = (*inventory.SECTIONS, "pouch")

ITEM_COLUMNS = ("owned", "is_worn", "is_stocked", "price")
STAGE_COLUMNS = ("is_open", "clears", "has_entrance_1", "has_entrance_2")
SECTION_COLUMNS = ("level", "slots", "free_slots")

_encode = msgspec.msgpack.Encoder().encode


class Capacity(NamedTuple):
    """The sizes of the spaces. The least leave room for new content."""

    armour: int = 64
    weapons: int = 64
    potions: int = 24
    pouch: int = 4
    regions: int = 4
    stages: int = 36

    @classmethod
    def needed_by(cls, tables: Tables) -> Self:
        pouch = max(level.slots for level in tables.upgrades["pouch"].levels)
        items = (len(tables.armour), len(tables.weapons), len(tables.potions))
        return cls(*map(max, (*items, pouch, len(tables.regions), len(tables.stages)), cls()))


def item_rows(tables: Tables, capacity: Capacity) -> list[str | None]:
    """The kind in each row. Each section has spare rows, so a new kind moves no other."""
    sections = (
        (tables.armour, capacity.armour),
        (tables.weapons, capacity.weapons),
        (tables.potions, capacity.potions),
    )
    return [kind for kinds, rows in sections for kind in (*kinds, *[None] * (rows - len(kinds)))]


def inventory_key(run: Run) -> object:
    """All that the hero's holdings, and the commands that he may give, depend on.

    A stage has no merchants, so there it does not matter where he stands, or what gold he has.
    """
    hero, state = run.hero, run.state
    owned = (hero.bags, hero.worn, hero.pouch, hero.upgrades, hero.level)
    earned = (state.portals, state.tally.clears, run.scene.region, run.scene.stage)
    return _encode((owned, earned)), None if run.stage else (hero.gold, in_reach(run))


class Holdings:
    def __init__(self, tables: Tables, capacity: Capacity) -> None:
        kinds = item_rows(tables, capacity)
        self.rows = {kind: row for row, kind in enumerate(kinds) if kind}
        self._shape = (len(kinds), len(ITEM_COLUMNS))
        stages = Matrix(capacity.stages, STAGE_COLUMNS)
        self._stages = Memo(lambda run: stages.of([_stage(run, s) for s in tables.stages]), _earned)
        self._sections = Matrix(len(UPGRADES), SECTION_COLUMNS)

    def observe(self, run: Run) -> Observation:
        items, merchant = np.zeros(self._shape, np.float32), shop.merchant_in_reach(run)
        for item in inventory.carried(run):
            items[self.rows[item.kind], 0] += item.count
            if inventory.is_worn(run, item):
                items[self.rows[item.kind], 1] = True
        for kind in shop.stock(run, merchant.kind) if merchant else ():
            items[self.rows[kind], 2:] = True, run.content.items[kind].cost
        return {
            "items": items,
            "sections": self._sections.of([_section(run, name) for name in UPGRADES]),
            "stages": self._stages(run),
        }


def _earned(run: Run) -> object:
    return _encode((run.hero.level, run.state.portals, run.state.tally.clears))


def _section(run: Run, name: str) -> Row:
    hero = run.hero
    slots = next((bag for section, bag in hero.bags.items() if section == name), hero.pouch)
    return hero.upgrades[name], len(slots), slots.count(None)


def _stage(run: Run, name: str) -> Row:
    clears, entrances = run.state.tally.clears.get(name, 0), portals.entrances(run, name)
    return not portals.stage_needs(run, name), clears, 1 in entrances, 2 in entrances
