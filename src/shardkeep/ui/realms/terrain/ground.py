"""Draws the part of a floor that the camera sees."""

from shardkeep.campaigns.realms.space.layout import Layout
from shardkeep.ui.realms.camera import TILE
from shardkeep.ui.toolkit.canvas import Canvas

COLOURS = {"#": "#2b2139", "~": "#140c20", ":": "#2c4a86"}
PROPS = {"O": "prop_pillar", "*": "prop_brazier", "b": "prop_barrel", "T": "rock"}


class Ground:
    def __init__(self, canvas: Canvas, layout: Layout, region: str, place: str) -> None:
        self._floor = layout.floor

    def draw(self, canvas: Canvas, origin: tuple[int, int], time: float) -> None:
        side, (width, height) = TILE * canvas.scale, canvas.surface.size
        for y in range(int(origin[1] // side), int((origin[1] + height) // side) + 1):
            for x in range(int(origin[0] // side), int((origin[0] + width) // side) + 1):
                mark = self._floor.tile(x, y)
                left, top = x * side - origin[0], y * side - origin[1]
                canvas.surface.fill(COLOURS.get(mark, "#6d6488"), (left, top, side + 1, side + 1))
                if mark in PROPS:
                    canvas.surface.blit(canvas.sprites.get(PROPS[mark], int(side)), (left, top))
