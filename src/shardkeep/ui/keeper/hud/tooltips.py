"""Keeps a tooltip off the thing that it describes, where the window has no room above that."""

from pygame import FRect

from shardkeep.ui.art import palette
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Line, Tip
from shardkeep.ui.toolkit.overlays import LARGE_CONTROL, PADDING, TIP_WIDTH

GAP, NARROWEST = 8, 200


def clear_of(canvas: Canvas, tip: Tip, subject: FRect) -> Tip:
    """Place a tooltip above its subject if it fits there, or else beside it."""
    fits = _size(canvas, tip)[1] + 2 * GAP <= subject.top and max(subject.size) <= LARGE_CONTROL
    return tip if fits else beside(canvas, tip, subject)


def beside(canvas: Canvas, tip: Tip, subject: FRect) -> Tip:
    """Place a tooltip left of its subject, narrowed if need be, or else on the right."""
    room = _room(subject)
    if not fits_left_of(subject):
        return tip._replace(left_of=subject.right + GAP + _size(canvas, tip)[0])
    if room < TIP_WIDTH:
        lines = [
            Line(part, ink) for text, ink in tip.lines for part in canvas.split(text, 15, room)
        ]
        tip = tip._replace(lines=lines)
    return tip._replace(left_of=subject.left - GAP)


def fits_left_of(subject: FRect) -> bool:
    return _room(subject) >= NARROWEST


def _room(subject: FRect) -> float:
    return subject.left - 2 * (GAP + PADDING)


def _size(canvas: Canvas, tip: Tip) -> Point:
    rows = [canvas.wrapped(text, TIP_WIDTH, 15, ink) for text, ink in tip.lines]
    rows.append(canvas.lettering(tip.title, 20, palette.WINE, "heading", fit=TIP_WIDTH))
    widths, heights = zip(*map(canvas.measure, rows), strict=True)
    return max(widths) + 2 * PADDING, sum(heights) + 2 * len(rows) + 2 * PADDING
