"""What the three environments do alike: seeding, stepping, rewards, masks and rendering."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, SupportsFloat, TypeVar, cast

import gymnasium
import numpy as np
from gymnasium.utils import RecordConstructorArgs
from numpy.typing import NDArray

from shardkeep.campaigns import find_campaign, new_game
from shardkeep.engine.core.campaign import WorldChoice
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command
from shardkeep.engine.errors import BadSetup, IllegalCommand, shown, unknown

if TYPE_CHECKING:
    from shardkeep.ui.offscreen import OffscreenRenderer

G = TypeVar("G", bound=Game)
ObsT = TypeVar("ObsT")
Mask = NDArray[np.bool_]

DRAWN_SEEDS = 2**53  # the largest whole numbers that survive any JSON reader
IDLE_ACTION = 0  # the one that a finished episode offers


class CampaignEnv(gymnasium.Env[ObsT, int | np.integer[Any]], ABC, Generic[G, ObsT]):
    """An episode is a game, and a step is a command. Gymnasium's `TimeLimit` truncates it.

    A step's reward is the amount by which `_score` passes its best of the episode. So no reward is
    negative, which would make stalling or dying a way to avoid it, and no cycle pays twice.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 4}
    campaign: ClassVar[str]

    def __init__(
        self,
        *,
        mode: str | None = None,
        mods: Iterable[str | os.PathLike[str]] = (),
        world: WorldChoice = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode is not None and render_mode not in self.metadata["render_modes"]:
            raise BadSetup(unknown("render mode", render_mode, self.metadata["render_modes"]))
        self.render_mode, self._world = render_mode, world
        # This first game refuses a bad setup at once, and its content sizes the spaces.
        self.game = cast(G, new_game(self.campaign, 0, mods=mods, world=world, mode=mode))
        self.observation_space, self._action_count = self.build_spaces()
        self.action_space = gymnasium.spaces.Discrete(self._action_count)
        self._best_score, self._is_finished = 0.0, False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ObsT, dict[str, Any]]:
        """Start the game that `new_game` starts from this seed, or from one drawn after it."""
        super().reset(seed=seed)
        self.game = self._start(int(self.np_random.integers(DRAWN_SEEDS)) if seed is None else seed)
        self._best_score, self._is_finished = self._score(), False
        return self._observe(), {}

    def step(self, action: int | np.integer[Any]) -> tuple[ObsT, float, bool, bool, dict[str, Any]]:
        if not 0 <= (index := int(action)) < self._action_count:
            last = self._action_count - 1
            raise IllegalCommand(f"An action is a number from 0 to {last}, not {shown(index)}.")
        reward = 0.0 if self._is_finished else self._play(index)
        if has_ended := self._has_ended():
            self._is_finished = True
        return self._observe(), reward, has_ended, False, {}

    def action_masks(self) -> Mask:
        """A new array, true for each action that the rules accept now. The others do nothing.

        It is never all false: a vector asks a finished episode for one more action, and ignores it.
        """
        if self._is_finished:
            return np.asarray(np.arange(self._action_count) == IDLE_ACTION)
        return self._mask()

    def stop(self) -> None:
        """Finish the episode where it stands. No action has any effect until the next `reset`."""
        self._is_finished = True

    def render(self) -> Any:
        """The campaign's own screen, as an array of 720 × 1280 × 3 bytes."""
        return self._renderer.picture(self.game) if self.render_mode else None

    def __getstate__(self) -> dict[str, Any]:
        """A copy makes its own cached properties, such as its renderer."""
        return {
            name: value
            for name, value in vars(self).items()
            if not isinstance(getattr(type(self), name, None), cached_property)
        }

    @cached_property
    def _renderer(self) -> "OffscreenRenderer":
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from shardkeep.ui.offscreen import OffscreenRenderer

        return OffscreenRenderer()

    def _start(self, seed: int) -> G:
        """The mods were read once, so an episode does not depend on their folders."""
        setup, start = self.game.setup, find_campaign(self.campaign).start
        return cast(G, start(seed, setup.mode, self._world, setup.mods))

    def _play(self, action: int) -> float:
        """Carry out an action if the rules allow it, and return its reward."""
        if (command := self.command_for(action)) is None:
            return 0.0
        try:
            self._perform(command)
        except IllegalCommand:
            return 0.0
        if (score := self._score()) <= self._best_score:
            return 0.0
        reward, self._best_score = score - self._best_score, score
        return reward

    def _perform(self, command: Command) -> None:
        self.game.step(command)

    def _has_ended(self) -> bool:
        return self.game.outcome is not None

    @abstractmethod
    def build_spaces(self) -> tuple[gymnasium.Space[ObsT], int]:
        """The observation space and the number of actions, for this game's content."""

    @abstractmethod
    def command_for(self, action: int) -> Command | None:
        """What an action stands for now: `None` if it points at nothing, such as an empty slot."""

    @abstractmethod
    def _observe(self) -> ObsT:
        """What a player sees, in new arrays."""

    @abstractmethod
    def _mask(self) -> Mask:
        """The actions that the rules accept in an episode that is not finished, in a new array."""

    @abstractmethod
    def _score(self) -> float:
        """How far the game has come.

        Every win must have the same score, above that of any other state. Otherwise it would pay
        to put off the win and gather more first.
        """


class StopOnTruncation(gymnasium.Wrapper[Any, Any, Any, Any], RecordConstructorArgs):
    """Tells the environment that `TimeLimit`, which wraps it, has cut its episode short."""

    def __init__(self, env: gymnasium.Env[Any, Any]) -> None:
        RecordConstructorArgs.__init__(self)
        gymnasium.Wrapper.__init__(self, env)

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        result = _, _, _, truncated, info = self.env.step(action)
        if truncated:
            env = cast(CampaignEnv[Game, Any], self.unwrapped)
            info["final_mask"] = env.action_masks()  # a learner needs it to value the last state
            env.stop()
        return result
