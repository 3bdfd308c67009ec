"""What every campaign's rules act on, and how a command is tied to its rule."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Self

import msgspec

from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.messages import Event, Refusal


class CombatHooks:
    """Lets a game that hosts a campaign take part in every attack. The hero's id is 0."""

    def adjust_damage(self, source: int, target: int, amount: int) -> int | None:
        """The whole points that an attack is about to deal; `None` if it is turned aside."""
        return amount

    def after_attack(self) -> None:
        """The attack is over, and the host may now change the fight."""


class BaseRun(ABC):
    """A campaign adds its content and its state, which is all that is saved besides the dice."""

    state: Any
    hooks: CombatHooks | None = None

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.events: list[Event] = []  # of the command being performed

    @abstractmethod
    def copy(self, state: Any, dice: Dice) -> Self:
        """A run over another state, which shares whatever never changes."""

    def begin_command(self) -> None:
        self.events = []

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def adjust_damage(self, source: int, target: int, amount: int) -> int | None:
        return self.hooks.adjust_damage(source, target, amount) if self.hooks else amount

    def after_attack(self) -> None:
        if self.hooks:
            self.hooks.after_attack()


class Rule(msgspec.Struct, frozen=True):
    """A command's two functions, each of which takes the run and the command."""

    why_not: Callable[[Any, Any], Refusal | None]  # changes nothing and rolls no dice
    perform: Callable[[Any, Any], None]
