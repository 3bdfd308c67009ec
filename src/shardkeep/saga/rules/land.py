"""Generates the road and its plots, which stay for the whole run."""

from shardkeep.campaigns.loop.worlds.generator import generate_road
from shardkeep.campaigns.loop.worlds.world import Land as Terrain
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.engine.core.dice import Dice
from shardkeep.saga.content.schema import DayRules
from shardkeep.saga.state import Land

SEEDS = 1_000_000
CLUSTERS = (3, 2, 3, 2, 2)  # how many plots lie together, in turn


def generate_land(dice: Dice, rules: DayRules) -> Land:
    """Plots lie in clusters at even steps round the road, the first by the Castle."""
    road = generate_road(dice.below(SEEDS), rules.width, rules.height, rules.road)
    terrain = Terrain(rules.width, rules.height, road)
    free = list(terrain.cells_of("roadside"))
    sizes: list[int] = []
    while (left := rules.plots - sum(sizes)) > 0:
        sizes.append(min(left, CLUSTERS[len(sizes) % len(CLUSTERS)]))
    plots: list[tuple[int, int]] = []
    for index, size in enumerate(sizes):
        anchor = road[1 + index * len(road) // len(sizes)]
        for number in range(size):
            beside = plots[-1] if number else anchor
            nearest = min(distance(cell, beside) for cell in free)
            plots.append(dice.pick([cell for cell in free if distance(cell, beside) == nearest]))
            free.remove(plots[-1])
    return Land(list(road), plots)
