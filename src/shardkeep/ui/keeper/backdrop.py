"""A location's painting and its weather."""

import math

from pygame import FRect

from shardkeep.ui.art import chrome
from shardkeep.ui.art.scenes import has_scene
from shardkeep.ui.keeper.staging import staging
from shardkeep.ui.toolkit.canvas import Canvas

MOTES = 36
FALLBACK = "null_zone"  # for a mod's location


def draw_backdrop(canvas: Canvas, area: FRect, location: str, time: float) -> None:
    canvas.put(
        canvas.scene(location if has_scene(location) else FALLBACK, area.size), (0, 0), "topleft"
    )
    weather = staging().weather.get(location)
    for mote in range(MOTES if weather and time else 0):
        assert weather
        pace = 0.6 + mote * 0.37 % 0.8
        x = (
            (mote * 0.618 % 1) * area.w
            + weather.drift[0] * pace * time
            + 14 * math.sin(time + mote)
        )
        y = (mote * 0.755 % 1) * area.h + weather.drift[1] * pace * time
        box = FRect((x % area.w, y % (area.h - weather.size[1])), weather.size)
        canvas.shape(chrome.disc, box, weather.colour, 0.75 if mote % 2 else 0.45)
