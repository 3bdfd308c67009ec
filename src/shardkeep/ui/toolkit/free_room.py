"""Finds the nearest place where a box covers nothing."""

import math
from collections.abc import Sequence
from heapq import heappop, heappush

from pygame import FRect

GAP = 2  # left between a box and what it has moved away from
WAYS_OUT = ((0, -1), (-0.7, -0.7), (0.7, -0.7), (-1, 0), (1, 0), (0, 1))
DOWNWARD_COST = 1.5  # of a move down, beside one of the same length in another direction


def nearest_free(
    wish: FRect, taken: Sequence[FRect], area: FRect, tries: int, reach: float
) -> FRect | None:
    """The box moved at most `reach`, to lie in `area` and off all that is `taken`.

    Each place that is tried and found taken suggests four more: one on each side of what is there.
    """
    box, (home_x, home_y, width, height) = wish.clamp(area), wish
    if abs(box.x - home_x) + abs(box.y - home_y) > reach:
        return None
    left, top, right, bottom = area.left, area.top, area.right - width, area.bottom - height
    places = [(0.0, box.x, box.y)]
    seen: set[tuple[float, float]] = set()
    for _ in range(tries):
        if not places:
            return None
        _, x, y = heappop(places)
        box.topleft = (x, y)
        if (index := box.collidelist(taken)) < 0:
            return box
        other = taken[index]
        for place in (
            (x, other.top - height - GAP),
            (x, other.bottom + GAP),
            (other.left - width - GAP, y),
            (other.right + GAP, y),
        ):
            if place not in seen and left <= place[0] <= right and top <= place[1] <= bottom:
                seen.add(place)
                across, down = abs(place[0] - home_x), place[1] - home_y
                if across + abs(down) <= reach:
                    heappush(places, (across + max(-down, down * DOWNWARD_COST), *place))
    return _beyond_crowd(wish.clamp(area), taken, area, reach)


def _beyond_crowd(start: FRect, taken: Sequence[FRect], area: FRect, reach: float) -> FRect | None:
    """A crowd has too many gaps to try, so go straight out of it by the shortest way."""
    best = None
    for across, down in WAYS_OUT:
        box, gone = start.copy(), 0.0
        while gone < reach and area.contains(box):
            if (index := box.collidelist(taken)) < 0:
                best, reach = box, gone
                break
            stride = _way_past(box, taken[index], across, down) + GAP
            box.move_ip(across * stride, down * stride)
            gone += stride
    return best


def _way_past(box: FRect, other: FRect, across: float, down: float) -> float:
    """How far a box must go in this direction to be clear of another."""
    sideways = other.right - box.left if across > 0 else box.right - other.left
    upright = other.bottom - box.top if down > 0 else box.bottom - other.top
    return min(
        sideways / abs(across) if across else math.inf, upright / abs(down) if down else math.inf
    )
