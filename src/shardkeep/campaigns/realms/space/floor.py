"""A grid of tiles, and how round bodies and straight lines fare on it."""

from collections.abc import Sequence
from functools import cache
from math import floor, inf, sqrt

from shardkeep.campaigns.realms.space.directions import Point

WALL, PIT = "#", "~"
OPAQUE = "#O*bT"  # walls, pillars, lights, clutter and turrets stop bodies and attacks alike
SOLID = OPAQUE + PIT
WIDEST = 2  # no body has a greater radius, and every floor is edged with more wall than this
PUSH_STEP = 0.1  # how closely a push finds an obstacle
LOOK_STEP = 0.3  # and how closely a walker looks for one
_EPSILON = 1e-9

Obstacle = tuple[float, float, float]  # its least distance from some tile, then its left and top


@cache
def _obstacle(least: float, left: int, top: int) -> Obstacle:
    """A solid tile. All floors share these, since a run sees dozens, each with thousands."""
    return least, float(left), float(top)


class _Neighbourhoods(dict[int, list[Obstacle]]):
    """The solid tiles around each tile, nearest first, found when first needed."""

    def __init__(self, tiles: str, width: int) -> None:
        self._tiles, self._width = tiles, width
        span = range(-WIDEST, WIDEST + 1)
        self._around = [
            (sqrt(max(0, abs(x) - 1) + max(0, abs(y) - 1)), x, y, y * width + x)
            for _, x, y in sorted((x * x + y * y, x, y) for x in span for y in span)
        ]

    def __missing__(self, index: int) -> list[Obstacle]:
        (top, left), tiles, size = divmod(index, self._width), self._tiles, len(self._tiles)
        self[index] = [
            _obstacle(least, left + x, top + y)
            for least, x, y, offset in self._around
            if tiles[(index + offset) % size] in SOLID
        ]
        return self[index]


class Floor:
    def __init__(self, rows: Sequence[str]) -> None:
        self.rows, self.width, self.height = list(rows), len(rows[0]), len(rows)
        self.tiles = "".join(rows)
        self._near = _Neighbourhoods(self.tiles, self.width)

    def tile(self, x: float, y: float) -> str:
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return self.rows[int(y)][int(x)] if is_inside else WALL

    def fits(self, x: float, y: float, radius: float) -> bool:
        """Whether a body here is clear of every wall and pit."""
        for least, left, top in self._near[floor(y) * self.width + floor(x)]:
            if least >= radius:
                break
            across = x - left if x < left else x - left - 1.0 if x > left + 1.0 else 0.0
            down = y - top if y < top else y - top - 1.0 if y > top + 1.0 else 0.0
            if across * across + down * down < radius * radius:
                return False
        return True

    def slide(self, x: float, y: float, dx: float, dy: float, radius: float) -> Point:
        """Where a body that walks this step ends up, having slid along whatever it meets."""
        if dx * dx + dy * dy >= radius * radius:  # one long step could pass through a corner
            x, y = self.slide(x, y, dx / 2, dy / 2, radius)
            return self.slide(x, y, dx / 2, dy / 2, radius)
        to_x, to_y, has_met = x + dx, y + dy, False
        for least, left, top in self._near[floor(to_y) * self.width + floor(to_x)]:
            if least >= radius:
                break
            across = to_x - left if to_x < left else to_x - left - 1.0 if to_x > left + 1.0 else 0.0
            down = to_y - top if to_y < top else to_y - top - 1.0 if to_y > top + 1.0 else 0.0
            if 0.0 < (squared := across * across + down * down) < radius * radius:
                out = (radius + _EPSILON) / sqrt(squared) - 1
                to_x, to_y, has_met = to_x + across * out, to_y + down * out, True
        return (x, y) if has_met and not self.fits(to_x, to_y, radius) else (to_x, to_y)

    def run_up(self, x: float, y: float, direction: Point, radius: float, most: float) -> float:
        """How far a body can go in a straight line."""
        (dx, dy), gone = direction, 0.0
        while gone < most:
            further = min(most, gone + PUSH_STEP)
            if not self.fits(x + dx * further, y + dy * further, radius):
                break
            gone = further
        return gone

    def is_clear(self, x: float, y: float, to_x: float, to_y: float, radius: float) -> bool:
        """Whether a body can walk straight there, at worst brushing a corner."""
        dx, dy = to_x - x, to_y - y
        steps = int(sqrt(dx * dx + dy * dy) / LOOK_STEP) + 1
        dx, dy, step, around, width = dx / steps, dy / steps, 1, self._near, self.width
        enough = min(float(WIDEST), radius + 1.0)  # looking further costs more than it saves
        while step <= steps:
            at_x, at_y = x + dx * step, y + dy * step
            gap = enough  # to the nearest obstacle
            for least, left, top in around[floor(at_y) * width + floor(at_x)]:
                if least >= gap:
                    break
                across = (
                    left - at_x if at_x < left else at_x - left - 1.0 if at_x > left + 1.0 else 0.0
                )
                down = top - at_y if at_y < top else at_y - top - 1.0 if at_y > top + 1.0 else 0.0
                if (squared := across * across + down * down) < gap * gap:
                    gap = sqrt(squared)
            if gap < radius:
                return False
            step += 1 + floor((gap - radius) / LOOK_STEP)  # nothing is near enough to meet sooner
        return True

    def ray(self, x: float, y: float, direction: Point, most: float) -> float:
        """How far a line goes before something opaque. Pits do not stop it."""
        (dx, dy), tiles = direction, self.tiles
        index = int(y) * self.width + int(x)
        per_x, per_y = abs(1 / dx) if dx else inf, abs(1 / dy) if dy else inf
        next_x = (1 - x % 1 if dx > 0 else x % 1) * per_x if dx else inf
        next_y = (1 - y % 1 if dy > 0 else y % 1) * per_y if dy else inf
        step_x, step_y = 1 if dx > 0 else -1, self.width if dy > 0 else -self.width
        while True:
            if next_x < next_y:
                gone, next_x, index = next_x, next_x + per_x, index + step_x
            else:
                gone, next_y, index = next_y, next_y + per_y, index + step_y
            if gone >= most:
                return most
            if tiles[index] in OPAQUE:
                return gone

    def sees(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        dx, dy = to_x - x, to_y - y
        far = sqrt(dx * dx + dy * dy)
        return not far or self.ray(x, y, (dx / far, dy / far), far) >= far
