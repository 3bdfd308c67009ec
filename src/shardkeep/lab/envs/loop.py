"""Loop as a Gymnasium environment, and its reward."""

from functools import cached_property

import gymnasium

from shardkeep.campaigns.loop.campaign import start_again
from shardkeep.campaigns.loop.commands import Equip, Unequip
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import goals
from shardkeep.engine.core.messages import Command
from shardkeep.lab.envs.arrays import Observation, dict_space
from shardkeep.lab.envs.base import CampaignEnv, Mask
from shardkeep.lab.envs.loop_actions import Actions
from shardkeep.lab.envs.loop_observation import Observer
from shardkeep.lab.envs.loop_space import SpaceSizes

GOAL_REWARD = 100.0  # for all of it, paid as the hero draws nearer
EXPERIENCE_REWARD = 0.01  # for each point, in a world that has no goal
WALK_REWARD = 10.0  # approached but never reached, so that each tick on the road pays something
HALF_PAID_TICKS = 2000  # by which half of that is paid
VICTORY_SCORE = 200.0

_GEAR_CHANGES = (Equip, Unequip)


class LoopEnv(CampaignEnv[LoopGame, Observation]):
    campaign = "loop"

    def _mask(self) -> Mask:
        return self._actions.mask(self.game.run)

    @cached_property
    def _actions(self) -> Actions:
        return Actions(self.game.run.content, SpaceSizes.needed_by(self.game.run))

    @cached_property
    def _observer(self) -> Observer:
        return Observer(self.game.run, SpaceSizes.needed_by(self.game.run))

    def build_spaces(self) -> tuple[gymnasium.Space[Observation], int]:
        return dict_space(self._observer.boxes), self._actions.count

    def _start(self, seed: int) -> LoopGame:
        return start_again(self.game, seed)

    def _command(self, action: int) -> Command | None:
        return self._actions.command(self.game.run, action)

    def _action(self, command: Command) -> int | None:
        return self._actions.action(self.game.run, command)

    def _perform(self, command: Command) -> bool:
        self.game.step(command)
        return type(command) not in _GEAR_CHANGES

    def observe(self) -> Observation:
        return self._observer.observe(self.game.run)

    def _score(self) -> float:
        """Progress to the goal. Walking counts, as a goal such as the bosses may pay late."""
        run = self.game.run
        if self.game.outcome == "won":
            return VICTORY_SCORE
        walked = WALK_REWARD * run.state.ticks / (run.state.ticks + HALF_PAID_TICKS)
        if run.world.goal is None:
            return walked + EXPERIENCE_REWARD * run.hero.experience
        return walked + GOAL_REWARD * goals.share_met(run, run.world.goal)

    def _progress_at(self, score: float) -> float:
        goal = self.game.run.world.goal
        return goals.share_met(self.game.run, goal) if goal else 0.0
