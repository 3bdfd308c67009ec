"""Finds the way round walls and pits, for bodies of any size.

A body needs a square block of open tiles, and a route is a chain of such blocks, each known by its
top left tile. Searches spread from the goal only as far as someone asks, and are kept, so a crowd
shares one. What is kept never changes an answer, so none of it is saved.
"""

from collections import deque
from functools import lru_cache, reduce
from math import ceil
from operator import and_

from shardkeep.campaigns.realms.space.directions import Point
from shardkeep.campaigns.realms.space.floor import SOLID, Floor

KEPT_SEARCHES = 128  # for all floors together, as a run sees dozens and a search may take 100 kB
_IS_OPEN = bytes(chr(code) not in SOLID for code in range(256))


class _Search:
    def __init__(self, is_open: bytes, width: int, goals: list[int]) -> None:
        self._is_open, self._steps = is_open, (1, -1, width, -width)
        self.onward = {goal: goal for goal in goals}
        self._edge = deque(goals)

    def reaches(self, block: int) -> bool:
        onward, edge, is_open = self.onward, self._edge, self._is_open
        while block not in onward and edge:
            here = edge.popleft()
            for step in self._steps:
                if is_open[there := here + step] and there not in onward:
                    onward[there] = here
                    edge.append(there)
        return block in onward


class Routes:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._open_blocks: dict[int, bytes] = {}

    def waypoint(
        self, x: float, y: float, radius: float, goal: Point, rounds_up: bool = True
    ) -> Point | None:
        """A point to walk straight at, on the way to the goal; `None` if there is no way.

        `rounds_up` says from which block a body sets out that stands midway between two.
        """
        floor, side = self._floor, ceil(2 * radius)
        search = self._search(side, int(goal[1]) * floor.width + int(goal[0]))
        block = self._block_under(x, y, side, rounds_up)
        if block is None or not search.reaches(block):
            return None
        onward, width, half = search.onward, floor.width, side / 2
        if (first := onward[block]) == block:
            return goal
        second = onward[first]
        for ahead in (onward[onward[second]], second):  # four blocks on, or else two, or one
            to_x, to_y = ahead % width + half, ahead // width + half
            if floor.is_clear(x, y, to_x, to_y, radius):
                return to_x, to_y
        return first % width + half, first // width + half

    def _block_under(self, x: float, y: float, side: int, rounds_up: bool) -> int | None:
        is_open, width = self._blocks(side), self._floor.width
        left, top = x - side / 2, y - side / 2
        if rounds_up and is_open[nearest := int(top + 0.5) * width + int(left + 0.5)]:
            return nearest
        around = [
            (abs(column - left) + abs(row - top), row * width + column)
            for row in (int(top), int(top) + 1)
            for column in (int(left), int(left) + 1)
            if is_open[row * width + column]
        ]
        return min(around)[1] if around else None

    def _begin_search(self, side: int, tile: int) -> _Search:
        is_open, width = self._blocks(side), self._floor.width
        for slack in (0, 1):  # the blocks that cover the tile, or else those that touch it
            span = range(-slack, side + slack)
            blocks = (tile - row * width - column for row in span for column in span)
            if goals := [block for block in blocks if is_open[block]]:
                break
        return _Search(is_open, width, goals)

    _search = lru_cache(KEPT_SEARCHES)(_begin_search)

    def _blocks(self, side: int) -> bytes:
        if side not in self._open_blocks:
            single = self._floor.tiles.encode().translate(_IS_OPEN)
            shifts = (r * self._floor.width + c for r in range(side) for c in range(side))
            layers = (int.from_bytes(single[shift:], "little") for shift in shifts)
            self._open_blocks[side] = reduce(and_, layers).to_bytes(len(single), "little")
        return self._open_blocks[side]
