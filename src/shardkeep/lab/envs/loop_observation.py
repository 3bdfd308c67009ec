"""What a player sees of Loop, as arrays. Each part is kept for as long as it cannot change."""

from typing import NamedTuple, cast

import numpy as np

from shardkeep.campaigns.loop.rules import goals, levels, shop, spawning
from shardkeep.campaigns.loop.rules.building import uses_left
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import GOLD_PILE, SLOTS, Enemy, Item, Shop
from shardkeep.lab.envs import loop_space as space
from shardkeep.lab.envs.arrays import Array, ArrayMaker, Observation, Row, codes
from shardkeep.lab.envs.loop_space import NONE, SpaceSizes
from shardkeep.lab.envs.memo import Lookup, Memo


class Situation(NamedTuple):
    """The arrays that a change of gear leaves alone. The hero's row lacks his attack."""

    bosses: Array
    foes: Array
    hand: Array
    hero: Array
    map: Array
    shop: Array
    multiplier: float  # of the hero's damage, where he stands


def situation_key(run: Run) -> object:
    """A cache key for the `Situation`. Every command but `equip` and `unequip` changes it."""
    state, hero = run.state, run.hero
    return (
        run, state.ticks, state.rounds, state.last_id, run.board.changes, state.shop is None,
        hero.health, hero.gold, len(hero.bag) + len(hero.worn),
    )  # fmt: skip


