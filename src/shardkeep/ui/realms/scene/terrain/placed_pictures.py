"""Pictures placed on the floor, filed under the chunks that they touch."""

from collections import defaultdict

from pygame import Rect, Surface

from shardkeep.ui.realms.scene.terrain.grid import Cell, Grid


class SpriteBatch:
    """One layer, painted in the order in which it was filled."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._filed: dict[Cell, list[tuple[Surface, tuple[int, int]]]] = defaultdict(list)

    def add(self, picture: Surface, box: Rect) -> None:
        for chunk in self._grid.chunks(box):
            corner = self._grid.chunk_box(chunk)
            self._filed[chunk].append((picture, (box.x - corner.x, box.y - corner.y)))

    def centre(self, picture: Surface, x: float, y: float) -> None:
        self.add(picture, picture.get_rect(center=(self._grid.pixel(x), self._grid.pixel(y))))

    def cut(self, sheet: Surface, x: float, y: float, box: Rect) -> None:
        """Fill a box from a sheet, starting at (x, y) of the sheet's own tiles."""
        piece = Rect((self._grid.pixel(x), self._grid.pixel(y)), box.size)
        self.add(sheet.subsurface(piece.clamp(sheet.get_rect()).clip(sheet.get_rect())), box)

    def paint(self, picture: Surface, chunk: Cell) -> None:
        picture.fblits(self._filed.get(chunk, ()))
