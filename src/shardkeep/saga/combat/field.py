"""What the build needs of the place where a fight is: the road, a raid's arena or the Gate."""

from abc import ABC, abstractmethod
from typing import ClassVar

from shardkeep.campaigns.loop.state import Building
from shardkeep.engine.core.run import BaseRun
from shardkeep.saga.content.schema import Ability
from shardkeep.saga.state import FieldName, Fighter


class Field(ABC):
    """Ids are those of the campaign whose rules it runs, and amounts are whole points."""

    name: ClassVar[FieldName]
    ruleset: BaseRun

    @abstractmethod
    def health(self, fighter: int) -> int:
        """The hero's or an enemy's; 0 for one that is dead or gone."""

    @abstractmethod
    def set_hero_health(self, health: int, most: int) -> None:
        """Set his health and its maximum, without an event."""

    @abstractmethod
    def enemies(self) -> list[int]:
        """The living enemies in the fight, beginning with those nearest to the hero."""

    @abstractmethod
    def near(self, fighter: int) -> list[int]:
        """The other living enemies near a fighter, the nearest first."""

    @abstractmethod
    def auras(self) -> list[Building]:
        """The buildings within whose reach the hero stands."""

    @abstractmethod
    def wound(self, target: int, amount: int, by: int, source: str) -> None:
        """Take health from a fighter or a soldier. `by` is a fighter, a building or NOBODY."""

    @abstractmethod
    def heal(self, target: int, amount: int, by: int, source: str) -> None:
        """Give a fighter or a soldier health that it lacks."""

    @abstractmethod
    def interrupt(self, enemy: int, beats: int) -> None:
        """Make it lose what it was about to do and, with `beats`, stay idle for that long."""

    @abstractmethod
    def add_enemy(self, fighter: Fighter, beside: int) -> int | None:
        """Bring in a summoned enemy and return its id, or `None` if there is no room."""

    @abstractmethod
    def add_soldier(self, soldier: int) -> None:
        """Take in a soldier who has just joined."""

    def stance(self, enemy: int) -> Ability | None:
        """What it has, besides its own rules, from the move that it intends."""
        return None

    def riposte(self) -> int:
        """The strength, in percent, of the hero's answer to a blow that is stopped whole."""
        return 0

    def update_statuses(self, fighter: int) -> None:  # noqa: B027 (only a raid needs it)
        """Called when a fighter's Bleed or Burn has begun or ended."""