class Observer:
    """Observes any game that has the same content and goal as `sample`."""

    def __init__(self, sample: Run, sizes: SpaceSizes) -> None:
        self.boxes = boxes = space.boxes(sample, sizes)
        self._bag, self._worn, self._foes, self._hero, self._shop = (
            ArrayMaker(boxes[name]) for name in ("bag", "worn", "foes", "hero", "shop")
        )
        self._sizes, content = sizes, sample.content
        self._items, self._enemies = codes(content.items), codes(content.enemies)
        self._buildings = codes(content.buildings)
        self._enemy_planes = {kind: i for i, kind in enumerate(content.enemies, space.PLANES)}
        self._building_planes = {
            kind: i for i, kind in enumerate(content.buildings, space.PLANES + sizes.enemies)
        }
        self._needs = space.goal_needs(sample)
        self._land = Memo(self._draw_land, lambda run: run.world)
        self._built = Memo(
            self._draw_buildings, lambda run: (run, run.board.changes, run.state.cycles)
        )
        self._hand = Memo(self._list_hand, lambda run: run.hero.hand[:])
        self._bosses = Memo(self._list_bosses, lambda run: (run, run.state.bosses.copy()))
        self._situation = Memo(self._survey, situation_key)
        self._run, self._item_rows = sample, Lookup(self._pack_item)
        self._item_tops = boxes["bag"].high[0].tolist()
        self._attacks: dict[tuple[bytes, float], Row] = {}

    def observe(self, run: Run) -> Observation:
        bosses, foes, hand, hero, planes, wares, multiplier = self._situation.get(run)
        row_of = self._item_rows.__getitem__
        worn = b"".join(map(row_of, map(run.hero.worn.get, SLOTS)))
        if (attack := self._attacks.get((worn, multiplier))) is None:
            attack = self._attacks[worn, multiplier] = self._attack(run, multiplier)
        hero = hero.copy()
        hero[space.DAMAGE], hero[space.BATTLE_RADIUS] = attack
        return {
            "bag": self._bag.of_bounded(b"".join(map(row_of, run.hero.bag))),
            "bosses": bosses.copy(),
            "foes": foes.copy(),
            "hand": hand.copy(),
            "hero": hero,
            "map": planes.copy(),
            "shop": wares.copy(),
            "worn": self._worn.of_bounded(worn),
        }

    def _pack_item(self, item: Item | None) -> bytes:
        row = (self._items[item.kind], item.level) if item else (0, 0)
        return self._bag.pack(*map(min, row, self._item_tops))

    def _attack(self, run: Run, multiplier: float) -> Row:
        """Damage and battle radius as the screen shows them, without any secret power."""
        loadout, high = known_loadout(run), self.boxes["hero"].high
        return (
            min(loadout.damage_dealt(multiplier=multiplier) / 100, high.item(space.DAMAGE)),
            min(loadout.battle_radius, high.item(space.BATTLE_RADIUS)),
        )

    def _survey(self, run: Run) -> Situation:
        if run is not self._run:  # or these would grow from one episode to the next
            self._run = run
            self._item_rows.clear()
            self._attacks.clear()
        battle, visit = run.state.battle, run.state.shop
        foes = battle.foes[: space.FOES] if battle else []
        return Situation(
            self._bosses.get(run),
            self._foes.of([self._foe(run, foe) for foe in foes]),
            self._hand.get(run),
            self._hero.of_row(self._hero_row(run)),
            self._draw_map(run),
            self._shop.of([_ware(visit, kind) for kind in run.content.items] if visit else []),
            run.board.damage_multiplier(run.hero.place),
        )

    def _hero_row(self, run: Run) -> Row:
        state, hero, battle, goal = run.state, run.hero, run.state.battle, run.world.goal
        limit = run.options.cycle_limit
        return (
            hero.health / 100,
            run.full_health / 100,
            hero.gold,
            hero.experience,
            0,  # his damage
            0,  # and his battle radius
            *run.hero_cell,
            hero.place,
            len(run.board.road),
            state.cycles,
            shop.next_opening(run),
            NONE if limit is None else limit,
            len(state.soldiers),
            sum([soldier.health for soldier in state.soldiers]) / 100,
            state.shop is not None,
            len(battle.foes) if battle else 0,
            battle.round if battle else 0,
            battle.stunned_round > battle.round if battle else 0,
            goals.share_met(run, goal) if goal else 0,
            *self._needs,
        )

    def _foe(self, run: Run, foe: Enemy) -> Row:
        health, most = foe.health / 100, levels.full_health(run, foe) / 100
        x, y = run.board.road[foe.place]
        return self._enemies[foe.kind], foe.level, health, most, foe.gap, foe.trance, x, y

    def _list_hand(self, run: Run) -> Array:
        hand = np.zeros(self._sizes.hand, np.float32)
        for place, card in enumerate(run.hero.hand):
            hand[place] = self._buildings[card.kind]
        return hand

    def _list_bosses(self, run: Run) -> Array:
        bosses, states = np.zeros(self._sizes.enemies, np.float32), run.state.bosses
        for kind in run.bosses:
            bosses[int(self._enemies[kind]) - 1] = space.BOSS_STATES[states.get(kind, "waiting")]
        return bosses

    def _draw_map(self, run: Run) -> Array:
        planes, road = self._built.get(run).copy(), run.board.road
        cells = cast("memoryview[float]", planes.data)  # faster than the array, for single numbers
        x, y = run.hero_cell
        cells[space.HERO, y, x] = 1
        for place, kind in run.state.pickups.items():
            x, y = road[place]
            cells[space.GOLD if kind == GOLD_PILE else space.PICKUP, y, x] = 1
        for enemy in run.state.enemies:
            x, y = road[enemy.place]
            cells[self._enemy_planes[enemy.kind], y, x] += 1
            cells[space.ENEMY_HEALTH, y, x] += enemy.health / 100
        if run.options.trap_uses:
            for trap in run.state.buildings:
                cells[space.USES_LEFT, trap.y, trap.x] = uses_left(run, trap) or 0
        return np.minimum(planes, self.boxes["map"].high, out=planes)

    def _draw_buildings(self, run: Run) -> Array:
        planes, specs = self._land.get(run).copy(), run.content.buildings
        cells = cast("memoryview[float]", planes.data)
        for it in run.state.buildings:
            cells[self._building_planes[it.kind], it.y, it.x] = 1
            if spawns := specs[it.kind].spawns:
                cells[space.SPAWNS_IN, it.y, it.x] = spawning.cycles_to_wait(run, spawns, it)
        return planes

    def _draw_land(self, run: Run) -> Array:
        planes, board = np.zeros(self.boxes["map"].shape, np.float32), run.board
        planes[space.LAND, : board.height, : board.width] = 1
        for x, y in board.cells_of("roadside"):
            planes[space.ROADSIDE, y, x] = 1
        for number, (x, y) in enumerate(board.road, 1):
            planes[space.ROAD, y, x] = number
        return planes


def _ware(visit: Shop, kind: str) -> Row:
    return visit.buying.get(kind, NONE), visit.selling.get(kind, NONE), visit.bought.count(kind)
