"""Fits a map of any shape into an area of the screen."""

import math

from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import Cell, World
from shardkeep.ui.toolkit.canvas import Point

LARGEST_CELL = 84
HEADROOM, ELBOW_ROOM = 0.7, 0.5  # in cells


class Grid:
    def __init__(self, world: World, room: FRect, smallest_figure: float) -> None:
        self.width, self.height = world.width, world.height
        # What stands on the outermost cells reaches beyond them.
        headroom = HEADROOM if any(y == 0 for _, y in world.road) else 0
        elbows = ELBOW_ROOM if any(x in (0, world.width - 1) for x, _ in world.road) else 0
        across, down = world.width + elbows, world.height + headroom
        self.cell = min(room.w / across, room.h / down, LARGEST_CELL)
        self.figure = max(self.cell, smallest_figure)  # on a huge map, figures outgrow their cells
        self.box = FRect(0, 0, self.cell * world.width, self.cell * world.height)
        self.box.center = (room.centerx, room.centery + self.cell * headroom / 2)

    def centre(self, x: float, y: float) -> Point:
        return self.box.left + (x + 0.5) * self.cell, self.box.top + (y + 0.5) * self.cell

    def cell_at(self, point: Point) -> Cell:
        x, y = point[0] - self.box.left, point[1] - self.box.top
        return math.floor(x / self.cell), math.floor(y / self.cell)

    def square(self, cell: Cell, radius: int = 0) -> FRect:
        """The cells within `radius` of a cell."""
        side = (2 * radius + 1) * self.cell
        return FRect(0, 0, side, side).move_to(center=self.centre(*cell))
