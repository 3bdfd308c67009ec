"""Arranges a place as layers, from which any chunk can then be painted quickly."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace
from pygame import Surface

from shardkeep.campaigns.realms.space.layout import Box
from shardkeep.ui.realms.scene.terrain.grid import Cell, Grid
from shardkeep.ui.realms.scene.terrain.light import LightMap
from shardkeep.ui.realms.scene.terrain.look import Look, Material
from shardkeep.ui.realms.scene.terrain.materials import Coat, Tiling
from shardkeep.ui.realms.scene.terrain.placed_pictures import SpriteBatch
from shardkeep.ui.realms.scene.terrain.prop_placement import Furnisher
from shardkeep.ui.realms.scene.terrain.props import Scenery
from shardkeep.ui.realms.scene.terrain.tile_masks import Mask, Survey, cells, grown
from shardkeep.ui.realms.scene.terrain.walls import StoneWalls, grow_thicket
from shardkeep.ui.toolkit.canvas import Canvas

HORIZON = 16  # how many tiles off the floor's edges the widest window can see
LIT_DEPTH = 2  # how many tiles into a thicket the light reaches
FOOTING = "wall"  # the edge that shades the floor beside a floating wall


class Painter:
    def __init__(
        self, canvas: Canvas, grid: Grid, survey: Survey, look: Look, random: Random
    ) -> None:
        self.scenery = Scenery(canvas, grid)
        self._canvas, self._grid = canvas, grid
        self._furnisher = Furnisher(canvas, survey, look, random)
        wear, furnishings, stonework = SpriteBatch(grid), SpriteBatch(grid), SpriteBatch(grid)
        self._furnisher.weather(wear)
        self._furnisher.lay(furnishings, self.scenery)
        self._furnisher.stand_props(self.scenery)

        built = survey.walls & grown(~survey.walls, LIT_DEPTH)
        if look.thicket:
            grow_thicket(look.thicket, survey.walls, self.scenery, random)
        if look.masonry:
            enclosed = ~survey.walls if look.beyond else survey.ashore()
            walls = StoneWalls(look.masonry, survey.walls, enclosed)
            walls.dress(self.scenery)
            stonework, built = walls.stamps(canvas, grid), walls.built

        if look.beyond:
            footing = self._coat(look.beyond, survey.walls)
            depths = self._coat(look.pit, survey.pits)
        else:
            footing = self._coat(replace(look.pit, edge=FOOTING, density=0, cliff=None), built)
            depths = self._coat(look.pit, ~(survey.land | built))
        light = LightMap(look.lighting, survey.walls, built | ~survey.walls, self.scenery.lamps)

        self._layers: list[Callable[[Surface, Cell], None]] = [
            Tiling(canvas, grid, look.floor).paint,
            wear.paint,
            self._coat(look.path, survey.paths).paint,
            furnishings.paint,
            self.scenery.shadows.paint,
            footing.paint,
            depths.paint,
            stonework.paint,
            light.brighten,  # before the props, which are bright already
            self.scenery.sorted_by_feet().paint,
            light.shade,
        ]

    def paint(self, chunk: Cell) -> Surface:
        picture = Surface(self._grid.chunk_box(chunk).size)
        for layer in self._layers:
            layer(picture, chunk)
        return picture

    def _coat(self, material: Material, mask: Mask) -> Coat:
        coat = Coat(self._canvas, self._grid, material, mask)
        if material.density:
            is_endless = mask[0, 0]
            tiles = [*Box(0, 0, *mask.shape).grown(HORIZON).cells()] if is_endless else cells(mask)
            decals, tones = material.decals, material.tones
            self._furnisher.strew(coat.inlay, decals, tones, tiles, material.density)
        coat.hang_cliffs(~mask)
        return coat
