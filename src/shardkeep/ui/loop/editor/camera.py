"""The editor's camera: which part of the map is shown, and how large."""

import math

from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.toolkit.canvas import Point

ZOOMS = (1, 2, 3, 4, 6, 8, 11, 15, 20, 26, 32, 38, 45, 58, 76)  # each needs its own sprites
MARGIN, SIDE_MARGIN = 22, 52  # the zoom buttons cover no cell of a map that is shown whole
SMALLEST_FIGURE = 20


class EditorCamera(Grid):
    """A grid that moves. Its cells are whole pixels, so that tiles of road meet exactly."""

    def __init__(self, size: Cell, area: FRect, scale: float) -> None:
        (self.width, self.height), self.area, self._scale = size, area, scale
        room = min((area.w - 2 * SIDE_MARGIN) / self.width, (area.h - 2 * MARGIN) / self.height)
        self._whole = max(index for index, zoom in enumerate(ZOOMS) if zoom <= max(1, room))
        self.show_all()

    @property
    def shows_all(self) -> bool:
        return self._zoom == self._whole

    @property
    def is_closest(self) -> bool:
        return self._zoom == len(ZOOMS) - 1

    def show_all(self) -> None:
        self._place(self._whole, (0, 0), self.area.topleft)

    def zoom(self, steps: int, about: Point) -> None:
        spot = ((about[0] - self.box.left) / self.cell, (about[1] - self.box.top) / self.cell)
        self._place(min(max(self._whole, self._zoom + steps), len(ZOOMS) - 1), spot, about)

    def pan(self, across: float, down: float) -> None:
        self._place(self._zoom, (0, 0), (self.box.left + across, self.box.top + down))

    def show(self, cell: Cell) -> None:
        """Bring a cell to the middle, large enough to work on."""
        zoom = max(self._zoom, ZOOMS.index(SMALLEST_FIGURE))
        self._place(zoom, (cell[0] + 0.5, cell[1] + 0.5), self.area.center)

    def nearest_cell(self, point: Point) -> Cell:
        """The cell in sight that is nearest to a point."""
        (x, y), (columns, rows) = self.cell_at(point), self.visible_cells()
        return min(max(columns[0], x), columns[-1]), min(max(rows[0], y), rows[-1])

    def visible_cells(self, beyond: int = 0) -> tuple[range, range]:
        """Columns and rows."""
        (left, top), (right, bottom) = map(self.cell_at, (self.area.topleft, self.area.bottomright))
        return (
            range(max(0, left - beyond), min(self.width, right + 1 + beyond)),
            range(max(0, top - beyond), min(self.height, bottom + 1 + beyond)),
        )

    def _place(self, zoom: int, spot: Point, at: Point) -> None:
        """Put a spot of the map, counted in cells, as near to a point as the map's edges allow."""
        self._zoom, area = zoom, self.area
        self.cell = max(1, math.floor(ZOOMS[zoom] * self._scale)) / self._scale
        self.figure = max(self.cell, SMALLEST_FIGURE)
        width, height = self.width * self.cell, self.height * self.cell
        left = self._edge(at[0] - spot[0] * self.cell, width, area.left, area.w)
        top = self._edge(at[1] - spot[1] * self.cell, height, area.top, area.h)
        self.box = FRect(left, top, width, height)

    def _edge(self, wanted: float, length: float, start: float, room: float) -> float:
        if self.shows_all or length <= room - 6 * MARGIN:
            edge = start + (room - length) / 2
        else:
            edge = min(max(wanted, start + room - length - 3 * MARGIN), start + 3 * MARGIN)
        return round(edge * self._scale) / self._scale
