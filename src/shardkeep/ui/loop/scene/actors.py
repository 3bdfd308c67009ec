"""Each hero, soldier and enemy as the player sees it: a little behind the rules, and in motion."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

STRIKE_SECONDS = 0.36  # of game time: lean back, lunge, recover
FLASH_SECONDS, FALL_SECONDS, APPEAR_SECONDS = 0.11, 0.35, 0.25  # of real time
MARK_SECONDS = 1.2  # under reduced motion a ring stands for the flash, and outlasts a round


class Spot(NamedTuple):
    """A point in cells, and an offset from it in figures, which keep their size on any map."""

    cell: Vector2
    offset: Vector2

    def towards(self, other: "Spot", share: float) -> "Spot":
        return Spot(self.cell.lerp(other.cell, share), self.offset.lerp(other.offset, share))


@dataclass(slots=True)
class Actor:
    id: int
    kind: str
    spot: Spot
    health: float
    full_health: float
    level: int = 0
    is_boss: bool = False
    faces_left: bool = False
    is_waiting: bool = False  # it exists, but its entrance has not been shown yet
    is_fighting: bool = False
    is_in_reserve: bool = False  # of a crowd: counted, but not drawn
    is_entranced: bool = False
    is_stunned: bool = False
    is_walking: bool = False
    located: tuple[Spot, Vector2] | None = None  # a spot, and its point on the screen
    destination: Spot = field(init=False)
    # Moments on the stage's clock:
    _glide: tuple[Spot, float, float] = field(init=False)  # from where, since when, how long
    struck_at: float = -math.inf
    strike: Vector2 = field(default_factory=Vector2)  # the direction of the last lunge
    # Moments in real time:
    appeared_at: float = -math.inf
    hurt_at: float = -math.inf
    fell_at: float | None = None

    def __post_init__(self) -> None:
        self.destination = self.spot

    def go(self, to: Spot, now: float, seconds: float) -> None:
        self.destination, self.is_walking = to, to != self.spot
        self._glide = (self.spot, now, seconds)
        if abs(across := to.cell.x - self.spot.cell.x) > 0.01 and not self.is_fighting:
            self.faces_left = across < 0

    def move(self, now: float) -> None:
        start, began, seconds = self._glide
        if now >= began + seconds - 1e-9:
            self.spot, self.is_walking = self.destination, False
        else:
            self.spot = start.towards(self.destination, (now - began) / seconds)

    def strike_phase(self, now: float) -> float | None:
        """From 0 to 1 while it strikes."""
        phase = (now - self.struck_at) / STRIKE_SECONDS
        return phase if 0 <= phase < 1 else None
