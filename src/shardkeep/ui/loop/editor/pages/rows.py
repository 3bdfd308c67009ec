"""Lays a page out from the top down."""

from collections.abc import Callable

from pygame import FRect

from shardkeep.ui.loop.editor.layout import down
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Tip

ROW, GAP = 36, 4
TIGHT_ROW, TIGHT_GAP = 30, 2  # a lower button would have a label below the smallest size
TIP_GAP = 22


class Rows:
    def __init__(self, canvas: Canvas, box: FRect) -> None:
        self._canvas, self._box, self._y = canvas, box, box.top
        self.height = down(canvas, TIGHT_ROW, ROW)  # of a labelled row

    def take(self, tight: int, usual: int) -> FRect:
        """The next row, whose height depends on the canvas's."""
        row = FRect(self._box.left, self._y, self._box.w, down(self._canvas, tight, usual))
        self._y += row.h + down(self._canvas, TIGHT_GAP, GAP)
        return row

    def heading(self, text: str) -> None:
        row = self.take(24, 28)
        self._canvas.heading(text, (row.left - 2, row.bottom - 10), 18, anchor="midleft")

    def labelled(self, label: str, width: float) -> FRect:
        """Write a row's label, and return the room at its right."""
        row = self.take(TIGHT_ROW, ROW)
        self._canvas.text(label, row.midleft, fit=row.w - width - GAP)
        return row.move_to(w=width).move(row.w - width, 0)

    def aside(self, tip: Callable[[], Tip]) -> Callable[[], Tip]:
        """The same tooltip, off the page, where it hides no label."""
        return lambda: tip()._replace(left_of=self._box.left - TIP_GAP)


def split(row: FRect, parts: int) -> list[FRect]:
    pitch = (row.w + GAP) / parts
    return [FRect(row.left + index * pitch, row.top, pitch - GAP, row.h) for index in range(parts)]
