"""The four sorts of behaviour, and the hooks that the rules call. No rule knows one by name.

A behaviour is a frozen struct of numbers, which overrides the hooks it needs and describes itself.
"""

from typing import Any, ClassVar, Literal, TypeAlias

from msgspec import Struct

from shardkeep.campaigns.realms.content.schema import Debuff, Weapon
from shardkeep.campaigns.realms.space.directions import Point
from shardkeep.campaigns.realms.space.shapes import Shape
from shardkeep.campaigns.realms.state import Blow, Mob, Threat

AnyRun: TypeAlias = Any  # a `Run`, which holds the behaviours and so cannot be imported here


class MobMove(Struct, frozen=True, kw_only=True):
    """An attack that is shown first, by a mob, a corpse or a hazard (R32)."""

    needs_mob: ClassVar[bool] = True  # a corpse or a hazard cannot make it
    has_charge: ClassVar[bool] = False  # after the strike, the mob is `charging`

    windup_s: float
    recover_s: float
    walk_mult: float
    start_tiles: float
    damage_mult: float

    def describe(self, reach: float) -> str:
        """A sentence on what the mob does. `reach` is the mob's, or 0 if unknown."""
        raise NotImplementedError

    def start_range(self, radius: float, reach: float) -> float:
        """How near the hero must be, for a mob of this radius and reach to begin."""
        return self.start_tiles or reach

    def has_room(self, run: AnyRun, mob: Mob, distance: float) -> bool:
        """Whether the ground between the mob and the hero allows it."""
        return True

    def shapes(
        self, run: AnyRun, at: Point, aim: Point, radius: float, reach: float
    ) -> list[Shape]:
        """What is shown, and then struck."""
        raise NotImplementedError

    def circle_radii(self) -> list[float]:
        """Of the circles that it may show, for a screen to prepare."""
        return []

    def fits(self, shapes: list[Shape]) -> bool:
        """Whether it can go on from these saved shapes."""
        return True

    def on_begin(self, run: AnyRun, mob: Mob) -> None:
        """The mob has just begun to wind up."""

    def on_winding(self, run: AnyRun, mob: Mob, threat: Threat) -> None:
        """Each tick of the wind-up."""

    def strike(self, run: AnyRun, threat: Threat, blow: Blow) -> None:
        """The wind-up is over."""

    def on_charging(self, run: AnyRun, mob: Mob, threat: Threat) -> None:
        """Each tick after the strike, if it `has_charge`, until it lets the mob recover."""


class MobTrait(Struct, frozen=True):
    """Something that an elite or a boss does besides its moves."""

    def describe(self, moves: dict[str, MobMove]) -> str | None:
        """A sentence for the Codex, unless it goes without saying."""
        return None

    def phases(self, own: list[list[str]]) -> list[list[str]]:
        """The moves that the mob makes in each phase."""
        return own

    def on_chasing(self, run: AnyRun, mob: Mob) -> None:
        """The mob is about to decide whether to walk or to attack."""

    def on_turn(self, run: AnyRun, mob: Mob) -> None:
        """Each tick in which an elite thinks, or would if it were not attacking or resting."""

    def cover(self, run: AnyRun, mob: Mob, ally: Mob) -> float:
        """What multiplies a hit on another mob."""
        return 1.0

    def on_wounded(self, run: AnyRun, mob: Mob) -> None:
        """The mob has lost health, and lives."""

    def on_death(self, run: AnyRun, mob: Mob) -> None:
        """The mob has left the scene, and paid its rewards."""


class WeaponAttack(Struct, frozen=True, kw_only=True):
    """How one of the hero's attacks delivers its blow (R5)."""

    reach_mult: float
    travel_tiles: float

    def describe(self) -> str:
        raise NotImplementedError

    def reach(self, weapon: Weapon) -> float:
        return weapon.reach_tiles * self.reach_mult + self.travel_tiles

    def shapes(self, run: AnyRun, weapon: Weapon, aim: Point) -> list[Shape]:
        """What is drawn, and struck."""
        raise NotImplementedError

    def strike(self, run: AnyRun, name: str, shape: Shape, blow: Blow, is_full: bool) -> None:
        """Once for each shape. `is_full` unless its charge was cut short."""
        raise NotImplementedError


class Hazard(Struct, frozen=True, kw_only=True):
    """A trap, which makes its move once a period from each of its sources."""

    fixture: ClassVar[Literal["vent", "turret"] | None] = None  # what stands at a source
    erupts: ClassVar[bool] = True  # its strike has a drawing

    move: str
    period_s: float
    damage: float
    push_force: float
    debuff: Debuff | None

    def sources(self, run: AnyRun, room: int) -> list[Point]:
        raise NotImplementedError

    def is_armed(self, run: AnyRun, source: Point, mobs: list[Mob]) -> bool:
        """`mobs` are those of the hero's room."""
        return bool(mobs)
