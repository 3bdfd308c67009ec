"""Which way a mob walks: round walls, and apart from its fellows."""

from math import floor, sqrt

from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, Point, length, normalised
from shardkeep.campaigns.realms.state import Mob

CELL = 4  # tiles; two bodies that matter to each other are within half of this
SPACING = 0.3  # the gap that mobs like to keep
SEPARATION_FORCE = 3  # how hard they keep it, against a wish to walk of 1
IN_THE_WAY = 0.6  # the cosine within which a neighbour blocks the path


class Crowd:
    """The mobs that are awake, by where they stand when the first of them asks in a tick."""

    def __init__(self, run: Run) -> None:
        self._run, self._widest = run, 0.0
        self._cells: dict[tuple[int, int], list[tuple[Mob, float]]] = {}

    def _index(self) -> dict[tuple[int, int], list[tuple[Mob, float]]]:
        cells, stats = self._cells, self._run.stats
        for mob in self._run.scene.mobs:
            if mob.mode != "asleep":
                cell = (floor(mob.x / CELL), floor(mob.y / CELL))
                cells.setdefault(cell, []).append((mob, radius := stats(mob).radius))
                if radius > self._widest:
                    self._widest = radius
        return cells

    def steer(self, mob: Mob, radius: float, wish: Point) -> Point:
        """The wish, bent by neighbours. One that is in the way is walked round, and not shoved."""
        (wish_x, wish_y), x, y, cells = wish, mob.x, mob.y, self._cells or self._index()
        left, top = floor(x / CELL - 0.5), floor(y / CELL - 0.5)
        reach = radius + self._widest + SPACING
        west, east, north, south = x - reach, x + reach, y - reach, y + reach
        away_x = away_y = 0.0
        is_blocked = False
        for cell in ((left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)):
            for other, other_radius in cells.get(cell, ()):
                if not (west <= other.x <= east and north <= other.y <= south):
                    continue
                dx, dy, gap = x - other.x, y - other.y, radius + other_radius + SPACING
                if (squared := dx * dx + dy * dy) < gap * gap and other is not mob:
                    distance = sqrt(squared)
                    dx, dy = (dx / distance, dy / distance) if distance else _tie_break(mob)
                    force = SEPARATION_FORCE * (gap - distance) / gap
                    away_x, away_y = away_x + dx * force, away_y + dy * force
                    is_blocked |= dx * wish_x + dy * wish_y < -IN_THE_WAY
        if is_blocked:
            side = 0.7 if mob.id % 2 else -0.7
            wish_x, wish_y = -wish_y * side, wish_x * side
        x, y = wish_x + away_x, wish_y + away_y
        size = max(1, length(x, y))
        return x / size, y / size


def way_to(run: Run, mob: Mob, radius: float, goal: Point, slack: float) -> Point | None:
    """Which way to walk, to end within `slack` of a goal; `None` if there is no way."""
    dx, dy = normalised(goal[0] - mob.x, goal[1] - mob.y)
    if run.floor.is_clear(mob.x, mob.y, goal[0] - dx * slack, goal[1] - dy * slack, radius):
        return dx, dy
    point = run.routes.waypoint(mob.x, mob.y, radius, goal)
    return normalised(point[0] - mob.x, point[1] - mob.y) if point else None


def _tie_break(mob: Mob) -> Point:
    """For two on the very same spot."""
    return DIRECTIONS[mob.id * 97 % len(DIRECTIONS)]
