"""The pools and small plants of Saga's land. They lie by cell, so the map and the arenas agree."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import Cell, World, distance
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.loop.scene.scenery import POOLS, pool, stand
from shardkeep.ui.toolkit.canvas import Canvas

POOL, POOLS_APART = (1.9, 0.95), 5  # in cells
PLANTED = 0.22  # the share of the free cells


class Plant(NamedTuple):
    x: float
    y: float
    variety: int


class Scatter(NamedTuple):
    pools: list[Cell]  # each also covers the cell to its right
    plants: list[Plant]  # from back to front


def scatter_of(world: World, plots: Sequence[Cell]) -> Scatter:
    return _scatter(world.width, world.height, tuple(world.road), tuple(plots))


@lru_cache(2)
def _scatter(width: int, height: int, road: tuple[Cell, ...], plots: tuple[Cell, ...]) -> Scatter:
    random, taken = Random(str(road)), {*road, *plots}
    inside = list(product(range(1, width - 2), range(1, height - 1)))
    pools: list[Cell] = []
    for x, y in random.sample(inside, len(inside)):
        is_apart = all(distance((x, y), other) >= POOLS_APART for other in pools)
        if is_apart and len(pools) < POOLS and taken.isdisjoint({(x, y), (x + 1, y)}):
            pools.append((x, y))
            taken |= {(x, y), (x + 1, y)}
    plants = [
        Plant(x + random.uniform(-0.2, 0.2), y + random.uniform(0.1, 0.35), random.getrandbits(8))
        for y, x in product(range(height), range(width))
        if (x, y) not in taken and random.random() < PLANTED
    ]
    return Scatter(pools, plants)


def draw_scatter(
    sheet: Canvas, grid: Grid, world: World, plots: Sequence[Cell], plant_size: float
) -> None:
    look, (pools, plants) = landscapes()[world.landscape], scatter_of(world, plots)
    for x, y in pools:
        box = FRect(0, 0, POOL[0] * grid.cell, POOL[1] * grid.cell)
        box.center = grid.centre(x + 0.5, y)
        if box.colliderect(sheet.area):
            sheet.shape(pool, box, *look.pool)
    for plant in plants:
        if sheet.area.collidepoint(foot := grid.centre(plant.x, plant.y)):
            stand(sheet, look.scatter[plant.variety % len(look.scatter)], foot, plant_size)
