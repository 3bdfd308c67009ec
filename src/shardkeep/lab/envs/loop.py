"""Loop as a Gymnasium environment: its numbered actions (docs/gymnasium.md) and its reward."""

from functools import cached_property, partial

import gymnasium
import numpy as np

from shardkeep.campaigns.loop import commands
from shardkeep.campaigns.loop.campaign import start_again
from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import building, goals
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import SLOTS
from shardkeep.engine.core.messages import Command
from shardkeep.lab.envs.arrays import Observation, space_of
from shardkeep.lab.envs.base import CampaignEnv, Mask
from shardkeep.lab.envs.loop_observation import NONE, Observer, SpaceSizes, moment
from shardkeep.lab.envs.memo import Memo

GOAL_REWARD = 100.0  # for all of it, paid as the hero draws nearer
EXPERIENCE_REWARD = 0.01  # for each point, in a world that has no goal
WALK_REWARD = 10.0  # approached but never reached, so that each tick on the road pays something
HALF_PAID_TICKS = 2000  # by which half of that is paid
VICTORY_SCORE = 200.0


LISTED = (
    commands.Advance(),
    commands.Drink(),
    commands.LeaveShop(),
    commands.SellDuplicates(),
    *map(commands.Unequip, SLOTS),
)
FIRST_EQUIP = len(LISTED)


class Actions:
    def __init__(self, content: Content, room: SpaceSizes) -> None:
        first_buy = FIRST_EQUIP + room.bag
        first_sell = first_buy + room.items
        self._first_build, self._cells = first_sell + room.items, room.width * room.height
        self.count = self._first_build + room.buildings * self._cells
        self._width, self._cards = room.width, dict(enumerate(content.buildings))
        self._trades: dict[int, Command] = {
            **dict(enumerate(map(commands.Buy, content.items), first_buy)),
            **dict(enumerate(map(commands.Sell, content.items), first_sell)),
        }
        self._questions = [(LoopGame.rules[type(it)].why_not, it) for it in LISTED]
        self._is_wearable: dict[str, bool] = {}
        self._sites = {
            kind: (
                self._first_build + index * self._cells,
                Memo(partial(self._mask_sites, kind), partial(_obstacles, kind)),
            )
            for index, kind in self._cards.items()
        }
        self._builds = Memo(self._mask_builds, moment)

    def command(self, run: Run, action: int) -> Command | None:
        if action >= self._first_build:
            index, cell = divmod(action - self._first_build, self._cells)
            kind, (y, x) = self._cards.get(index), divmod(cell, self._width)
            return next((commands.Build(c.id, x, y) for c in run.hero.hand if c.kind == kind), None)
        if action < FIRST_EQUIP:
            return LISTED[action]
        if action - FIRST_EQUIP < len(run.hero.bag):
            return commands.Equip(run.hero.bag[action - FIRST_EQUIP].id)
        return self._trades.get(action)

    def mask(self, game: LoopGame) -> Mask:
        run, mask = game.run, self._builds(game.run).copy()
        flags = [not why_not(run, command) for why_not, command in self._questions]
        flags += self._wearables(game)
        mask[: len(flags)] = flags
        for action, trade in self._trades.items() if run.state.shop else ():
            mask[action] = not game.refusal(trade)
        return np.frombuffer(mask, np.bool_)

    def _mask_builds(self, run: Run) -> bytearray:
        mask = bytearray(self.count)
        for kind in {card.kind for card in run.hero.hand}:
            first, sites = self._sites[kind]
            mask[first : first + self._cells] = sites(run)
        return mask

    def _wearables(self, game: LoopGame) -> list[bool]:
        """Whether an item in the bag can be worn depends on its kind alone."""
        bag, known = game.run.hero.bag, self._is_wearable
        for item in bag:
            if item.kind not in known:
                known[item.kind] = not game.refusal(commands.Equip(item.id))
        return [known[item.kind] for item in bag]

    def _mask_sites(self, kind: str, run: Run) -> bytearray:
        mask = bytearray(self._cells)
        for x, y in building.legal_cells(run, kind):
            mask[y * self._width + x] = True
        return mask


def _obstacles(kind: str, run: Run) -> object:
    return run, run.board.changes, building.blocking_enemies(run, kind)


class LoopEnv(CampaignEnv[LoopGame, Observation]):
    campaign = "loop"

    def _mask(self) -> Mask:
        return self._actions.mask(self.game)

    @cached_property
    def _actions(self) -> Actions:
        return Actions(self.game.run.content, SpaceSizes.needed_by(self.game.run))

    @cached_property
    def _observer(self) -> Observer:
        return Observer(self.game.run.content, SpaceSizes.needed_by(self.game.run))

    def build_spaces(self) -> tuple[gymnasium.Space[Observation], int]:
        return space_of(self._observe(), NONE), self._actions.count

    def _start(self, seed: int) -> LoopGame:
        return start_again(self.game, seed)

    def command_for(self, action: int) -> Command | None:
        return self._actions.command(self.game.run, action)

    def _observe(self) -> Observation:
        return self._observer.observe(self.game.run)

    def _score(self) -> float:
        """Walking counts because a goal, such as the bosses, may be far from its first payment."""
        run = self.game.run
        if self.game.outcome == "won":
            return VICTORY_SCORE
        walked = WALK_REWARD * run.state.ticks / (run.state.ticks + HALF_PAID_TICKS)
        if run.world.goal is None:
            return walked + EXPERIENCE_REWARD * run.hero.experience
        return walked + GOAL_REWARD * goals.share_met(run, run.world.goal)
