"""Lays a page out from the top down."""

from collections.abc import Callable

from pygame import FRect

from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Tip

ROW, GAP = 36, 4
TIP_GAP = 22


class Rows:
    def __init__(self, canvas: Canvas, box: FRect) -> None:
        self._canvas, self._box, self._y = canvas, box, box.top

    def take(self, height: float = ROW) -> FRect:
        row = FRect(self._box.left, self._y, self._box.w, height)
        self._y += height + GAP
        return row

    def heading(self, text: str) -> None:
        row = self.take(28)
        self._canvas.heading(text, (row.left - 2, row.centery + 4), 18, anchor="midleft")

    def labelled(self, label: str, width: float) -> FRect:
        """Write a row's label, and return the room at its right."""
        row = self.take()
        self._canvas.text(label, row.midleft, fit=row.w - width - GAP)
        return row.move_to(w=width).move(row.w - width, 0)

    def aside(self, tip: Callable[[], Tip]) -> Callable[[], Tip]:
        """The same tooltip, off the page, where it hides no label."""
        return lambda: tip()._replace(left_of=self._box.left - TIP_GAP)


def split(row: FRect, parts: int) -> list[FRect]:
    pitch = (row.w + GAP) / parts
    return [FRect(row.left + index * pitch, row.top, pitch - GAP, row.h) for index in range(parts)]
