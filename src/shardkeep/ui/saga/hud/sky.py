"""A strip of sky, across which the sun shows the hour."""

from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.scene.light import DUSK, EVENING, LAST_LIGHT, MORNING
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

SKY = (
    (0, "#e58aa0"),
    (MORNING + 0.06, "#8fd0ee"),
    (EVENING - 0.1, "#6fb4e8"),
    (DUSK, "#f0944a"),
    (LAST_LIGHT - 0.03, "#94467e"),
    (0.93, "#241c4c"),
)
INSET = 12  # of the sun's path, at each end
MOON = "M62 6 A46 46 0 1 0 94 66 A38 38 0 0 1 62 6 Z"
RAYS = "M50 0 L60 22 L85 15 L78 40 L100 50 L78 60 L85 85 L60 78 L50 100 L40 78 L15 85 L22 60 L0 50 L22 40 L15 15 L40 22 Z"  # noqa: E501


def _strip(w: float, h: float, laps: int) -> str:
    """With a notch at the start and end of each lap."""
    stops = "".join(f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in SKY)
    hours = (MORNING + (EVENING - MORNING) * lap / laps for lap in range(laps + 1))
    notches = "".join(f"M{INSET + (w - 2 * INSET) * hour} {h - 8} v6 " for hour in hours)
    return (
        f'<defs><linearGradient id="s" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{w}" '
        f'y2="0">{stops}</linearGradient></defs><rect x="1" y="1" width="{w - 2}" '
        f'height="{h - 2}" rx="{h / 2 - 1}" fill="url(#s)" stroke="{palette.INK}" '
        f'stroke-width="2"/><path d="{notches}" stroke="{palette.INK}" stroke-width="2"/>'
    )


def draw_sky(canvas: Canvas, box: FRect, hour: float, laps: int) -> None:
    canvas.shape(_strip, box, laps)
    centre = (box.left + INSET + (box.w - 2 * INSET) * hour, box.centery)
    if hour > (LAST_LIGHT + 1) / 2:
        canvas.shape(chrome.glyph, widgets.square(centre, 22), MOON, palette.CREAM, 8)
        return
    colour = palette.FIRE if hour > EVENING else palette.GOLD
    canvas.shape(chrome.glyph, widgets.square(centre, 30), RAYS, colour, 6)
    canvas.shape(chrome.disc, widgets.square(centre, 15), palette.WHITE)
