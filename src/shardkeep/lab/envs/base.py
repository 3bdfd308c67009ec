"""What the three environments do alike: seeding, stepping, rewards, masks and rendering."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, SupportsFloat, TypeVar, cast

import gymnasium
import msgspec
import numpy as np
from gymnasium.utils import RecordConstructorArgs
from numpy.typing import NDArray

from shardkeep.campaigns import find_campaign, new_game
from shardkeep.engine.core.campaign import WorldChoice
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command
from shardkeep.engine.errors import BadSetup, IllegalCommand, shown, unknown
from shardkeep.engine.formats.save import Outcome

if TYPE_CHECKING:
    from shardkeep.ui.offscreen import OffscreenRenderer

G = TypeVar("G", bound=Game)
ObsT = TypeVar("ObsT")
Action = int | np.integer[Any]
Mask = NDArray[np.bool_]

DRAWN_SEEDS = 2**53  # the largest whole numbers that survive any JSON reader
IDLE_ACTION = 0  # the one that a finished episode offers
SAMPLED_MASK = np.dtype(np.int8)  # what `action_space.sample` takes


class CampaignEnv(gymnasium.Env[ObsT, Action], ABC, Generic[G, ObsT]):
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
        watched: G | None = None,
    ) -> None:
        """`watched` is a game that is under way, to observe in place of a new one."""
        if render_mode is not None and render_mode not in self.metadata["render_modes"]:
            raise BadSetup(unknown("render mode", render_mode, self.metadata["render_modes"]))
        self.render_mode, self._world = render_mode, world
        # This first game refuses a bad setup at once, and its content sizes the spaces.
        game = watched or new_game(self.campaign, 0, mods=mods, world=world, mode=mode)
        self.game = cast(G, game)
        self.observation_space, self._action_count = self.build_spaces()
        self.action_space = gymnasium.spaces.Discrete(self._action_count)
        self._best_score, self._progress, self._is_finished = 0.0, 0.0, False
        self._idle_mask: Mask = np.arange(self._action_count) == IDLE_ACTION
        self._latest_mask = self._idle_mask
        self._masked_events: object = None  # those of the command that `_latest_mask` followed

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ObsT, dict[str, Any]]:
        """Start the game that `new_game` starts from this seed, or from one drawn after it."""
        super().reset(seed=seed)
        self.game = self._start(int(self.np_random.integers(DRAWN_SEEDS)) if seed is None else seed)
        self._best_score, self._is_finished = self._score(), False
        self._progress = self._progress_at(self._best_score)
        return self.observe(), self._info(None)

    def step(self, action: Action) -> tuple[ObsT, float, bool, bool, dict[str, Any]]:
        if not 0 <= (index := int(action)) < self._action_count:
            raise self._out_of_range(index)
        reward = 0.0 if self._is_finished else self._play(index)
        outcome = self.game.outcome
        if has_ended := outcome is not None or self.game.is_over:
            self._is_finished = True
        return self.observe(), reward, has_ended, False, self._info(outcome)

    def action_masks(self) -> Mask:
        """A new array, true for each action that the rules accept now. The others do nothing.

        It is never all false: a vector asks a finished episode for one more action, and ignores it.
        """
        if self._is_finished:
            return self._idle_mask.copy()
        is_current = self.game.run.events is self._masked_events  # each command makes a new list
        return (self._latest_mask if is_current else self._mask()).copy()

    def command_for(self, action: Action) -> dict[str, Any] | None:
        """What an action stands for now: `None` if it points at nothing, such as an empty slot."""
        if not 0 <= (index := int(action)) < self._action_count:
            raise self._out_of_range(index)
        command: dict[str, Any] | None = msgspec.to_builtins(self._command(index))
        return command

    def action_for(self, command: Mapping[str, Any]) -> int | None:
        """The action that comes nearest to a command now, or `None` if there is none like it."""
        return self._action(self.game.parse(command))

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

    def _out_of_range(self, action: int) -> IllegalCommand:
        last = self._action_count - 1
        return IllegalCommand(f"An action is a number from 0 to {last}, not {shown(action)}.")

    def _play(self, action: int) -> float:
        """Carry out an action if the rules allow it, and return its reward."""
        if (command := self._command(action)) is None:
            return 0.0
        try:
            may_pay = self._perform(command)
        except IllegalCommand:
            return 0.0
        if not may_pay or (score := self._score()) <= self._best_score:
            return 0.0
        reward, self._best_score = score - self._best_score, score
        self._progress = max(self._progress, self._progress_at(score))
        return reward

    def _perform(self, command: Command) -> bool:
        """Returns whether the score may have changed."""
        self.game.step(command)
        return True

    def _info(self, outcome: Outcome | None) -> dict[str, Any]:
        self._latest_mask = mask = self._idle_mask if self._is_finished else self._mask()
        self._masked_events = self.game.run.events
        return {
            "action_mask": mask.astype(SAMPLED_MASK),
            "outcome": outcome,
            "is_success": outcome == "won",
            "progress": 1.0 if outcome == "won" else self._progress,
        }

    @abstractmethod
    def build_spaces(self) -> tuple[gymnasium.Space[ObsT], int]:
        """The observation space and the number of actions, for this game's content."""

    @abstractmethod
    def observe(self) -> ObsT:
        """What a player sees now, in new arrays."""

    @abstractmethod
    def _command(self, action: int) -> Command | None:
        """As `command_for`, but typed."""

    @abstractmethod
    def _action(self, command: Command) -> int | None:
        """As `action_for`, but typed."""

    @abstractmethod
    def _mask(self) -> Mask:
        """The actions that the rules accept in an episode that is not finished. It may be kept."""

    @abstractmethod
    def _score(self) -> float:
        """How far the game has come.

        Every win must have the same score, above that of any other state. Otherwise it would pay
        to put off the win and gather more first.
        """

    @abstractmethod
    def _progress_at(self, score: float) -> float:
        """From 0 to 1: how near to a win the game is, now that it has this score."""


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
            info["action_mask"] = env.action_masks().astype(SAMPLED_MASK)
        return result
