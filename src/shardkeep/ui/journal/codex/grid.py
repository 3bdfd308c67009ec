"""Lays out the Codex's tiles, as large as will let a section fit on one page."""

import math
from typing import NamedTuple

from pygame import FRect

NARROWEST, NARROWEST_VIEW, GAP = 74, 140, 4
SQUAT = 0.8  # the share of its height that a tile may be squeezed to
FEWEST_COLUMNS = 3
CAPTIONED, CAPTION = 112, 22  # a tile this wide has a name beneath it, this high
VIEW_SHAPE = 0.6  # the height of a place's tile, as a share of its width


class Grid(NamedTuple):
    box: FRect
    columns: int
    rows: int
    caption: float

    @classmethod
    def fitting(cls, box: FRect, count: int, shape: float) -> "Grid":
        most = int(box.w // (NARROWEST if shape == 1 else NARROWEST_VIEW))
        for columns in range(FEWEST_COLUMNS, max(FEWEST_COLUMNS, most) + 1):
            width = box.w / columns
            caption = CAPTION if width >= CAPTIONED else 0
            height = width * shape + caption
            rows = max(1, int(box.h / (height * SQUAT)))
            if rows * columns >= count:
                break
        rows = min(rows, math.ceil(count / columns))
        return cls(box.move_to(h=min(box.h, rows * height)), columns, rows, caption)

    @property
    def size(self) -> int:
        return self.columns * self.rows

    def tile(self, index: int) -> FRect:
        """The box of a tile, with its caption."""
        row, column = divmod(index % self.size, self.columns)
        width, height = self.box.w / self.columns, self.box.h / self.rows
        cell = FRect(self.box.left + column * width, self.box.top + row * height, width, height)
        return cell.inflate(-GAP, -GAP)
