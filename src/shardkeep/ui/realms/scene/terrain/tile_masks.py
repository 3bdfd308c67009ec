"""Sorts the tiles of a layout by how they are drawn. A mask is indexed [x, y], like a surface."""

import numpy as np
from numpy.typing import NDArray

from shardkeep.campaigns.realms.space.floor import PIT, SOLID, WALL
from shardkeep.campaigns.realms.space.layout import GROUND, PATH, Box, Layout
from shardkeep.ui.realms.scene.terrain.grid import Cell

Mask = NDArray[np.bool_]
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class TileMasks:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._marks = np.array([list(row) for row in layout.floor.rows]).T
        self.walls, self.pits = self.marked(WALL), self.marked(PIT)
        self.land = ~(self.walls | self.pits)
        self.paths = self._paths()

    def marked(self, marks: str) -> Mask:
        return np.isin(self._marks, list(marks))

    def ashore(self) -> Mask:
        """The land, and the pits around any wall that stands alone in them as cover."""
        inner = np.zeros_like(self.walls)
        for room in self.layout.rooms:
            left, top, right, bottom = room.grown(-2)
            inner[left:right, top:bottom] = True
        adrift = self.walls & inner & ~grown(self.land)
        return self.land | self.pits & grown(adrift)

    def _paths(self) -> Mask:
        """Drawn paths, carried on under whatever stands among them and through the passages."""
        paths = self.marked(PATH)
        beside = np.sum([shifted(paths, x, y) for x, y in SIDES], axis=0)
        paths |= (beside >= 2) & ~self.marked(SOLID + GROUND)
        paths |= (beside >= 3) & self.land & ~self.marked(GROUND)
        paths |= self.land & shifted(paths, 0, 1) & shifted(paths, 0, -1)  # a slit looks fussy
        for passage in self.layout.passages:
            left, top, right, bottom = _runner(passage)
            paths[left:right, top:bottom] = True
        return paths


def cells(mask: Mask) -> list[Cell]:
    """A mask's tiles from north to south, which is from back to front."""
    return [(x, y) for y, x in np.argwhere(mask.T).tolist()]


def shifted(mask: Mask, x: int, y: int) -> Mask:
    """Moved east and south. What wraps round is the margin of wall, which is alike all over."""
    return np.roll(mask, (x, y), (0, 1))


def grown(mask: Mask, by: int = 1) -> Mask:
    for _ in range(by):
        mask = mask | shifted(mask, 1, 0) | shifted(mask, -1, 0)
        mask = mask | shifted(mask, 0, 1) | shifted(mask, 0, -1)
    return mask


def _runner(passage: Box) -> Box:
    left, top, right, bottom = passage
    if right - left > bottom - top:
        return Box(left, top + 1, right, bottom - 1)
    return Box(left + 1, top, right - 1, bottom)
