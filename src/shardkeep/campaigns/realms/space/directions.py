"""The 256 aims, and angles without trigonometry, whose last digits vary between machines."""

from bisect import bisect
from functools import cache
from math import pi, sqrt

Point = tuple[float, float]
AIMS = 256  # 0 is east and 64 is south
_TERMS = 30


@cache
def unit(degrees: float) -> Point:
    """The direction that many degrees clockwise from east, by the series for e^(ix)."""
    angle = ((degrees + 180) % 360 - 180) * pi / 180
    x, y, term_x, term_y = 0.0, 0.0, 1.0, 0.0
    for index in range(1, _TERMS):
        x, y = x + term_x, y + term_y
        term_x, term_y = -term_y * angle / index, term_x * angle / index
    return round(x, 12) + 0.0, round(y, 12) + 0.0


def turned(direction: Point, degrees: float) -> Point:
    (x, y), (cosine, sine) = direction, unit(degrees)
    return x * cosine - y * sine, x * sine + y * cosine


def spread(aim: Point, count: int, degrees: float) -> list[Point]:
    """Directions spaced evenly over a fan around the aim, or over a ring that starts from it."""
    is_ring = degrees >= 360
    between = degrees / (count if is_ring else max(1, count - 1))
    first = 0 if is_ring else -between * (count - 1) / 2
    return [turned(aim, first + between * index) for index in range(count)]


def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


def normalised(x: float, y: float) -> Point:
    """A direction at length 1. A zero vector gives east."""
    size = sqrt(x * x + y * y)
    return (x / size, y / size) if size else (1.0, 0.0)


def _bearing(x: float, y: float) -> float:
    """A stand-in for the angle that needs no trigonometry. It rises from 0 to 4."""
    share = x / (abs(x) + abs(y))
    return 1 - share if y >= 0 else 3 + share


DIRECTIONS = [unit(aim * 360 / AIMS) for aim in range(AIMS)]
_BORDERS = [_bearing(*unit((aim + 0.5) * 360 / AIMS)) for aim in range(AIMS)]


def aim_of(x: float, y: float) -> int:
    """The aim nearest to a direction."""
    return bisect(_BORDERS, _bearing(x, y)) % AIMS if x or y else 0
