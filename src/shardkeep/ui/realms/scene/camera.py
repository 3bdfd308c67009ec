"""Follows the hero, leading his aim, and turns tiles into layout units."""

import math

from pygame import FRect

from shardkeep.ui.toolkit.canvas import Canvas, Point

TILE = 48  # layout units
LEAD = (1.3, 1.0)  # tiles; with more, the smallest window would not hold the rules' whole view
LEAD_RATE = 4  # how fast the lead eases towards the aim
PAN_SECONDS = 0.45
SHAKE_FADES = 30  # units a second


class Camera:
    def __init__(self) -> None:
        self.origin = (0, 0)  # the pixel of the whole floor that is at the canvas's top left
        self.bounds: FRect | None = None  # in units; it shows nothing beyond them, but in a shake
        self._corner: Point = (0.0, 0.0)  # the same in layout units
        self._lead: Point = (0.0, 0.0)
        self._shake = 0.0
        self._pan_target: Point = (0.0, 0.0)
        self._panned, self._pan_seconds = 0.0, 0.0

    def pan_to(self, at: Point, seconds: float) -> None:
        """Pan to a point of the floor, dwell there, and be back in that time."""
        self._pan_target, self._panned, self._pan_seconds = at, 0, seconds

    def end_pan_in(self, seconds: float) -> None:
        self._pan_seconds = min(self._pan_seconds, self._panned + seconds)

    def shake(self, units: float) -> None:
        self._shake = max(self._shake, units)

    def update(self, seconds: float, aim: Point) -> None:
        """`aim` is up to 1 long."""
        (x, y), share = self._lead, 1 - math.exp(-seconds * LEAD_RATE)
        self._lead = (x + (aim[0] * LEAD[0] - x) * share, y + (aim[1] * LEAD[1] - y) * share)
        self._shake = max(0, self._shake - seconds * SHAKE_FADES)
        self._panned += seconds

    def look(self, canvas: Canvas, at: Point, time: float) -> None:
        """`time` drives the shaking, so a clock that stands at 0 gives none."""
        if (left := self._pan_seconds - self._panned) > 0:
            way = math.sin(min(1, min(self._panned, left) / PAN_SECONDS) * math.pi / 2) ** 2
            at = (
                at[0] + (self._pan_target[0] - at[0]) * way,
                at[1] + (self._pan_target[1] - at[1]) * way,
            )
        view = canvas.area.move_to(
            center=((at[0] + self._lead[0]) * TILE, (at[1] + self._lead[1]) * TILE)
        )
        x, y = (view.clamp(self.bounds) if self.bounds else view).topleft
        x, y = x + self._shake * math.sin(time * 91), y + self._shake * math.sin(time * 73)
        self.origin = (round(x * canvas.scale), round(y * canvas.scale))
        self._corner = (self.origin[0] / canvas.scale, self.origin[1] / canvas.scale)

    def place(self, x: float, y: float) -> Point:
        """Where a point of the floor is on the canvas."""
        return x * TILE - self._corner[0], y * TILE - self._corner[1]

    def tile_at(self, place: Point) -> Point:
        return (place[0] + self._corner[0]) / TILE, (place[1] + self._corner[1]) / TILE
