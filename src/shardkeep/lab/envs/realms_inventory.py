"""What Realms' hero owns and has unlocked, as arrays. It changes seldom, so it is kept."""

import msgspec
import numpy as np
from gymnasium import spaces

from shardkeep.campaigns.realms.content.schema import Tables
from shardkeep.campaigns.realms.rules import inventory, portals, shop
from shardkeep.campaigns.realms.rules.stations import in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.lab.envs.arrays import Array, Row, Table
from shardkeep.lab.envs.memo import Memo
from shardkeep.lab.envs.realms_space import UPGRADES, SpaceSizes, item_rows

_encode = msgspec.msgpack.Encoder().encode


def inventory_key(run: Run) -> object:
    """All that the hero's holdings, and the commands that he may give, depend on.

    A stage has no merchants, so there it does not matter where he stands, or what gold he has.
    """
    hero, state = run.hero, run.state
    belongings = _encode((
        hero.bags, hero.worn, hero.pouch, hero.upgrades, hero.level,
        state.portals, state.tally.clears, run.scene.region, run.scene.stage,
    ))  # fmt: skip
    return belongings if run.stage else (belongings, hero.gold, in_reach(run))


class Holdings:
    def __init__(self, tables: Tables, sizes: SpaceSizes, boxes: dict[str, spaces.Box]) -> None:
        self.rows = {kind: row for row, kind in enumerate(item_rows(tables, sizes)) if kind}
        self._most, stages = boxes["items"].high, Table(boxes["stages"])
        self._stages = Memo(lambda run: stages.of([_stage(run, s) for s in tables.stages]), _earned)
        self._sections = Table(boxes["sections"])

    def observe(self, run: Run) -> tuple[Array, Array, Array]:
        """The items, the sections and the stages."""
        items, merchant = np.zeros_like(self._most), shop.merchant_in_reach(run)
        for item in inventory.carried(run):
            items[self.rows[item.kind], 0] += item.count
            if inventory.is_worn(run, item):
                items[self.rows[item.kind], 1] = True
        for kind in shop.stock(run, merchant.kind) if merchant else ():
            items[self.rows[kind], 2:] = True, run.content.items[kind].cost
        sections = self._sections.of([_section(run, name) for name in UPGRADES])
        return np.minimum(items, self._most), sections, self._stages.get(run)


def _earned(run: Run) -> object:
    return _encode((run.hero.level, run.state.portals, run.state.tally.clears))


def _section(run: Run, name: str) -> Row:
    hero = run.hero
    slots = next((bag for section, bag in hero.bags.items() if section == name), hero.pouch)
    return hero.upgrades[name], len(slots), slots.count(None)


def _stage(run: Run, name: str) -> Row:
    clears, entrances = run.state.tally.clears.get(name, 0), portals.entrances(run, name)
    return not portals.stage_needs(run, name), clears, 1 in entrances, 2 in entrances
