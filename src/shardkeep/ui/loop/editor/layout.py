"""Where the editor's parts go. Its lengths tighten as the UI scale leaves it fewer units."""

from typing import NamedTuple

from pygame import FRect

from shardkeep.ui.toolkit.canvas import COMPACT, LAYOUT, Canvas

TOP_BAR, VERDICT = 60, 58
SIDEBAR, TOOLBOX = (340, 364), (106, 118)  # tight, and usual


class Layout(NamedTuple):
    top_bar: FRect
    map: FRect
    verdict: FRect
    toolbox: FRect
    sidebar: FRect


def lay_out(canvas: Canvas) -> Layout:
    whole = canvas.area
    side, tools = whole.w - across(canvas, *SIDEBAR), whole.h - down(canvas, *TOOLBOX)
    return Layout(
        top_bar=whole.move_to(h=TOP_BAR),
        map=FRect(0, TOP_BAR, side, tools - VERDICT - TOP_BAR),
        verdict=FRect(0, tools - VERDICT, side, VERDICT),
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
