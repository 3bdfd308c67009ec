"""Arranges a place as layers, from which any chunk can then be painted quickly."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace
from pygame import Surface

from shardkeep.campaigns.realms.space.layout import Box
from shardkeep.ui.realms.scene.terrain.grid import Cell, Grid
from shardkeep.ui.realms.scene.terrain.light import LightMap
from shardkeep.ui.realms.scene.terrain.look import Look, Material
from shardkeep.ui.realms.scene.terrain.materials import MaterialLayer, Tiling
from shardkeep.ui.realms.scene.terrain.placed_pictures import SpriteBatch
from shardkeep.ui.realms.scene.terrain.prop_placement import PropPlacer
from shardkeep.ui.realms.scene.terrain.props import PlacedProps
from shardkeep.ui.realms.scene.terrain.tile_masks import Mask, TileMasks, cells, grown
from shardkeep.ui.realms.scene.terrain.walls import StoneWalls, grow_thicket
from shardkeep.ui.toolkit.canvas import Canvas

HORIZON = 16  # how many tiles off the floor's edges the widest window can see
LIT_DEPTH = 2  # how many tiles into a thicket the light reaches
FOOTING = "wall"  # the edge that shades the floor beside a floating wall


class Painter:
    def __init__(
        self, canvas: Canvas, grid: Grid, masks: TileMasks, look: Look, random: Random
    ) -> None:
        self.placed_props = PlacedProps(canvas, grid)
        self._canvas, self._grid = canvas, grid
        self._furnisher = PropPlacer(canvas, masks, look, random)
        wear, furnishings, stonework = SpriteBatch(grid), SpriteBatch(grid), SpriteBatch(grid)
        self._furnisher.weather(wear)
        self._furnisher.lay(furnishings, self.placed_props)
        self._furnisher.stand_props(self.placed_props)

        built = masks.walls & grown(~masks.walls, LIT_DEPTH)
        if look.thicket:
            grow_thicket(look.thicket, masks.walls, self.placed_props, random)
        if look.masonry:
            enclosed = ~masks.walls if look.beyond else masks.ashore()
            walls = StoneWalls(look.masonry, masks.walls, enclosed)
            walls.dress(self.placed_props)
            stonework, built = walls.stamps(canvas, grid), walls.built

        if look.beyond:
            shadow = self._coat(look.beyond, masks.walls)
            depths = self._coat(look.pit, masks.pits)
        else:
            shadow = self._coat(replace(look.pit, edge=FOOTING, density=0, cliff=None), built)
            depths = self._coat(look.pit, ~(masks.land | built))
        light = LightMap(look.lighting, masks.walls, built | ~masks.walls, self.placed_props.lamps)

        self._layers: list[Callable[[Surface, Cell], None]] = [
            Tiling(canvas, grid, look.floor).paint,
            wear.paint,
            self._coat(look.path, masks.paths).paint,
            furnishings.paint,
            self.placed_props.shadows.paint,
            shadow.paint,
            depths.paint,
            stonework.paint,
            light.brighten,  # before the props, which are bright already
            self.placed_props.sorted_by_feet().paint,
            light.shade,
        ]

    def paint(self, chunk: Cell) -> Surface:
        picture = Surface(self._grid.chunk_box(chunk).size)
        for layer in self._layers:
            layer(picture, chunk)
        return picture

    def _coat(self, material: Material, mask: Mask) -> MaterialLayer:
        layer = MaterialLayer(self._canvas, self._grid, material, mask)
        if material.density:
            is_endless = mask[0, 0]
            tiles = [*Box(0, 0, *mask.shape).grown(HORIZON).cells()] if is_endless else cells(mask)
            decals, tones = material.decals, material.tones
            self._furnisher.strew(layer.inlay, decals, tones, tiles, material.density)
        layer.hang_cliffs(~mask)
        return layer
