"""Keeps the painted chunks in and around the view, and forgets the rest."""

from collections.abc import Callable

from pygame import Rect, Surface

from shardkeep.ui.realms.terrain.grid import Cell, Grid

AHEAD, KEPT = 3, 6  # tiles beyond the view within which chunks are painted early, and are kept


class Chunks:
    def __init__(self, grid: Grid, paint: Callable[[Cell], Surface]) -> None:
        self._grid, self._paint = grid, paint
        self._kept: dict[Cell, tuple[Surface, Rect]] = {}

    def __len__(self) -> int:
        return len(self._kept)

    def draw(self, surface: Surface, view: Rect) -> None:
        shown = [self._kept.get(chunk) or self._add(chunk) for chunk in self._grid.chunks(view)]
        surface.fblits([(picture, (box.x - view.x, box.y - view.y)) for picture, box in shown])
        self._prepare(view)

    def _prepare(self, view: Rect) -> None:
        """Paint the chunk that may be needed soonest, so that no frame must paint a whole row."""
        near = self._grid.chunks(self._around(view, AHEAD))
        if missing := [chunk for chunk in near if chunk not in self._kept]:
            self._add(min(missing, key=lambda chunk: _gap(self._grid.chunk_box(chunk), view)))
            reach = self._around(view, KEPT)
            self._kept = {at: kept for at, kept in self._kept.items() if reach.colliderect(kept[1])}

    def _add(self, chunk: Cell) -> tuple[Surface, Rect]:
        self._kept[chunk] = self._paint(chunk), self._grid.chunk_box(chunk)
        return self._kept[chunk]

    def _around(self, view: Rect, tiles: int) -> Rect:
        return view.inflate(self._grid.pixel(2 * tiles), self._grid.pixel(2 * tiles))


def _gap(box: Rect, view: Rect) -> int:
    across = max(box.left - view.right, view.left - box.right)
    return max(across, box.top - view.bottom, view.top - box.bottom)
