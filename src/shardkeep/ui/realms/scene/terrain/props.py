"""Gathers the props of a place, with their shadows and the light that they give."""

from typing import NamedTuple

from pygame import Surface

from shardkeep.ui.art import sprites
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.terrain.drawings import drawing
from shardkeep.ui.realms.scene.terrain.grid import Grid
from shardkeep.ui.realms.scene.terrain.look import Glow, Prop, props
from shardkeep.ui.realms.scene.terrain.placed_pictures import SpriteBatch
from shardkeep.ui.toolkit.canvas import Canvas

LEAF_GREEN = "#4f9a4c"
UNTONED = ("#000000", "#808080", "#ffffff")
SHADOW_ZOOM = 1.3
SHADOW_OFFSET = (0.08, -0.1)  # from a prop's feet, in tiles


class Lamp(NamedTuple):
    x: float
    y: float
    glow: Glow


class PlacedProps:
    def __init__(self, canvas: Canvas, grid: Grid) -> None:
        self.shadows = SpriteBatch(grid)
        self.lamps: list[Lamp] = []
        self.shining: list[tuple[Prop, float, float]] = []  # each with the place of its heart
        self._canvas, self._grid = canvas, grid
        self._placed: list[tuple[float, float, float, Surface]] = []

    def place(self, name: str, x: float, feet: float, leaves: str = LEAF_GREEN) -> None:
        prop = props()[name]
        look = sprites.Look(recolour=prop.recolour or (LEAF_GREEN, leaves))
        picture = self._canvas.sprites.get(prop.sprite, self._canvas.pixels(prop.size * TILE), look)
        self._placed.append((feet, x, feet - prop.size * sprites.FEET, picture))
        if prop.glow:
            self.lamps.append(Lamp(x, feet - prop.heart / 2, prop.glow))
        if prop.glow and prop.heart:
            self.shining.append((prop, x, feet - prop.heart))

    def hang(self, name: str, x: float, middle: float) -> None:
        self.place(name, x, middle + props()[name].size * sprites.FEET)

    def stand(self, name: str, x: float, feet: float, leaves: str = LEAF_GREEN) -> None:
        shadow = drawing(self._canvas, "shadow", UNTONED, SHADOW_ZOOM)
        self.shadows.centre(shadow, x + SHADOW_OFFSET[0], feet + SHADOW_OFFSET[1])
        self.place(name, x, feet, leaves)

    def sorted_by_feet(self) -> SpriteBatch:
        stamps = SpriteBatch(self._grid)
        for _, x, y, picture in sorted(self._placed, key=lambda placed: placed[0]):
            stamps.centre(picture, x, y)
        return stamps
