"""Fits a map of any shape into an area of the screen."""

import math

from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import Cell, World
from shardkeep.ui.toolkit.canvas import Point

LARGEST_CELL = 84
USEFUL_GROUND = 3  # cells beyond the road's bounds; nothing built further out reaches it
HEADROOM, ELBOW_ROOM = 0.7, 0.5  # in cells


class Grid:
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
        self.figure = max(self.cell, smallest_figure)  # on a huge map, figures outgrow their cells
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
