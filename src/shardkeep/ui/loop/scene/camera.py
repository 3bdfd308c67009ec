"""Fits a map of any shape on the screen: all of it, or a close view that slides."""

import math

from pygame import FRect, Vector2

from shardkeep.campaigns.loop.worlds.world import Cell, World
from shardkeep.ui.toolkit.canvas import Point

SMALLEST_FIGURE = 28
TOP_MARGIN, MARGIN = 62, 8
CLOSE_CELL = 56
WORTH_ZOOMING = 1.4  # the least enlargement that is offered
LARGEST_LAND = 3000  # pixels each way; it is painted in one piece
SLIDE = 7  # the share of the way that it goes in a second, were it not to slow down
EDGE, EDGE_SPEED = 40, 700  # a pointer this near the edge pushes the view, in units a second
LARGEST_CELL = 84
USEFUL_GROUND = 3  # cells beyond the road's bounds; nothing built further out reaches it
HEADROOM, ELBOW_ROOM = 0.7, 0.5  # in cells


class Grid:
    """Converts between cells and points on the screen."""

    def __init__(self, world: World, room: FRect, smallest_figure: float) -> None:
        self.width, self.height = world.width, world.height
        across, down = zip(*world.road, strict=True)
        left, top = min(across), min(down)
        road = FRect(left, top, max(across) - left + 1, max(down) - top + 1)
        shown = road.inflate(2 * USEFUL_GROUND, 2 * USEFUL_GROUND).clip(
            0, 0, self.width, self.height
        )
        # What stands on the outermost cells reaches beyond them.
        shown.union_ip(road.inflate(ELBOW_ROOM, HEADROOM).move(0, -HEADROOM / 2))
        self.span = shown.size  # in cells
        self.cell = min(room.w / shown.w, room.h / shown.h, LARGEST_CELL)
        # The unit in which actors and buildings are sized. On a huge map it exceeds a cell.
        self.figure = max(self.cell, smallest_figure)
        corner = (
            room.centerx - shown.centerx * self.cell,
            room.centery - shown.centery * self.cell,
        )
        self.box = FRect(corner, (self.cell * self.width, self.cell * self.height))

    def centre(self, x: float, y: float) -> Point:
        return self.box.left + (x + 0.5) * self.cell, self.box.top + (y + 0.5) * self.cell

    def cell_at(self, point: Point) -> Cell:
        x, y = point[0] - self.box.left, point[1] - self.box.top
        return math.floor(x / self.cell), math.floor(y / self.cell)

    def square(self, cell: Cell, radius: int = 0) -> FRect:
        """The cells within `radius` of a cell."""
        side = (2 * radius + 1) * self.cell
        return FRect(0, 0, side, side).move_to(center=self.centre(*cell))


class Camera:
    def __init__(
        self, world: World, area: FRect, scale: float, *, is_close: bool, room: FRect | None = None
    ) -> None:
        """`room` is the part of the area that the whole map is fitted into."""
        self.area, self._scale, room = area, scale, room or room_in(area)
        whole = _grid_on(world, room)
        cell = min(CLOSE_CELL, LARGEST_LAND / scale / max(whole.span))
        self.can_zoom = cell >= whole.cell * WORTH_ZOOMING
        self.is_close = is_close and self.can_zoom
        self.land = area.copy()  # all that is painted, where it now lies on the screen
        if self.is_close:
            self.land.w = max(area.w, whole.span[0] * cell + 2 * MARGIN)
            self.land.h = max(area.h, whole.span[1] * cell + TOP_MARGIN + MARGIN)
            room = room_in(self.land)
        # The first counts from the land's corner, and the second from the screen's.
        self.land_grid, self.grid = _grid_on(world, room), _grid_on(world, room)

    def follow(self, point: Point, seconds: float) -> None:
        """Slide until a point is well inside the view."""
        middle = room_in(self.area).scale_by(0.3)
        inside = FRect(point, (0, 0)).clamp(middle).topleft
        self._slide((Vector2(inside) - point) * min(1, SLIDE * seconds))

    def show(self, point: Point) -> None:
        """Move at once, and only as far as it takes to have a point in sight."""
        inner = room_in(self.area).inflate(-3 * CLOSE_CELL, -3 * CLOSE_CELL)
        self._slide(Vector2(FRect(point, (0, 0)).clamp(inner).topleft) - point)

    def push(self, pointer: Point, seconds: float) -> None:
        way = edge_direction(pointer, room_in(self.area).inflate(-2 * EDGE, -2 * EDGE))
        self._slide(way * EDGE_SPEED * seconds)

    def _slide(self, by: Vector2) -> None:
        """Slide the view by whole pixels, so that nothing shimmers."""
        for axis in (0, 1):
            spare = self.land.size[axis] - self.area.size[axis]
            wanted = min(0, max(-spare, self.land[axis] + by[axis]))
            self.land[axis] = round(wanted * self._scale) / self._scale
        self.grid.box = self.land_grid.box.move(self.land.topleft)


def _grid_on(world: World, room: FRect) -> Grid:
    """Actors that are larger than their cells need more room above the top row."""
    grid = Grid(world, room, SMALLEST_FIGURE)
    spare = grid.figure - grid.cell
    return Grid(world, room.inflate(0, -spare).move(0, spare / 2), SMALLEST_FIGURE)


def edge_direction(point: Point, box: FRect) -> Vector2:
    """Which way to slide a map, when a pointer has left a box: -1, 0 or 1 on each axis."""
    x, y = point
    across = 1 if x < box.left else -1 if x > box.right else 0
    down = 1 if y < box.top else -1 if y > box.bottom else 0
    return Vector2(across, down)


def room_in(area: FRect) -> FRect:
    """What the bar across the top leaves free."""
    size = (area.w - 2 * MARGIN, area.h - TOP_MARGIN - MARGIN)
    return FRect((area.left + MARGIN, area.top + TOP_MARGIN), size)
