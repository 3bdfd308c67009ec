"""Draws a winding road from a seed.

The map is cut into blocks two or three cells wide. The road is the outline of a patch of blocks,
which grows one block at a time while its outline stays a single loop. No two stretches touch.
"""

from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.engine.core.dice import Dice

DRAFTS = 40  # over half of all drafts fill out into a plump shape that is too short
ATTEMPTS = 400  # to add a block, in one draft
BLOCK_SIDES = (2, 2, 3)


def generate_road(seed: int, width: int, height: int, least_length: int) -> tuple[Cell, ...]:
    """A road of at least that length, or the longest found if the map is too small for one."""
    dice = Dice(seed)
    drafts = []
    for _ in range(DRAFTS):
        drafts.append(_draft(dice, width, height, least_length))
        if len(drafts[-1]) >= least_length:
            break
    return max(drafts, key=len)


def _draft(dice: Dice, width: int, height: int, least_length: int) -> tuple[Cell, ...]:
    columns, rows = _cuts(dice, width), _cuts(dice, height)
    blocks = [(x, y) for y in range(len(rows) - 1) for x in range(len(columns) - 1)]
    patch = [dice.pick(blocks)]
    outline = _outline(patch)
    for _ in range(ATTEMPTS):
        block = dice.pick(blocks)
        if block not in patch and len(grown := _outline([*patch, block])) >= len(outline):
            patch.append(block)
            outline = grown
            if len(_road_along(outline, columns, rows)) >= least_length:
                break
    return _road_along(outline, columns, rows)


def _cuts(dice: Dice, size: int) -> list[int]:
    """Where the road may run, leaving a border of ground."""
    last = size - 2
    cuts = [1]
    while last - cuts[-1] > max(BLOCK_SIDES):
        cuts.append(min(cuts[-1] + dice.pick(BLOCK_SIDES), last - min(BLOCK_SIDES)))
    return [*cuts, last]


def _outline(patch: list[Cell]) -> list[Cell]:
    """The corners round a patch, clockwise; none if it has a hole, a pinch or two parts."""
    edges = []
    for x, y in patch:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        neighbours = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        edges += [(corners[i], corners[i + 1]) for i in range(4) if neighbours[i] not in patch]
    following = dict(edges)
    if len(following) < len(edges):
        return []
    outline = [min(following)]
    while following[outline[-1]] != outline[0]:
        outline.append(following[outline[-1]])
    return outline if len(outline) == len(edges) else []


def _road_along(outline: list[Cell], columns: list[int], rows: list[int]) -> tuple[Cell, ...]:
    corners = [(columns[x], rows[y]) for x, y in outline]
    x, y = corners[0]
    road = []
    for to_x, to_y in (*corners[1:], corners[0]):
        while (x, y) != (to_x, to_y):
            road.append((x, y))
            x, y = x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
    return tuple(road)
