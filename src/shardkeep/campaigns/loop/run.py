"""One game of Loop as the rules see it: the state, and all they need to change it."""

from copy import copy
from typing import Self

import msgspec

from shardkeep.campaigns.loop.board import Board
from shardkeep.campaigns.loop.content.schema import Content, Options
from shardkeep.campaigns.loop.state import State, hundredths
from shardkeep.campaigns.loop.worlds.world import Cell, World
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.run import BaseRun


class Run(BaseRun):
    state: State

    def __init__(self, content: Content, world: World, mode: str, state: State, dice: Dice) -> None:
        super().__init__(dice)
        self.content, self.world, self.state = content, world, state
        self.hero, self.rules, self.mode = state.hero, content.rules, content.modes[mode]
        self.options = world_options(world, content)
        self.board = Board(world, state.buildings, content.buildings)
        self.full_health = hundredths(self.rules.hero.health)
        self.rare_items = world_rares(world, content)
        self.has_secret_powers = self.mode.secret_powers and len(self.rare_items) > 1
        self.shunned = {enemy.shuns for enemy in content.enemies.values()}
        self.bosses = world_bosses(world, content)

    def copy(self, state: State, dice: Dice) -> Self:
        run = copy(self)
        BaseRun.__init__(run, dice)
        run.state, run.hero, run.board = (
            state,
            state.hero,
            self.board.with_buildings(state.buildings),
        )
        return run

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
        tick = hundredths(self.rules.time.tick_seconds)
        return self.state.ticks * tick % max(1, hundredths(seconds)) < tick


def world_options(world: World, content: Content) -> Options:
    return msgspec.convert(msgspec.structs.asdict(content.rules.options) | world.rules, Options)


def world_rares(world: World, content: Content) -> list[str]:
    """The rare items that can drop in a world (L39)."""
    return [
        kind
        for kind, item in content.items.items()
        if item.rare and (item.rare.always or kind in world.rare_items)
    ]


def world_bosses(world: World, content: Content) -> list[str]:
    """L37: the bosses that a world enables."""
    in_goal = world.goal is not None and any(goal.goal == "bosses" for goal in world.goal.leaves())
    if not (in_goal or world_options(world, content).bosses):
        return []
    return [kind for kind, enemy in content.enemies.items() if enemy.boss]
