"""The patches and small plants of Saga's land. They lie by cell, so map and arenas agree."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import Cell, World, distance
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.loop.scene.scenery import stand
from shardkeep.ui.saga.scene.lands import land_of, patch
from shardkeep.ui.toolkit.canvas import Canvas

PATCH, PATCHES, PATCHES_APART = (1.9, 0.95), 4, 3  # in cells
PLANTED = 0.3  # the share of the free cells
BARE = 110  # of 256 varieties, so many leave a cleared cell bare


class Plant(NamedTuple):
    x: float
    y: float
    variety: int


class Scatter(NamedTuple):
    patches: list[Cell]  # each also covers the cell to its right
    plants: list[Plant]  # from back to front


def scatter_of(world: World, plots: Sequence[Cell]) -> Scatter:
    """Each act has its own."""
    return _scatter(world.landscape, world.width, world.height, tuple(world.road), tuple(plots))


@lru_cache(2)
def _scatter(
    landscape: str, width: int, height: int, road: tuple[Cell, ...], plots: tuple[Cell, ...]
) -> Scatter:
    random, taken = Random(f"{landscape} {road}"), {*road, *plots}
    inside = list(product(range(1, width - 2), range(height - 1)))
    patches: list[Cell] = []
    for x, y in random.sample(inside, len(inside)):
        is_apart = all(distance((x, y), other) >= PATCHES_APART for other in patches)
        if is_apart and len(patches) < PATCHES and taken.isdisjoint({(x, y), (x + 1, y)}):
            patches.append((x, y))
            taken |= {(x, y), (x + 1, y)}
    plants = [
        _plant(x, y, random)
        for y, x in product(range(height), range(width))
        if (x, y) not in taken and random.random() < PLANTED
    ]
    return Scatter(patches, plants)


def _plant(x: int, y: int, random: Random) -> Plant:
    return Plant(
        x + random.uniform(-0.2, 0.2), y + random.uniform(0.1, 0.35), random.getrandbits(8)
    )


def clearings(world: World, centres: Iterable[Cell], reach: int) -> set[Cell]:
    """The cells of these arenas that lie beyond the map. No tree stands on them."""
    steps = range(-reach, reach + 1)
    cells = {(x + across, y + down) for x, y in centres for across in steps for down in steps}
    return {(x, y) for x, y in cells if not (0 <= x < world.width and 0 <= y < world.height)}


def draw_scatter(
    sheet: Canvas,
    grid: Grid,
    world: World,
    plots: Sequence[Cell],
    cleared: Collection[Cell],
    plant_size: float,
) -> None:
    """Something small grows on many of the cells that have been `cleared` of trees."""
    look, (patches, plants) = landscapes()[world.landscape], scatter_of(world, plots)
    for x, y in patches:
        box = FRect(0, 0, PATCH[0] * grid.cell, PATCH[1] * grid.cell)
        box.center = grid.centre(x + 0.5, y)
        if box.colliderect(sheet.area):
            sheet.shape(patch, box, land_of(world.landscape).patch)
    undergrowth = (_plant(x, y, Random(f"{x} {y}")) for x, y in sorted(cleared) if not look.lamp)
    for plant in plants + [it for it in undergrowth if it.variety > BARE]:
        if sheet.area.collidepoint(foot := grid.centre(plant.x, plant.y)):
            stand(sheet, look.scatter[plant.variety % len(look.scatter)], foot, plant_size)
