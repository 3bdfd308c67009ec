"""The still picture of a world: ground, trees, pools and buildings.

The ground is painted once. Trees and pools give way to buildings, so the rest is composed again
whenever one is built.
"""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, Cell, Placed, World
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.ground import landscapes, paint_ground, vignette
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

POOL = "pool"
POOLS = 2
BUILDING_SIZE, CASTLE_SIZE = 0.96, 1.7  # in figures; the road shows between buildings
VERGE_SIZE = 0.7  # of a building on the road, which stands on its verge so that the road shows
VERGES = {(0, -1): (0, -0.17), (1, 0): (0.42, 0.24), (-1, 0): (-0.42, 0.24)}  # feet, by side
FLAT = 0.7  # of its box; a lower drawing lies on the road itself
STANDS_AT = 0.36  # how far below its cell's centre a building's foot is, in cells
BEYOND_HALL = (118, 104, 150)  # what the floor there is multiplied by
FLAMES = ("campfire",)
# The chance of a tree, and else of something small, on each spot:
BEYOND_MAP, MAP_EDGE, INSIDE, CLEARED = (0.86, 0.5), (0.5, 0.2), (0.07, 0.13), (0, 0.15)


class Prop(NamedTuple):
    sprite: str
    foot: Point
    size: float
    cells: frozenset[Cell]  # a building on any of these clears it away


