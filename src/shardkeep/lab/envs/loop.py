"""Loop as a Gymnasium environment, and its reward."""

from functools import cached_property

import gymnasium

from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import goals
from shardkeep.campaigns.loop.starting import start_again
from shardkeep.engine.messages import Command, Event
from shardkeep.lab.envs.arrays import Observation, space_of
from shardkeep.lab.envs.base import CampaignEnv, Mask
from shardkeep.lab.envs.loop_actions import Actions
from shardkeep.lab.envs.loop_sight import NONE, Observer, Room

GOAL_REWARD = 100.0  # for all of it, paid as the hero draws nearer
EXPERIENCE_REWARD = 0.01  # for each point, in a world that has no goal
OUTCOME_REWARDS = {None: 0.0, "won": 100.0, "lost": -100.0}


class LoopEnv(CampaignEnv[LoopGame, Observation]):
    campaign = "loop"

    def action_masks(self) -> Mask:
        return self._actions.mask(self.game)

    @cached_property
    def _actions(self) -> Actions:
        return Actions(self.game.run.content, Room.needed_by(self.game.run))

    @cached_property
    def _observer(self) -> Observer:
        return Observer(self.game.run.content, Room.needed_by(self.game.run))

    def _lay_out(self) -> tuple[gymnasium.Space[Observation], int]:
        self._score = _score(self.game)
        return space_of(self._observe(), NONE), self._actions.count

    def _start(self, seed: int) -> LoopGame:
        game = start_again(self.game, seed)
        self._score = _score(game)
        return game

    def _command(self, action: int) -> Command | None:
        return self._actions.command(self.game.run, action)

    def _observe(self) -> Observation:
        return self._observer.observe(self.game.run)

    def _reward(self, events: list[Event]) -> float:
        before, self._score = self._score, _score(self.game)
        return self._score - before


def _score(game: LoopGame) -> float:
    run, goal = game.run, game.run.world.goal
    if goal is None:
        return EXPERIENCE_REWARD * run.hero.experience + OUTCOME_REWARDS[game.outcome]
    return GOAL_REWARD * goals.share_met(run, goal) + OUTCOME_REWARDS[game.outcome]
