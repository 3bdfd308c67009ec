"""What a player sees of Realms, as arrays. The columns are a promise, made in docs/gymnasium.md."""

from math import atan2, degrees
from typing import get_args

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.content.schema import Debuff, Tables
from shardkeep.campaigns.realms.objective import Objective, objective
from shardkeep.campaigns.realms.rules import equipment, hero_attacks, pouch, waking
from shardkeep.campaigns.realms.rules.equipment import Loadout
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, Point, unit
from shardkeep.campaigns.realms.state import Flask, Mob, Scene
from shardkeep.lab.envs.arrays import Array, Matrix, Observation, Row, Vector, codes
from shardkeep.lab.envs.memo import Memo
from shardkeep.lab.envs.realms_inventory import Capacity, Holdings, inventory_key
from shardkeep.lab.envs.realms_surroundings import Surroundings

ARROW_STEP = 10  # degrees; the arrow on the screen is no finer
STATUSES = 12

HERO_COLUMNS = (
    "x", "y", "x_in_tile", "y_in_tile", "aim_x", "aim_y",
    "health", "max_health", "level", "xp", "gold", "attack_in", "dodge_in", "is_dodging",
    "armour", "damage", "cooldown", "reach", "is_ranged",
    "resists_bleeding", "resists_knockback", "resists_element",
    "region", "stage", "is_sealed", "is_cleared",
)  # fmt: skip
OBJECTIVE_COLUMNS = ("arrow_x", "arrow_y", "mobs_left", "stage")
POUCH_COLUMNS = ("kind", "count", "locked_for")
STATUS_COLUMNS = ("level", "ticks_left")
WEAPON_VECTOR = Vector(("family", "chain", "charge", "special_in"))
HERO_VECTOR, OBJECTIVE_VECTOR = Vector(HERO_COLUMNS), Vector(OBJECTIVE_COLUMNS)


class Observer:
    def __init__(self, tables: Tables, capacity: Capacity, has_specials: bool) -> None:
        self._has_specials = has_specials
        holdings = Holdings(tables, capacity)
        self._items = {None: 0} | {kind: row + 1 for kind, row in holdings.rows.items()}
        self._regions, self._stages = codes(tables.regions), codes(tables.stages)
        self._families = codes(tables.families)
        effects = dict.fromkeys([*get_args(Debuff), *(it.kind for it in tables.potions.values())])
        self._effects = {kind: row for row, kind in enumerate(effects)}
        self._unaffected = Matrix(max(STATUSES, len(effects)), STATUS_COLUMNS).of([])
        self._pouch = Matrix(capacity.pouch, POUCH_COLUMNS)
        self._surroundings = Surroundings(tables, self._items)
        self._holdings = Memo(holdings.observe, inventory_key)
        self._combat_stats = Memo(_combat_stats, lambda held: held)
        self._mobs_left = Memo(_mobs_left, lambda scene: (scene.room, scene.mobs[:]))
        self._errand = Memo(objective, inventory_key)

    def observe(self, run: Run) -> Observation:
        mobs, held = view.mobs_in_view(run), equipment.loadout(run)
        seen = self._surroundings.observe(run, mobs)
        for name, array in self._holdings(run).items():
            seen[name] = array.copy()
        seen["hero"] = HERO_VECTOR.of(self._hero(run, held))
        seen["objective"] = OBJECTIVE_VECTOR.of(self._objective(run, mobs))
        seen["pouch"] = self._pouch.of([self._flask(run, flask) for flask in run.hero.pouch])
        seen["statuses"] = self._statuses(run)
        if self._has_specials:
            seen["weapon"] = WEAPON_VECTOR.of(self._weapon(run, held))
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
            *self._combat_stats(held),
            self._regions[scene.region],
            self._stages[scene.stage],
            scene.is_sealed,
            scene.is_cleared,
        )

    def _objective(self, run: Run, mobs: list[Mob]) -> Row:
        """Only what the screen shows, since the objective itself may be a mob out of view."""
        if not run.stage:
            goal = self._errand(run)
            return *_arrow(run, goal), 0, self._stages[goal.stage]
        left = self._mobs_left(run.scene)
        for mob in mobs:
            if mob.mode not in waking.UNAWARE:  # a fight hides the arrow
                return 0, 0, left, 0
        return *_arrow(run, objective(run)), left, 0

    def _flask(self, run: Run, flask: Flask | None) -> Row:
        if flask is None:
            return 0, 0, 0
        return self._items[flask.kind], flask.count, pouch.locked_for(run, flask.kind)

    def _statuses(self, run: Run) -> Array:
        hero, now, effects, rows = run.hero, run.state.tick, self._effects, self._unaffected.copy()
        for debuff, affliction in hero.afflictions.items():
            rows[effects[debuff], 0] = affliction.level
            rows[effects[debuff], 1] = affliction.ends - now
        for kind, buff in hero.buffs.items():
            rows[effects[kind], 0] = run.tables.potions[buff.potion].level
            rows[effects[kind], 1] = buff.ends - now
        return rows


def _combat_stats(it: Loadout) -> Row:
    attack = (it.damage, it.cooldown, it.weapon.reach_tiles, it.weapon.kind == "ranged")
    return it.armour, *attack, *it.resistances.values()


def _mobs_left(scene: Scene) -> int:
    return sum(mob.room == scene.room for mob in scene.mobs)


def _arrow(run: Run, goal: Objective) -> Point:
    if (way := view.way_to(run, goal)) is None:
        return 0, 0
    return unit(round(degrees(atan2(way[1], way[0])) / ARROW_STEP) * ARROW_STEP)
