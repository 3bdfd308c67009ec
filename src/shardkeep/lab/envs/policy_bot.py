"""Makes a bot of a policy that was trained in one of the environments."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from shardkeep.engine.core.game import Game
from shardkeep.engine.errors import BadSetup, IllegalCommand
from shardkeep.lab.envs.base import Action, CampaignEnv, Mask
from shardkeep.lab.envs.keeper import KeeperEnv
from shardkeep.lab.envs.loop import LoopEnv
from shardkeep.lab.envs.realms import RealmsEnv

ENVIRONMENTS: dict[str, type[CampaignEnv[Any, Any]]] = {
    env.campaign: env for env in (LoopEnv, RealmsEnv, KeeperEnv)
}


class PolicyBot(ABC):
    """A `Bot` that sees what the environment would show, and answers with one of its actions."""

    options: ClassVar[dict[str, Any]] = {}  # Realms' `ticks_per_step` and `specials`
    _env: CampaignEnv[Any, Any] | None = None
    _held: tuple[dict[str, Any], object, range] = {}, None, range(0)  # a tick, where and when

    @abstractmethod
    def act(self, observation: Any, mask: Mask) -> Action:
        """One of the actions that the mask allows."""

    def choose(self, game: Game) -> dict[str, Any]:
        env = self._watch(game)
        if not isinstance(env, RealmsEnv):
            return self._ask(env)
        scene, now = game.state.scene, game.state.tick
        command, held_in, ticks = self._held
        if now not in ticks or held_in != (game.setup, scene.stage, scene.since):
            command = self._ask(env)
            end = now + env.ticks_per_step if command["type"] == "tick" else now
            self._held = command, (game.setup, scene.stage, scene.since), range(now + 1, end)
        return dict(command)

    def _watch(self, game: Game) -> CampaignEnv[Any, Any]:
        """An environment over this game. It only observes, so the game is never changed."""
        if self._env is None or self._env.game.setup != game.setup:
            if (campaign := game.setup.campaign) not in ENVIRONMENTS:
                raise BadSetup(f"{campaign} has no Gymnasium environment, so no policy can play it")
            self._env = ENVIRONMENTS[campaign](watched=game, **self.options)
        self._env.game = game
        return self._env

    def _ask(self, env: CampaignEnv[Any, Any]) -> dict[str, Any]:
        action = self.act(env.observe(), env.action_masks())
        if (command := env.command_for(action)) is None:
            raise IllegalCommand(f"The policy chose action {action}, which is masked.")
        return command
