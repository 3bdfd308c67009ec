"""Where the parts of Keeper's screen go, from the compact area up to the widest."""

from typing import NamedTuple

from pygame import FRect

from shardkeep.ui.toolkit.canvas import LAYOUT

BAR = 144  # the height of the strip under the field
TOP = 92  # what the panels along the top take of the field
CHOICES, MOST_ZOOM = 404, 1.4
WARE_ICON = 48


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
