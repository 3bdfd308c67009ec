"""Grows walls of plants: shrubs along the floor, trunks behind them, and crowns further in."""

from random import Random

from shardkeep.ui.realms.terrain.look import Thicket
from shardkeep.ui.realms.terrain.scenery import Scenery
from shardkeep.ui.realms.terrain.survey import Mask, cells, grown, shifted

DEPTH = 3  # tiles of wall that are planted; the treetops beyond are a texture
LAMP_SPACING = 7


def grow_thicket(spec: Thicket, walls: Mask, scenery: Scenery, random: Random) -> None:
    def plant(names: tuple[str, ...], x: float, feet: float, jitter: float) -> None:
        x, feet = x + random.uniform(-jitter, jitter), feet + random.uniform(-jitter, jitter)
        scenery.place(random.choice(names), x, feet, random.choice(spec.leaves))

    inner = ~grown(~walls)
    front = shifted(inner, 0, 1) & ~shifted(walls, 0, -1)  # a tree here overhangs only wall
    for x, y in cells(walls & ~inner):
        if not front[x, y]:
            plant(spec.shrubs, x + 0.5, y + 1.04, 0.09)
        elif x % 2:
            plant(spec.trees, x + 0.5, y + 0.92, 0.07)
        elif (x + y) % LAMP_SPACING < 2:
            scenery.place(spec.lamp, x + 0.5, y + 1.01)
        else:
            plant(spec.shrubs, x + 0.5, y + 0.95, 0.07)
    for x, y in cells(inner & grown(~walls, DEPTH) & ~shifted(front, 0, -1)):
        if (x + y) % 2:
            plant(spec.crowns, x + 0.5, y + 1.3, 0.22)
