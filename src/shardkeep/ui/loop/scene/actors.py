"""Each hero, soldier and enemy as the player sees it: a little behind the rules, and in motion."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2
from pygame.math import smoothstep

WINDUP, RECOVERY = 0.3, 0.2  # seconds of game time, before a blow lands and after
RUN_UP, STAY = 0.2, 0.05  # of those, spent on the way to the target, and beside it
# Seconds of real time:
FALL_SECONDS, DOWNFALL_SECONDS, APPEAR_SECONDS, ENTRANCE_SECONDS = 0.6, 2.2, 0.3, 1.5
LANDING = 0.5  # the share of a boss's entrance, or of its downfall, at which the ground shakes


class Spot(NamedTuple):
    """A point in cells, and an offset from it in figures, which keep their size on any map."""

    cell: Vector2
    offset: Vector2

    def towards(self, other: "Spot", share: float) -> "Spot":
        return Spot(self.cell.lerp(other.cell, share), self.offset.lerp(other.offset, share))


class Station(NamedTuple):
    """Where an actor stands on the map."""

    spot: Spot
    stack: Hashable = None  # those that share it are drawn as one figure
    group: Hashable = None  # and those that share this have one count


class Blow(NamedTuple):
    clip: str
    lands_at: float  # on the stage's clock
    target: "Actor | None" = None  # if it is struck by hand
    runs_up: bool = False  # in a crowd only a few do, so that each can be followed

    def reach(self, now: float) -> float:
        """How far it has come towards its target, from 0 to 1."""
        since = now - self.lands_at
        share = 1 + since / RUN_UP if since < 0 else (RECOVERY - since) / (RECOVERY - STAY)
        return smoothstep(0, 1, share)


@dataclass(slots=True, eq=False)
class Actor:
    id: int
    kind: str
    station: Station
    health: float
    full_health: float
    level: int = 0
    rank: int = 0  # how much of a veteran it looks
    gap: int = 0
    is_enemy: bool = False
    is_boss: bool = False
    faces_left: bool = False
    is_waiting: bool = False  # it exists, but its arrival has not been shown yet
    is_fighting: bool = False
    is_entranced: bool = False
    is_stunned: bool = False
    marks: tuple[str, ...] = ()  # any other statuses that show on its body
    # On the stage's clock:
    origin: Spot = field(init=False)
    left_at: float = 0
    arrives_at: float = 0
    blow: Blow | None = None
    # In real time:
    appeared_at: float = -math.inf
    hurt_at: float = -math.inf
    blocked_at: float = -math.inf
    fell_at: float | None = None

    def __post_init__(self) -> None:
        self.origin = self.station.spot

    @property
    def is_ours(self) -> bool:
        return self.is_entranced or not self.is_enemy

    @property
    def fall_seconds(self) -> float:
        return DOWNFALL_SECONDS if self.is_boss else FALL_SECONDS

    def is_down(self, now: float) -> bool:
        """Whether it has fallen far enough to be seen to be beaten."""
        return self.fell_at is not None and now - self.fell_at >= self.fall_seconds * LANDING

    def go(self, to: Station, now: float, seconds: float) -> None:
        self.origin, self.station, self.left_at = self.spot(now), to, now
        self.arrives_at = now if to.spot == self.origin else now + seconds - 1e-9
        if abs(across := to.spot.cell.x - self.origin.cell.x) > 0.01 and not self.is_fighting:
            self.faces_left = across < 0

    def spot(self, now: float) -> Spot:
        if now >= self.arrives_at:
            return self.station.spot
        share = (now - self.left_at) / (self.arrives_at - self.left_at)
        return self.origin.towards(self.station.spot, share)

    def striking(self, now: float) -> Blow | None:
        """The blow that it is in the middle of."""
        is_on = self.blow and now < self.blow.lands_at + RECOVERY - 1e-6
        return self.blow if is_on else None
