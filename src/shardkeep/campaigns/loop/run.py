"""One game of Loop as the rules see it: the state, and all they need to change it."""

from copy import copy
from functools import reduce
from typing import NamedTuple, Self

import msgspec

from shardkeep.campaigns.loop.board import Board
from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.content.schema import Options, SoldierRules
from shardkeep.campaigns.loop.state import HERO, Soldier, State, hundredths
from shardkeep.campaigns.loop.worlds.world import Cell, World
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.run import BaseRun


class Bounds(NamedTuple):
    """What an encounter changes in the rules, besides its world's goal."""

    is_one_battle: bool
    seconds: float | None
    has_shop: bool
    can_withdraw: bool


class Run(BaseRun):
    state: State

    def __init__(
        self,
        content: Content,
        world: World,
        mode: str,
        state: State,
        dice: Dice,
        bounds: Bounds | None = None,
    ) -> None:
        super().__init__(dice)
        self.content, self.world, self.state, self.bounds = content, world, state, bounds
        self.hero, self.rules, self.mode = state.hero, content.rules, content.modes[mode]
        self.mode_id = mode
        self.has_shop = bounds is None or bounds.has_shop
        self.options = world_options(world, content)
        self.board = Board(world, state.buildings, content.buildings)
        self.full_health = hundredths(self.rules.hero.health)
        self.rare_items = world_rares(world, content)
        self.has_secret_powers = self.mode.secret_powers and len(self.rare_items) > 1
        self.enemy_behaviours = [
            (kind, behaviour)
            for kind, enemy in content.enemies.items()
            for behaviour in enemy.behaviours
        ]
        self.blockers = {
            building: {kind for kind, each in self.enemy_behaviours if each.blocks(building)}
            for building in content.buildings
        }  # the kinds of enemy near which each may not be built
        self.soldiers_from = {
            kind: reduce(lambda usual, it: it.soldier(usual), spec.behaviours, self.rules.soldier)
            for kind, spec in content.buildings.items()
        }
        self._tick = hundredths(self.rules.time.tick_seconds)
        self.bosses = world_bosses(world, content)

    def copy(self, state: State, dice: Dice) -> Self:
        run = copy(self)
        BaseRun.__init__(run, dice)
        run.state, run.hero = state, state.hero
        run.board = self.board.with_buildings(state.buildings)
        return run

    def numbers_of(self, soldier: Soldier) -> SoldierRules:
        """A soldier's stats, which the building that recruited him sets even after it is gone."""
        if soldier.home == HERO:
            return self.rules.soldier
        return self.soldiers_from[self.state.credits[soldier.home].kind]

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    @property
    def hero_cell(self) -> Cell:
        return self.board.road[self.hero.place]

    @property
    def seconds(self) -> float:
        """Game time so far."""
        time = self.rules.time
        return self.state.ticks * time.tick_seconds + self.state.rounds * time.round_seconds

    def is_due_every(self, seconds: float) -> bool:
        """Whether this tick completes a period of that many seconds of walking."""
        return self.state.ticks * self._tick % (hundredths(seconds) or 1) < self._tick


def world_options(world: World, content: Content) -> Options:
    defaults = content.rules.options
    return msgspec.convert(msgspec.structs.asdict(defaults) | world.rules, type(defaults))


def world_rares(world: World, content: Content) -> list[str]:
    """The rare items that can drop in a world (L39)."""
    return [
        kind
        for kind, item in content.items.items()
        if any(behaviour.drops_in(kind in world.rare_items) for behaviour in item.behaviours)
    ]


def world_bosses(world: World, content: Content) -> list[str]:
    """The bosses that can appear in a world (L37)."""
    in_goal = world.goal is not None and any(goal.goal == "bosses" for goal in world.goal.leaves())
    if not (in_goal or world_options(world, content).bosses):
        return []
    return [kind for kind, enemy in content.enemies.items() if enemy.is_boss]
