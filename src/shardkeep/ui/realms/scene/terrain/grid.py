"""Turns tiles and chunks into whole pixels, and files placed pictures by chunk."""

from collections import defaultdict
from math import ceil, floor
from typing import NamedTuple

from pygame import Rect, Surface

CHUNK = 4  # tiles each way

Cell = tuple[int, int]  # the column and row of a tile, or of a chunk


class Grid(NamedTuple):
    side: float  # of a tile, in pixels

    def pixel(self, tiles: float) -> int:
        return floor(tiles * self.side + 0.5)

    def box(self, x: float, y: float, width: float = 1, height: float = 1) -> Rect:
        """Boxes that touch in tiles also touch in pixels, with no gap and no overlap."""
        side = self.side  # `pixel` is written out, for speed
        left, top = floor(x * side + 0.5), floor(y * side + 0.5)
        right, bottom = floor((x + width) * side + 0.5), floor((y + height) * side + 0.5)
        return Rect(left, top, right - left, bottom - top)

    def chunk_box(self, chunk: Cell) -> Rect:
        return self.box(chunk[0] * CHUNK, chunk[1] * CHUNK, CHUNK, CHUNK)

    def chunks(self, box: Rect) -> list[Cell]:
        """The chunks that hold any pixel of a box."""
        columns, rows = self._span(box.left, box.right), self._span(box.top, box.bottom)
        return [(column, row) for row in rows for column in columns]

    def _span(self, start: int, stop: int) -> range:
        side = self.side * CHUNK
        return range(ceil((start + 0.5) / side) - 1, ceil((stop - 0.5) / side))


class PictureLayer:
    """One layer, painted in the order in which it was filled."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._filed: dict[Cell, list[tuple[Surface, int, int]]] = defaultdict(list)

    def add(self, picture: Surface, box: Rect) -> None:
        for chunk in self._grid.chunks(box):
            self._filed[chunk].append((picture, box.x, box.y))

    def centre(self, picture: Surface, x: float, y: float) -> None:
        self.add(picture, picture.get_rect(center=(self._grid.pixel(x), self._grid.pixel(y))))

    def cut(self, sheet: Surface, x: float, y: float, box: Rect) -> None:
        """Fill a box from a sheet, starting at (x, y) of the sheet's own tiles."""
        piece = Rect((self._grid.pixel(x), self._grid.pixel(y)), box.size)
        self.add(sheet.subsurface(piece.clamp(sheet.get_rect()).clip(sheet.get_rect())), box)

    def paint(self, picture: Surface, chunk: Cell) -> None:
        if filed := self._filed.get(chunk):
            left, top = self._grid.chunk_box(chunk).topleft
            picture.fblits([(piece, (x - left, y - top)) for piece, x, y in filed])
