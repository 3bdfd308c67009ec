"""What a player sees of Realms, as arrays."""

from math import atan2, degrees

import msgspec
import numpy as np
from gymnasium import spaces

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.content.schema import Tables
from shardkeep.campaigns.realms.objective import Objective, objective
from shardkeep.campaigns.realms.rules import (
    equipment,
    hero_attacks,
    inventory,
    portals,
    pouch,
    shop,
    waking,
)
from shardkeep.campaigns.realms.rules.equipment import Loadout
from shardkeep.campaigns.realms.rules.stations import in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, Point, unit
from shardkeep.campaigns.realms.state import Flask, Mob, Scene
from shardkeep.lab.envs import realms_space
from shardkeep.lab.envs.arrays import (
    Array,
    ArrayMaker,
    ArraySetMaker,
    Observation,
    Row,
    codes,
    packer,
)
from shardkeep.lab.envs.memo import Memo
from shardkeep.lab.envs.realms_space import UPGRADES, SpaceSizes, item_rows
from shardkeep.lab.envs.realms_surroundings import Surroundings

ARROW_STEP = 10  # degrees; the arrow on the screen is no finer
KEPT = ("items", "sections", "stages", "tiles")  # copied from arrays that seldom change

_encode = msgspec.msgpack.Encoder().encode


class Observer:
    def __init__(self, content: Content, sizes: SpaceSizes, has_specials: bool) -> None:
        self.boxes = boxes = realms_space.boxes(content, sizes, has_specials)
        self._has_specials = has_specials
        self._changing = ArraySetMaker({name: boxes[name] for name in boxes if name not in KEPT})
        self._packers = {name: packer(space) for name, space in boxes.items()}
        tables = content.tables
        holdings = Holdings(tables, sizes, boxes)
        self._items = {None: 0.0} | {kind: row + 1.0 for kind, row in holdings.rows.items()}
        self._regions, self._stages = codes(tables.regions), codes(tables.stages)
        self._families = codes(tables.families)
        self._effects = {kind: row for row, kind in enumerate(realms_space.effects(tables))}
        self._surroundings = Surroundings(tables, self._items, boxes)
        self._inventory = Memo(holdings.observe, inventory_key)
        self._combat_stats = Memo(_combat_stats, lambda held: held)
        self._mobs_left = Memo(_mobs_left, lambda scene: (scene.room, scene.mobs[:]))
        self._hub_objective = Memo(objective, inventory_key)

    def observe(self, run: Run) -> Observation:
        around, pack = self._surroundings, self._packers
        mobs, held = view.mobs_in_view(run), equipment.loadout(run)
        packed = around.pack(run, mobs)
        packed["hero"] = pack["hero"](*self._hero(run, held))
        packed["objective"] = pack["objective"](*self._objective(run, mobs))
        packed["pouch"] = b"".join([self._flask(run, flask) for flask in run.hero.pouch])
        if run.hero.afflictions or run.hero.buffs:
            packed["statuses"] = self._statuses(run)
        if self._has_specials:
            packed["weapon"] = pack["weapon"](*self._weapon(run, held))
        seen, (items, sections, stages) = self._changing.of(packed), self._inventory.get(run)
        seen["items"], seen["sections"] = items.copy(), sections.copy()
        seen["stages"], seen["tiles"] = stages.copy(), around.tiles(run)
        return seen

    def _weapon(self, run: Run, held: Loadout) -> Row:
        hero, now = run.hero, run.state.tick
        charge = hero.charge.share(now) if hero.charge else 0
        family = self._families[held.family]
        return (
            family,
            hero.chain and hero_attacks.place_in_chain(run),
            charge,
            max(0, hero.special_ready - now),
        )

    def _hero(self, run: Run, held: Loadout) -> Row:
        hero, scene, now = run.hero, run.scene, run.state.tick
        return (
            hero.x,
            hero.y,
            hero.x % 1,
            hero.y % 1,
            *DIRECTIONS[hero.aim],
            hero.health,
            run.max_health,
            hero.level,
            hero.xp,
            hero.gold,
            max(0, hero.attack_ready - now),
            max(0, hero.dodge_ready - now),
            hero.dodge is not None,
            *self._combat_stats.get(held),
            self._regions[scene.region],
            self._stages[scene.stage],
            scene.is_sealed,
            scene.is_cleared,
        )

    def _objective(self, run: Run, mobs: list[Mob]) -> Row:
        """The objective as the screen shows it, since its target may be a mob out of view."""
        if not run.stage:
            goal = self._hub_objective.get(run)
            return *_arrow(run, goal), 0, self._stages[goal.stage]
        left = self._mobs_left.get(run.scene)
        for mob in mobs:
            if mob.mode not in waking.UNAWARE:  # a fight hides the arrow
                return 0, 0, left, 0
        return *_arrow(run, objective(run)), left, 0

    def _flask(self, run: Run, flask: Flask | None) -> bytes:
        pack = self._packers["pouch"]
        if flask is None:
            return pack(0, 0, 0)
        return pack(self._items[flask.kind], flask.count, pouch.locked_for(run, flask.kind))

    def _statuses(self, run: Run) -> bytes:
        hero, now, effects = run.hero, run.state.tick, self._effects
        pack = self._packers["statuses"]
        rows = [pack(0.0, 0.0)] * len(effects)
        for debuff, affliction in hero.afflictions.items():
            rows[effects[debuff]] = pack(affliction.level, affliction.ends - now)
        for kind, buff in hero.buffs.items():
            rows[effects[kind]] = pack(run.tables.potions[buff.potion].level, buff.ends - now)
        return b"".join(rows)


def _combat_stats(it: Loadout) -> Row:
    attack = (it.damage, it.cooldown, it.weapon.reach_tiles, it.weapon.kind == "ranged")
    return it.armour, *attack, *it.resistances.values()


def _mobs_left(scene: Scene) -> int:
    return sum(mob.room == scene.room for mob in scene.mobs)


def _arrow(run: Run, goal: Objective) -> Point:
    if (way := view.way_to(run, goal)) is None:
        return 0, 0
    return unit(round(degrees(atan2(way[1], way[0])) / ARROW_STEP) * ARROW_STEP)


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
        self._most, stages = boxes["items"].high, ArrayMaker(boxes["stages"])
        self._stages = Memo(lambda run: stages.of([_stage(run, s) for s in tables.stages]), _earned)
        self._sections = ArrayMaker(boxes["sections"])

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
