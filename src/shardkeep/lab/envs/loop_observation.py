"""What a player sees of Loop, as arrays. The columns are a promise, made in docs/gymnasium.md."""

from collections.abc import Sequence
from typing import NamedTuple, Self, cast

import numpy as np

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.rules import goals, levels, shop, spawning
from shardkeep.campaigns.loop.rules.building import uses_left
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import GOLD_PILE, SLOTS, Enemy, Shop
from shardkeep.lab.envs.arrays import Array, Matrix, Observation, Row, Vector, codes
from shardkeep.lab.envs.memo import Memo

NONE = -1  # where 0 would be a limit or a price
FOES = 16
BOSS_STATES = {"waiting": 1, "alive": 2, "dead": 3}
NEEDS = ("experience", "gold", "cycles", "bosses")

PLANES = (
    "land", "roadside", "road", "hero", "gold_pile", "pickup", "enemy_health", "spawns_in",
    "uses_left",
)  # fmt: skip
LAND, ROADSIDE, ROAD, HERO, GOLD, PICKUP, ENEMY_HEALTH, SPAWNS_IN, USES_LEFT = range(len(PLANES))
HERO_COLUMNS = (
    "health", "max_health", "gold", "experience", "damage", "battle_radius",
    "x", "y", "place", "road_length", "cycles", "next_shop_cycle", "cycle_limit",
    "soldiers", "soldiers_health", "in_shop", "foes", "round", "is_stunned",
    "goal_share", "goal_experience", "goal_gold", "goal_cycles", "goal_bosses",
)  # fmt: skip
FOE_COLUMNS = ("kind", "level", "health", "max_health", "gap", "trance", "x", "y")
ITEM_COLUMNS = ("kind", "level")
SHOP_COLUMNS = ("buying", "selling", "bought")
HERO_VECTOR = Vector(HERO_COLUMNS)


class SpaceSizes(NamedTuple):
    """The sizes of the spaces. Every built-in world fits the least, with room for new content."""

    width: int = 18
    height: int = 9
    hand: int = 8
    bag: int = 16
    items: int = 20
    buildings: int = 10
    enemies: int = 8

    @classmethod
    def needed_by(cls, run: Run) -> Self:
        content, world, hero = run.content, run.world, run.rules.hero
        kinds = (len(content.items), len(content.buildings), len(content.enemies))
        needed = (world.width, world.height, hero.hand_size, hero.bag_size, *kinds)
        return cls(*map(max, needed, cls()))


class Field(NamedTuple):
    """What stays the same through one `moment`, however the hero trades or changes gear."""

    bosses: Array
    foes: Array
    hand: Array
    map: Array
    multiplier: float  # of the hero's damage, where he stands


