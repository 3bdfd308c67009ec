"""What the three environments do alike: seeding, stepping, masks and rendering."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from shardkeep.campaigns import find_campaign, new_game
from shardkeep.engine.campaign import WorldChoice
from shardkeep.engine.errors import BadSetup, IllegalCommand, shown, unknown
from shardkeep.engine.game import Game
from shardkeep.engine.messages import Command, Event

if TYPE_CHECKING:
    from shardkeep.ui.stills import Studio

G = TypeVar("G", bound=Game)
ObsT = TypeVar("ObsT")
Mask = NDArray[np.bool_]

DRAWN_SEEDS = 2**53  # the largest whole numbers that survive any JSON reader


class CampaignEnv(gymnasium.Env[ObsT, int | np.integer[Any]], ABC, Generic[G, ObsT]):
    """An episode is a game, and a step is a command. Gymnasium's `TimeLimit` truncates it."""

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
        self.observation_space, self._action_count = self._lay_out()
        self.action_space = gymnasium.spaces.Discrete(self._action_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ObsT, dict[str, Any]]:
        """Start the game that `new_game` starts from this seed, or from one drawn after it."""
        super().reset(seed=seed)
        self.game = self._start(int(self.np_random.integers(DRAWN_SEEDS)) if seed is None else seed)
        return self._observe(), {}

    def step(self, action: int | np.integer[Any]) -> tuple[ObsT, float, bool, bool, dict[str, Any]]:
        if not 0 <= (index := int(action)) < self._action_count:
            last = self._action_count - 1
            raise IllegalCommand(f"An action is a number from 0 to {last}, not {shown(index)}.")
        command = self._command(index)
        try:
            reward = 0.0 if command is None else self._reward(self._perform(command))
        except IllegalCommand:
            reward = 0.0
        return self._observe(), reward, self._has_ended(), False, {}

    @abstractmethod
    def action_masks(self) -> Mask:
        """A new array, true for each action that the rules accept now. The others do nothing."""

    def render(self) -> Any:
        """The campaign's own screen, as an array of 720 × 1280 × 3 bytes."""
        return self._studio.picture(self.game) if self.render_mode else None

    def __getstate__(self) -> dict[str, Any]:
        """A copy makes its own cached properties, such as the studio in which it draws."""
        return {
            name: value
            for name, value in vars(self).items()
            if not isinstance(getattr(type(self), name, None), cached_property)
        }

    @cached_property
    def _studio(self) -> "Studio":
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from shardkeep.ui.stills import Studio

        return Studio()

    def _start(self, seed: int) -> G:
        """The mods were read once, so an episode does not depend on their folders."""
        setup, start = self.game.setup, find_campaign(self.campaign).start
        return cast(G, start(seed, setup.mode, self._world, setup.mods))

    def _perform(self, command: Command) -> list[Event]:
        return self.game.step(command)

    def _has_ended(self) -> bool:
        return self.game.outcome is not None

    @abstractmethod
    def _lay_out(self) -> tuple[gymnasium.Space[ObsT], int]:
        """The observation space and the number of actions, for this game's content."""

    @abstractmethod
    def _command(self, action: int) -> Command | None:
        """What an action stands for now: `None` if it points at nothing, such as an empty slot."""

    @abstractmethod
    def _observe(self) -> ObsT:
        """What a player sees, in new arrays."""

    @abstractmethod
    def _reward(self, events: list[Event]) -> float:
        """The reward for the command that caused these events."""
