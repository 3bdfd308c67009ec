"""Realms as a Gymnasium environment, and its reward."""

from functools import cached_property
from typing import Any

import gymnasium

from shardkeep.campaigns.realms import events as happenings
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules.growth import xp_progress
from shardkeep.campaigns.realms.specs import TICKS_PER_SECOND
from shardkeep.campaigns.realms.state import HERO
from shardkeep.engine.errors import BadSetup, shown, unknown
from shardkeep.engine.messages import Command, Event
from shardkeep.lab.envs.arrays import HIGHEST, Observation, space_of
from shardkeep.lab.envs.base import CampaignEnv, Mask
from shardkeep.lab.envs.realms_actions import Actions
from shardkeep.lab.envs.realms_holdings import Room
from shardkeep.lab.envs.realms_practice import send_into
from shardkeep.lab.envs.realms_sight import Observer

LEVEL_REWARD = 10.0  # paid as its experience comes in
CLEAR_REWARD, VICTORY_REWARD = 10.0, 100.0
WOUND_REWARD = -1.0  # for as much damage as the hero's maximum health
DEFEAT_REWARD = -1.0


class RealmsEnv(CampaignEnv[RealmsGame, Observation]):
    """With a `stage`, an episode is one visit to it by a hero who is fitted out for it."""

    metadata = CampaignEnv.metadata | {"render_fps": TICKS_PER_SECOND}
    campaign = "realms"

    def __init__(self, *, ticks_per_step: int = 1, stage: str | None = None, **setup: Any) -> None:
        if type(ticks_per_step) is not int or not 1 <= ticks_per_step <= TICKS_PER_SECOND:
            cause = f"a whole number from 1 to {TICKS_PER_SECOND}, not {shown(ticks_per_step)}"
            raise BadSetup(f"ticks_per_step is {cause}")
        super().__init__(**setup)
        stages = self.game.run.tables.stages
        if stage is not None and (not isinstance(stage, str) or stage not in stages):
            raise BadSetup(unknown("stage", stage, stages))
        self._ticks, self._stage = ticks_per_step, stage
        self.metadata = self.metadata | {"render_fps": round(TICKS_PER_SECOND / ticks_per_step)}

    def action_masks(self) -> Mask:
        return self._actions.mask(self.game)

    @cached_property
    def _actions(self) -> Actions:
        return Actions(self.game.run.tables, Room.needed_by(self.game.run.tables))

    @cached_property
    def _observer(self) -> Observer:
        return Observer(self.game.run.tables, Room.needed_by(self.game.run.tables))

    def _lay_out(self) -> tuple[gymnasium.Space[Observation], int]:
        self._score = _score(self.game)
        return space_of(self._observe(), -HIGHEST), self._actions.count

    def _start(self, seed: int) -> RealmsGame:
        game = super()._start(seed)
        if self._stage:
            send_into(game.run, self._stage)
        self._score = _score(game)
        return game

    def _command(self, action: int) -> Command | None:
        return self._actions.command(self.game.run, action)

    def _perform(self, command: Command) -> list[Event]:
        """The keys stay down for the whole step, unless the episode ends or the hero falls."""
        scene, events = self.game.state.scene, self.game.step(command)
        for _ in range(self._ticks - 1 if isinstance(command, Tick) else 0):
            if self.game.state.scene is not scene or self._has_ended():
                break
            events = events + self.game.step(command)
        return events

    def _has_ended(self) -> bool:
        scene = self.game.state.scene
        if self._stage:
            return scene.is_cleared or not scene.stage
        return self.game.outcome is not None

    def _observe(self) -> Observation:
        return self._observer.observe(self.game.run)

    def _reward(self, events: list[Event]) -> float:
        before, self._score = self._score, _score(self.game)
        reward = self._score - before
        for event in events:
            if isinstance(event, happenings.Damaged) and event.target == HERO:
                reward += WOUND_REWARD * event.amount / self.game.run.max_health
            elif isinstance(event, happenings.Defeated):
                reward += DEFEAT_REWARD
        return reward


def _score(game: RealmsGame) -> float:
    """It has a ceiling, so that replaying a stage for ever does not pay."""
    state, (xp, whole) = game.state, xp_progress(game.run) or (0, 1)
    return (
        LEVEL_REWARD * (state.hero.level + xp / max(1, whole))
        + CLEAR_REWARD * len(state.tally.clears)
        + VICTORY_REWARD * (state.victory is not None)
    )
