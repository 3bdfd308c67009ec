"""The shapes of attacks. The same object is drawn as a warning and tested for a hit (R4)."""

from math import sqrt

import msgspec

from shardkeep.campaigns.realms.space.directions import Point, length, turned, unit


class _Shape(msgspec.Struct, frozen=True, tag_field="shape", tag=str.lower):
    x: float
    y: float


class Circle(_Shape, frozen=True):
    radius: float

    def gap(self, x: float, y: float) -> float:
        """How far a point is outside the shape: a body with a greater radius overlaps it."""
        return length(x - self.x, y - self.y) - self.radius


class Arc(_Shape, frozen=True):
    """A slice of a circle, centred on a direction."""

    radius: float
    dx: float
    dy: float
    degrees: float

    def gap(self, x: float, y: float) -> float:
        x, y, half = x - self.x, y - self.y, self.degrees / 2
        distance = sqrt(x * x + y * y)
        if x * self.dx + y * self.dy >= distance * unit(half)[0]:
            return distance - self.radius
        side = half if self.dx * y - self.dy * x > 0 else -half
        return _from_line(x, y, turned((self.dx, self.dy), side), self.radius)


class Lane(_Shape, frozen=True):
    """The ground that a moving circle sweeps."""

    radius: float
    dx: float
    dy: float
    length: float

    def gap(self, x: float, y: float) -> float:
        return _from_line(x - self.x, y - self.y, (self.dx, self.dy), self.length) - self.radius


Shape = Circle | Arc | Lane


def _from_line(x: float, y: float, direction: Point, reach: float) -> float:
    dx, dy = direction
    along = x * dx + y * dy
    along = reach if along > reach else along if along > 0.0 else 0.0
    return length(x - dx * along, y - dy * along)
