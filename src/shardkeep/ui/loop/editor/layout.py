"""Where the editor's parts and its pages' rows go. Lengths tighten at a large UI scale."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from shardkeep.ui.toolkit.canvas import COMPACT, LAYOUT, Canvas
from shardkeep.ui.toolkit.controls import Tip

TOP_BAR, PROBLEM_BAR = 60, 58
SIDEBAR, TOOLBOX = (340, 364), (106, 118)  # tight, and usual


ROW, GAP = 36, 4
TIGHT_ROW, TIGHT_GAP = 30, 2  # a lower button would have a label below the smallest size
TIP_GAP = 22


class Layout(NamedTuple):
    top_bar: FRect
    map: FRect
    problem_bar: FRect
    toolbox: FRect
    sidebar: FRect


def lay_out(canvas: Canvas) -> Layout:
    whole = canvas.area
    side, tools = whole.w - across(canvas, *SIDEBAR), whole.h - down(canvas, *TOOLBOX)
    return Layout(
        top_bar=whole.move_to(h=TOP_BAR),
        map=FRect(0, TOP_BAR, side, tools - PROBLEM_BAR - TOP_BAR),
        problem_bar=FRect(0, tools - PROBLEM_BAR, side, PROBLEM_BAR),
        toolbox=FRect(0, tools, side, whole.h - tools),
        sidebar=FRect(side, TOP_BAR, whole.w - side, whole.h - TOP_BAR),
    )


def across(canvas: Canvas, tight: int, usual: int) -> int:
    """A length that is `tight` on the narrowest canvas, and `usual` from the usual width up."""
    return _between(canvas, 0, tight, usual)


def down(canvas: Canvas, tight: int, usual: int) -> int:
    """The same, by the canvas's height."""
    return _between(canvas, 1, tight, usual)


def _between(canvas: Canvas, axis: int, tight: int, usual: int) -> int:
    """Rounded down, so that lengths which fit at both ends fit all the way between."""
    spare, most = round(canvas.area.size[axis]) - COMPACT[axis], LAYOUT[axis] - COMPACT[axis]
    return tight + (usual - tight) * min(max(0, spare), most) // most


class Rows:
    """Lays a page out from the top down."""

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
        self._canvas.heading(text, (row.left - 2, row.bottom - 10), 18, anchor="midleft", fit=row.w)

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
