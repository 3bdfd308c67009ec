"""Realms as a Gymnasium environment, and its reward."""

from functools import cached_property
from typing import Any

import gymnasium
from msgspec.structs import replace

from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, Armour, Potion
from shardkeep.campaigns.realms.encounter import HeroSetup, RealmsEncounter, Stack
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Scene
from shardkeep.engine.core.messages import Command
from shardkeep.engine.errors import BadSetup, shown, unknown
from shardkeep.lab.envs.arrays import Observation, dict_space
from shardkeep.lab.envs.base import CampaignEnv, Mask
from shardkeep.lab.envs.realms_actions import Actions
from shardkeep.lab.envs.realms_observation import Observer
from shardkeep.lab.envs.realms_space import SpaceSizes

STAGE_REWARD = 20.0  # for its first clearing
DAMAGE_REWARD = 10.0  # the part of that which is paid early, as its mobs lose their health
VICTORY_REWARD = 100.0


def _practice(new_game: RealmsGame, stage: str) -> RealmsEncounter:
    """One visit to a stage, by a hero fitted out as if he had earned his way there."""
    run, setup, hero = new_game.run, new_game.setup, HeroSetup()
    level = min(run.tables.stages[stage].level_req, len(run.content.levels))
    if level > run.hero.level:
        kit, gear = run.rules.hero, _best_gear(run, level)
        carried = [Stack(kind) for kind in kit.equipped + kit.carried + gear]
        hero = HeroSetup(level, carried=carried, equipped=kit.equipped + gear)
    return RealmsEncounter(mode=setup.mode, mods=setup.mods, stage=stage, hero=hero)


def _best_gear(run: Run, level: int) -> list[str]:
    """The dearest of each sort that the level allows, while the bags have room for it.

    The melee weapon is last, so he holds it.
    """
    sorts: dict[str, list[str]] = {it: [] for it in ("head", "chest", "boots", "ranged", "melee")}
    for kind, spec in run.content.items.items():
        if not isinstance(spec, Potion) and spec.level_req <= level:
            sorts[spec.slot if isinstance(spec, Armour) else spec.kind].append(kind)
    best = [max(it, key=lambda kind: run.content.items[kind].cost) for it in sorts.values() if it]
    armour = [kind for kind in best if kind in run.tables.armour]
    weapons, bags = best[len(armour) :], run.hero.bags
    return armour[: bags["armour"].count(None)] + weapons[: bags["weapon"].count(None)]


class RealmsEnv(CampaignEnv[RealmsGame, Observation]):
    """With a `stage`, an episode is one visit to it by a hero who is fitted out for it.

    `specials` adds the special attack's actions after the others, and the `weapon` observation.
    """

    metadata = CampaignEnv.metadata | {"render_fps": TICKS_PER_SECOND}
    campaign = "realms"

    def __init__(
        self,
        *,
        ticks_per_step: int = 1,
        stage: str | None = None,
        specials: bool = False,
        **setup: Any,
    ) -> None:
        if type(ticks_per_step) is not int or not 1 <= ticks_per_step <= TICKS_PER_SECOND:
            cause = f"a whole number from 1 to {TICKS_PER_SECOND}, not {shown(ticks_per_step)}"
            raise BadSetup(f"ticks_per_step is {cause}")
        if type(specials) is not bool:
            raise BadSetup(f"specials is True or False, not {shown(specials)}")
        self._specials = specials
        super().__init__(**setup)
        stages = self.game.run.tables.stages
        if stage is not None and (not isinstance(stage, str) or stage not in stages):
            raise BadSetup(unknown("stage", stage, stages))
        self.ticks_per_step = ticks_per_step
        self._practice = None if stage is None else _practice(self.game, stage)
        self._scene, self._health_on_arrival = self.game.state.scene, 0
        self.metadata = self.metadata | {"render_fps": round(TICKS_PER_SECOND / ticks_per_step)}

    def _mask(self) -> Mask:
        return self._actions.mask(self.game)

    @cached_property
    def _actions(self) -> Actions:
        tables = self.game.run.tables
        return Actions(tables, SpaceSizes.needed_by(tables), self._specials)

    @cached_property
    def _observer(self) -> Observer:
        content = self.game.run.content
        return Observer(content, SpaceSizes.needed_by(content.tables), self._specials)

    def build_spaces(self) -> tuple[gymnasium.Space[Observation], int]:
        return dict_space(self._observer.boxes), self._actions.count

    def _start(self, seed: int) -> RealmsGame:
        if self._practice:
            return CAMPAIGN.start_encounter(replace(self._practice, seed=seed))
        return super()._start(seed)

    def _command(self, action: int) -> Command | None:
        return self._actions.command(self.game.run, action)

    def _action(self, command: Command) -> int | None:
        return self._actions.action(self.game.run, command)

    def _perform(self, command: Command) -> bool:
        """Hold the keys down for a whole step, unless the episode ends or the hero falls."""
        game, scene = self.game, self.game.state.scene
        is_tick = isinstance(command, Tick)
        is_eventful = len(game.step(command)) > 1 or not is_tick  # every tick has its `Ticked`
        for _ in range(self.ticks_per_step - 1 if is_tick else 0):
            if game.state.scene is not scene or game.outcome or game.is_over:
                break
            is_eventful |= len(game.step(command)) > 1
        return is_eventful

    def observe(self) -> Observation:
        return self._observer.observe(self.game.run)

    def _progress_at(self, score: float) -> float:
        if self._practice:
            return min(1.0, score / STAGE_REWARD)
        return score / (STAGE_REWARD * len(self.game.run.tables.stages) + VICTORY_REWARD)

    def _score(self) -> float:
        """Experience is not counted, or repeating an easy stage would pay sooner than going on."""
        state, scene = self.game.state, self.game.state.scene
        if state.victory:
            return STAGE_REWARD * len(self.game.run.tables.stages) + VICTORY_REWARD
        score = STAGE_REWARD * len(state.tally.clears)
        if scene.stage and scene.stage not in state.tally.clears:
            score += DAMAGE_REWARD * self._damage_share(scene)
        return score

    def _damage_share(self, scene: Scene) -> float:
        """The share of their health that the stage's mobs have lost on this visit."""
        health = sum([mob.health for mob in scene.mobs if mob.summoner is None])
        if scene is not self._scene:
            self._scene, self._health_on_arrival = scene, health
        return 1 - health / self._health_on_arrival if self._health_on_arrival else 0.0