class Scenery:
    def __init__(
        self, canvas: Canvas, world: World, area: FRect, grid: Grid, bare: Sequence[Cell] = ()
    ) -> None:
        """`grid` counts from the corner of `area`. Nothing grows on the cells that are `bare`,
        and where there are any, all that lies inside the map is left to the caller.
        """
        self._world, self._grid, self._look = world, grid, landscapes()[world.landscape]
        self._is_cleared = bool(bare)
        self._sheet = canvas.sheet(area.size)
        pixels = self._sheet.surface.size
        layout = (world.width, world.height, tuple(grid.box), grid.figure, pixels, canvas.scale)
        paint = partial(paint_ground, world, self._look, grid, pixels, canvas.scale)
        self._ground = canvas.sprites.disk.picture((world.road, self._look, layout), paint)
        self._vignette = vignette(pixels)
        random, taken = Random(len(world.road)), {*world.road, *bare}
        self._pools = [] if bare else self._dig_pools(random, taken)
        self._props = self._plant(random, taken)
        if self._look.lamp:
            self._props = sorted(self._props + self._line_hall(self._look.lamp), key=_depth)
        for prop in self._props:  # now, so that clearing one never has to shade another
            canvas.sprites.get(prop.sprite, canvas.pixels(prop.size))

    def compose(self, buildings: Iterable[Placed]) -> pygame.Surface:
        standing = sorted([Placed(CASTLE_KIND, self._world.road[0]), *buildings], key=_row)
        sheet = self.clear_land(standing)
        for building in standing:
            stand(
                sheet, building.kind, *building_site(sheet, self._grid, self._world.road, building)
            )
        return sheet.surface

    def clear_land(self, standing: Sequence[Placed], felled: Iterable[Cell] = ()) -> Canvas:
        """The picture with room made for some buildings, which are still to be drawn.

        Nothing stands on the cells that are `felled` either.
        """
        sheet, grid, built = self._sheet, self._grid, {cell for _, cell in standing}
        built.update(felled)
        props = [prop for prop in self._props if prop.cells.isdisjoint(built)]
        sheet.surface.blit(self._ground)
        for water in self._pools:
            if water.cells.isdisjoint(built):
                box = FRect(0, 0, water.size * 1.9, water.size * 0.95).move_to(center=water.foot)
                sheet.shape(pool, box, *self._look.pool)
        if self._look.lamp:
            self._light_hall(props)
        for prop in props:
            stand(sheet, prop.sprite, prop.foot, prop.size)
        sheet.surface.blit(self._vignette, special_flags=pygame.BLEND_RGB_MULT)
        for kind, cell in standing:
            if kind in FLAMES:
                light = square(grid.centre(*cell), grid.figure * 3.2)
                sheet.shape(chrome.glow, light, "#ffc860", 0.1)
        return sheet

    def _line_hall(self, lamp: str) -> list[Prop]:
        """Pillars and lamps, placed in turn round the map."""
        box, unit, props = self._grid.box, max(self._grid.figure, 44), []
        box = box.inflate(unit * 0.9, unit * 1.1).move(0, unit * 0.45)
        across, down = (2 * max(1, round(side / unit / 3)) for side in box.size)
        for column, row in product(range(across + 1), range(down + 1)):
            foot = (box.left + box.w * column / across, box.top + box.h * row / down)
            is_edge = column in (0, across) or row in (0, down)
            if is_edge and self._sheet.area.inflate(2 * unit, 2 * unit).collidepoint(foot):
                pillar = self._look.trees[(column + row) // 2 % len(self._look.trees)]
                kind, size = (lamp, 0.75) if (column + row) % 2 else (pillar, 1.1)
                props.append(Prop(kind, foot, unit * size, frozenset([self._grid.cell_at(foot)])))
        return props

    def _light_hall(self, props: list[Prop]) -> None:
        sheet, hall = self._sheet, self._sheet.pixel_box(self._grid.box)
        shade = pygame.Surface(sheet.surface.size)
        shade.fill(BEYOND_HALL)
        shade.fill("white", hall.clip(shade.get_rect()))
        sheet.surface.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
        for kind, foot, size, _ in props:
            if kind == self._look.lamp:
                sheet.shape(chrome.glow, square(foot, size * 4.4), "#ffb050", 0.07)

    def _cells_under(self, box: FRect) -> frozenset[Cell]:
        (left, top), (right, bottom) = map(self._grid.cell_at, (box.topleft, box.bottomright))
        return frozenset((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))

    def _dig_pools(self, random: Random, taken: set[Cell]) -> list[Prop]:
        grid = self._grid
        pools: list[Prop] = []
        for _ in range(40):
            x, y = random.randrange(grid.width), random.randrange(grid.height)
            centre = grid.centre(x + 0.5, y)
            box = FRect(0, 0, grid.figure * 1.8, grid.figure * 0.9).move_to(center=centre)
            cells = self._cells_under(box)
            is_apart = all(math.dist(centre, it.foot) > grid.figure * 5 for it in pools)
            is_inside = grid.box.inflate(-grid.cell, -grid.cell).contains(box)
            if is_apart and is_inside and cells.isdisjoint(taken):
                pools.append(Prop(POOL, centre, grid.figure, cells))
                taken |= cells
                if len(pools) == POOLS:
                    break
        return pools

    def _plant(self, random: Random, taken: set[Cell]) -> list[Prop]:
        grid, area, props = self._grid, self._sheet.area, []
        unit = grid.figure if grid.figure < 20 else max(grid.figure, 44)
        across, down = unit * 0.92, unit * 0.72
        for row in range(int(area.h / down) + 2):
            for column in range(int(area.w / across) + 2):
                x = (column - row % 2 / 2 + random.uniform(-0.25, 0.25)) * across
                foot = (x, (row + random.uniform(0, 0.4)) * down)
                trees, scatter = self._plant_chances(foot)
                if random.random() < trees:
                    kinds, size = self._look.trees, unit * random.choice((1.25, 1.5))
                elif random.random() < scatter:
                    kinds, size = self._look.scatter, unit * 0.62
                else:
                    continue
                body = FRect(0, 0, size * 0.5, size * 0.7).move_to(midbottom=foot)
                if (cells := self._cells_under(body)).isdisjoint(taken):
                    props.append(Prop(random.choice(kinds), foot, size, cells))
        return sorted(props, key=_depth)

    def _plant_chances(self, spot: Point) -> tuple[float, float]:
        box, cell = self._grid.box, self._grid.cell
        if not box.collidepoint(spot):
            return (0, 0) if self._look.lamp else BEYOND_MAP
        if self._is_cleared:
            return 0, 0
        if self._look.lamp:
            return CLEARED
        return INSIDE if box.inflate(-2 * cell, -2 * cell).collidepoint(spot) else MAP_EDGE


def building_site(
    canvas: Canvas, grid: Grid, road: Sequence[Cell], building: Placed
) -> tuple[Point, float]:
    """Where a building's foot is, and its size."""
    kind, (x, y) = building
    if kind == CASTLE_KIND or (x, y) not in road:
        size = CASTLE_SIZE if kind == CASTLE_KIND else BUILDING_SIZE
        return building_foot(grid, (x, y)), grid.figure * size
    size, place = grid.figure * VERGE_SIZE, road.index((x, y))
    if (
        canvas.sprites.get(kind, canvas.pixels(size)).get_bounding_rect(128).h
        < canvas.pixels(size) * FLAT
    ):
        return grid.centre(x, y + 0.18), size
    onward = (road[place - 1], road[(place + 1) % len(road)])
    across, down = next(foot for (dx, dy), foot in VERGES.items() if (x + dx, y + dy) not in onward)
    return grid.centre(x + across, y + down), size


def building_foot(grid: Grid, cell: Cell) -> Point:
    return grid.centre(cell[0], cell[1] + STANDS_AT)


def stand(canvas: Canvas, sprite: str, foot: Point, size: float) -> None:
    """Draw something standing on its shadow."""
    shadow(canvas, foot, size * 1.15)
    canvas.sprite(sprite, (foot[0], foot[1] - size * FEET), size)


def shadow(canvas: Canvas, foot: Point, size: float) -> None:
    box = FRect(foot[0] - size * 0.3, foot[1] - size * 0.09, size * 0.6, size * 0.17)
    canvas.shape(chrome.disc, box, palette.SHADOW, 0.26)


def _depth(prop: Prop) -> float:
    return prop.foot[1]


def _row(building: Placed) -> int:
    return building.cell[1]


def pool(w: float, h: float, shore: str, water: str, ripple: str) -> str:
    blob = "M8 30 Q6 8 38 7 Q62 2 82 10 Q98 18 92 33 Q84 47 52 44 Q12 49 8 30Z"
    deep = palette.mix(water, palette.INK, 0.22)
    return (
        f'<g transform="scale({w / 100} {h / 52})">'
        f'<path d="{blob}" fill="{deep}" stroke="{shore}" stroke-width="6"/>'
        f'<path d="{blob}" transform="translate(7 8) scale(.86 .76)" fill="{water}"/>'
        f'<path d="M28 22 h16 M56 32 h18 M36 35 h8" stroke="{ripple}" stroke-width="2"/></g>'
    )
