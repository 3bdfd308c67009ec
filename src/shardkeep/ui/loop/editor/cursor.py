"""The cell that the arrows or the d-pad have reached."""

from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.ui.loop.editor.view import View

CLEARANCE = 64  # from the edge of the view, which the zoom buttons cover


class Cursor:
    def __init__(self, view: View, cell: Cell) -> None:
        self._view, self.cell = view, cell

    @property
    def box(self) -> FRect:
        return self._view.square(self.cell)

    def step(self, way: Cell, cells: int) -> bool:
        """Returns whether it moved, which at the map's edge it cannot."""
        (x, y), view = self.cell, self._view
        x, y = x + way[0] * cells, y + way[1] * cells
        was, self.cell = (
            self.cell,
            (min(max(0, x), view.width - 1), min(max(0, y), view.height - 1)),
        )
        self.pull_view()
        return self.cell != was

    def pull_view(self) -> None:
        (x, y), (to_x, to_y) = self.box.center, self._in_sight()
        if (x, y) != (to_x, to_y):
            self._view.pan(to_x - x, to_y - y)

    def keep_up(self) -> None:
        """Stay in sight of a view that something else is moving."""
        if not self._view.shows_all:
            self.cell = self._view.nearest_cell(self._in_sight())

    def _in_sight(self) -> tuple[float, float]:
        inner = self._view.area.inflate(-2 * CLEARANCE, -2 * CLEARANCE)
        return FRect(self.box.center, (0, 0)).clamp(inner).topleft
