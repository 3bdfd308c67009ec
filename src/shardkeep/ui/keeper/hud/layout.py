"""Where the parts of Keeper's screen and their tooltips go, in windows of every size."""

from typing import NamedTuple

from pygame import FRect

from shardkeep.ui.art import palette
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas, Point
from shardkeep.ui.toolkit.controls import Line, Tip
from shardkeep.ui.toolkit.overlays import LARGE_CONTROL, PADDING, TIP_WIDTH

BAR = 144  # the height of the strip under the field
TOP = 92  # what the panels along the top take of the field
CHOICES, MOST_ZOOM = 404, 1.4
WARE_ICON = 48

GAP, NARROWEST = 8, 200


class Layout(NamedTuple):
    field: FRect
    page: FRect  # the middle of a wide field, in which things stand
    zoom: float  # of figures, which grow with the painting behind them; words keep their size
    log: FRect
    choices: FRect
    shards: FRect

    @property
    def is_compact(self) -> bool:
        return self.zoom < 0.95


def lay_out(area: FRect) -> Layout:
    field = FRect(0, 0, area.w, area.h - BAR)
    zoom = min(MOST_ZOOM, field.w / LAYOUT[0], field.h / (LAYOUT[1] - BAR))
    page = field.move_to(w=min(field.w, LAYOUT[0] * max(1, zoom))).move_to(centerx=field.centerx)
    row = FRect(0, field.bottom + 13, min(page.w, LAYOUT[0]) - 20, 124).move_to(
        centerx=field.centerx
    )
    shards = row.move_to(w=388 if row.w > 1230 else 156).move_to(right=row.right)
    choices = row.move_to(w=CHOICES).move_to(right=shards.left - 8)
    log = row.move_to(w=choices.left - 10 - row.left).inflate(0, 2)
    return Layout(field, page, zoom, log, choices, shards)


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
