"""Places props and decals on a floor, with their shadows and the light that they give."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pygame import Surface

from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.space.directions import Point
from shardkeep.ui.art import sprites
from shardkeep.ui.art.terrain_looks import Glow, Look, Prop, Tones, prop_named
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.terrain.drawings import drawing
from shardkeep.ui.realms.scene.terrain.grid import Cell, Grid, PictureLayer
from shardkeep.ui.realms.scene.terrain.tile_masks import TileMasks, cells, grown
from shardkeep.ui.toolkit.canvas import Canvas

LEAF_GREEN = "#4f9a4c"
UNTONED = ("#000000", "#808080", "#ffffff")
SHADOW_ZOOM = 1.3
SHADOW_OFFSET = (0.08, -0.1)  # from a prop's feet, in tiles


PILLAR, LIGHT, CLUTTER, LITTER = "O", "*", "b", ","
PORTALS = marks.MAP_PORTALS + marks.EARLIER_HUB + marks.LATER_HUB
MERCHANTS = marks.BLACKSMITH + marks.POTION_SELLER
PORTAL_GLOW, MERCHANT_GLOW = Glow("#20d8e0", 2.4, 0.9), Glow("#ffa840", 2.6, 0.8)
STONE = ("#2a1b30", "#8c88a4", "#e3dcf0")
PATCHES, SCATTER, FRINGE = 0.045, 0.11, 0.3  # decals to a tile
FEET = 0.92  # how far down its tile a prop stands


class Lamp(NamedTuple):
    x: float
    y: float
    glow: Glow


class PlacedProps:
    def __init__(self, canvas: Canvas, grid: Grid) -> None:
        self.shadows = PictureLayer(grid)
        self.lamps: list[Lamp] = []
        self.shining: list[tuple[Prop, float, float]] = []  # each with the place of its heart
        self._canvas, self._grid = canvas, grid
        self._placed: list[tuple[float, float, float, Surface]] = []

    def place(self, name: str, x: float, feet: float, leaves: str = LEAF_GREEN) -> None:
        prop = prop_named(name)
        look = sprites.Look(recolour=prop.recolour or (LEAF_GREEN, leaves))
        picture = self._canvas.sprites.get(prop.sprite, self._canvas.pixels(prop.size * TILE), look)
        self._placed.append((feet, x, feet - prop.size * sprites.FEET, picture))
        if prop.glow:
            self.lamps.append(Lamp(x, feet - prop.heart / 2, prop.glow))
        if prop.glow and prop.heart:
            self.shining.append((prop, x, feet - prop.heart))

    def hang(self, name: str, x: float, middle: float) -> None:
        self.place(name, x, middle + prop_named(name).size * sprites.FEET)

    def stand(self, name: str, x: float, feet: float, leaves: str = LEAF_GREEN) -> None:
        shadow = drawing(self._canvas, "shadow", UNTONED, SHADOW_ZOOM)
        self.shadows.centre(shadow, x + SHADOW_OFFSET[0], feet + SHADOW_OFFSET[1])
        self.place(name, x, feet, leaves)

    def sorted_by_feet(self) -> PictureLayer:
        stamps = PictureLayer(self._grid)
        for _, x, y, picture in sorted(self._placed, key=lambda placed: placed[0]):
            stamps.centre(picture, x, y)
        return stamps


class PropPlacer:
    def __init__(self, canvas: Canvas, masks: TileMasks, look: Look, random: Random) -> None:
        self._canvas, self._masks, self._look, self._random = canvas, masks, look, random

    def strew(
        self,
        layer: PictureLayer,
        names: Sequence[str],
        tones: Tones,
        on: list[Cell],
        density: float,
    ) -> None:
        random = self._random
        for x, y in sorted(random.sample(on, round(len(on) * density))):
            picture = drawing(self._canvas, random.choice(names), tones, 1, random.random() < 0.5)
            layer.centre(picture, x + random.uniform(0.3, 0.7), y + random.uniform(0.3, 0.7))

    def weather(self, layer: PictureLayer) -> None:
        """Break up the floor's pattern."""
        masks, look, tones = self._masks, self._look, self._look.floor.tones
        bare, by_walls = masks.marked(marks.GROUND) & ~masks.paths, grown(masks.walls)
        self.strew(layer, look.patches, tones, cells(masks.land), PATCHES)
        self.strew(layer, look.scatter, tones, cells(bare & ~by_walls), SCATTER)
        self.strew(layer, look.fringe, tones, cells(bare & by_walls), FRINGE)

    def lay(self, layer: PictureLayer, placed_props: PlacedProps) -> None:
        """Lay down litter, and the lit daises and rugs on which portals and merchants stand."""
        masks, tones = self._masks, self._look.floor.tones
        self.strew(layer, self._look.litter, tones, cells(masks.marked(LITTER)), 1)
        for name, glow, spots in (
            ("dais", PORTAL_GLOW, masks.layout.portals + self._centres(PORTALS)),
            ("rug", MERCHANT_GLOW, self._centres(MERCHANTS)),
        ):
            for x, y in spots:
                layer.centre(drawing(self._canvas, name, STONE), x, y)
                placed_props.lamps.append(Lamp(x, y, glow))

    def stand_props(self, placed_props: PlacedProps) -> None:
        look = self._look
        leaves = look.thicket.leaves[0] if look.thicket else LEAF_GREEN
        for mark, names in (
            (PILLAR, look.pillars),
            (LIGHT, look.lights),
            (CLUTTER, look.clutter),
            (marks.TURRET, ("plinth",)),
        ):
            for x, y in cells(self._masks.marked(mark)):
                placed_props.stand(self._random.choice(names), x + 0.5, y + FEET, leaves)

    def _centres(self, wanted: str) -> list[Point]:
        return [(x + 0.5, y + 0.5) for x, y in cells(self._masks.marked(wanted))]