class Observer:
    def __init__(self, content: Content, room: SpaceSizes) -> None:
        self._room, self._foes = room, Matrix(FOES, FOE_COLUMNS)
        self._items, self._enemies = codes(content.items), codes(content.enemies)
        self._buildings = codes(content.buildings)
        self._enemy_planes = {kind: i for i, kind in enumerate(content.enemies, len(PLANES))}
        self._building_planes = {
            kind: i for i, kind in enumerate(content.buildings, len(PLANES) + room.enemies)
        }
        self._bag, self._worn = Matrix(room.bag, ITEM_COLUMNS), Matrix(len(SLOTS), ITEM_COLUMNS)
        self._shop = Matrix(room.items, SHOP_COLUMNS)
        self._land = Memo(self._draw_land, lambda run: run.world)
        self._built = Memo(
            self._draw_buildings, lambda run: (run, run.board.changes, run.state.cycles)
        )
        self._field = Memo(self._survey, moment)
        self._known_stats: Memo[Run, dict[object, Row]] = Memo(lambda _: {}, lambda run: run)
        self._needs = Memo(_needs, lambda run: run)

    def observe(self, run: Run) -> Observation:
        hero, visit, items, field = run.hero, run.state.shop, self._items, self._field(run)
        worn = [(items[it.kind], it.level) if it else (0, 0) for it in map(hero.worn.get, SLOTS)]
        wares = [_ware(visit, kind) for kind in run.content.items] if visit else []
        return {
            "bag": self._bag.of([(items[item.kind], item.level) for item in hero.bag]),
            "bosses": field.bosses.copy(),
            "foes": field.foes.copy(),
            "hand": field.hand.copy(),
            "hero": HERO_VECTOR.of(self._hero(run, worn, field.multiplier)),
            "map": field.map.copy(),
            "shop": self._shop.of(wares),
            "worn": self._worn.of(worn),
        }

    def _survey(self, run: Run) -> Field:
        foes = run.state.battle.foes if run.state.battle else []
        return Field(
            self._list_bosses(run),
            self._foes.of([self._foe(run, foe) for foe in foes]),
            self._list_hand(run),
            self._draw_map(run),
            run.board.damage_multiplier(run.hero.place),
        )

    def _hero(self, run: Run, worn: Sequence[Row], multiplier: float) -> Row:
        state, hero, battle, goal = run.state, run.hero, run.state.battle, run.world.goal
        limit = run.options.cycle_limit
        return (
            hero.health / 100,
            run.full_health / 100,
            hero.gold,
            hero.experience,
            *self._attack_stats(run, tuple(worn), multiplier),
            *run.hero_cell,
            hero.place,
            len(run.board.road),
            state.cycles,
            shop.next_opening(run),
            NONE if limit is None else limit,
            len(state.soldiers),
            sum(soldier.health for soldier in state.soldiers) / 100,
            state.shop is not None,
            len(battle.foes) if battle else 0,
            battle.round if battle else 0,
            battle.stunned_round > battle.round if battle else 0,
            goals.share_met(run, goal) if goal else 0,
            *self._needs(run),
        )

    def _attack_stats(self, run: Run, worn: tuple[Row, ...], multiplier: float) -> Row:
        """Damage and battle radius as the screen shows them, without any secret power."""
        known = self._known_stats(run)
        if (stats := known.get((worn, multiplier))) is None:
            loadout = known_loadout(run)
            stats = (loadout.damage_dealt(multiplier=multiplier) / 100, loadout.battle_radius)
            known[worn, multiplier] = stats
        return stats

    def _foe(self, run: Run, foe: Enemy) -> Row:
        health = (foe.health / 100, levels.full_health(run, foe) / 100)
        cell = run.board.road[foe.place]
        return (self._enemies[foe.kind], foe.level, *health, foe.gap, foe.trance, *cell)

    def _list_hand(self, run: Run) -> Array:
        hand = np.zeros(self._room.hand, np.float32)
        hand[: len(run.hero.hand)] = [self._buildings[card.kind] for card in run.hero.hand]
        return hand

    def _list_bosses(self, run: Run) -> Array:
        bosses = np.zeros(self._room.enemies, np.float32)
        for kind in run.bosses:
            bosses[self._enemies[kind] - 1] = BOSS_STATES[run.state.bosses.get(kind, "waiting")]
        return bosses

    def _draw_map(self, run: Run) -> Array:
        planes, road = self._built(run).copy(), run.board.road
        cells = cast("memoryview[float]", planes.data)  # faster than the array, for single numbers
        x, y = run.hero_cell
        cells[HERO, y, x] = 1
        for place, kind in run.state.pickups.items():
            x, y = road[place]
            cells[GOLD if kind == GOLD_PILE else PICKUP, y, x] = 1
        for enemy in run.state.enemies:
            x, y = road[enemy.place]
            cells[self._enemy_planes[enemy.kind], y, x] += 1
            cells[ENEMY_HEALTH, y, x] += enemy.health / 100
        if run.options.trap_uses:
            for trap in run.state.buildings:
                cells[USES_LEFT, trap.y, trap.x] = uses_left(run, trap) or 0
        return planes

    def _draw_buildings(self, run: Run) -> Array:
        planes = self._land(run).copy()
        for it in run.state.buildings:
            planes[self._building_planes[it.kind], it.y, it.x] = 1
            if spawns := run.content.buildings[it.kind].spawns:
                planes[SPAWNS_IN, it.y, it.x] = spawning.cycles_to_wait(run, spawns, it)
        return planes

    def _draw_land(self, run: Run) -> Array:
        room, board = self._room, run.board
        count = len(PLANES) + room.enemies + room.buildings
        planes = np.zeros((count, room.height, room.width), np.float32)
        planes[LAND, : board.height, : board.width] = 1
        for x, y in board.cells_of("roadside"):
            planes[ROADSIDE, y, x] = 1
        for number, (x, y) in enumerate(board.road, 1):
            planes[ROAD, y, x] = number
        return planes


def moment(run: Run) -> object:
    """Enemies, buildings and cards change only with a tick, a round of battle or a building."""
    battle = run.state.battle
    return run, run.state.ticks, battle and battle.round, run.board.changes


def _ware(visit: Shop, kind: str) -> Row:
    return visit.buying.get(kind, NONE), visit.selling.get(kind, NONE), visit.bought.count(kind)


def _needs(run: Run) -> Row:
    """The most of each thing that any part of the goal asks for."""
    parts = run.world.goal.leaves() if run.world.goal else []
    return [
        max((goals.progress(run, part)[1] for part in parts if part.goal == need), default=0)
        for need in NEEDS
    ]
