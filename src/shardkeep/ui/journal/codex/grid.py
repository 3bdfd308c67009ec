"""The Codex's grid of tiles, as large as will let a section fit on one page, and their pictures."""

import math
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.engine.core.codex import Subject
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.journal.codex.pages import PageSource
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

NARROWEST, NARROWEST_VIEW, GAP = 74, 140, 4
SQUAT = 0.8  # the share of its height that a tile may be squeezed to
FEWEST_COLUMNS = 3
CAPTIONED, CAPTION = 112, 22  # a tile this wide has a name beneath it, this high
VIEW_SHAPE = 0.6  # the height of a place's tile, as a share of its width
SIZE_STEP = 4  # so that few sizes are ever shaded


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


class Pictures:
    """Draws a subject at any size: in full once it is met, and until then as a silhouette."""

    def __init__(self) -> None:
        self._views: dict[tuple[PageSource, Subject], pygame.Surface] = {}
        self._size: Point = (0, 0)
        self._scale = 0.0
        self._may_paint = True

    def begin(self, canvas: Canvas, size: Point) -> None:
        """Begin a frame. Views are painted at `size`, one a frame, and shrunk for the grid."""
        if (size, canvas.scale) != (self._size, self._scale):
            self._views, self._size, self._scale = {}, size, canvas.scale
        self._may_paint = True

    def draw(self, canvas: Canvas, source: PageSource, subject: Subject, box: FRect) -> None:
        is_met, drawing = source.is_met(subject), source.drawing(subject)
        if is_met and subject.section == "places" and (view := self._view(canvas, source, subject)):
            size = canvas.pixel_box(box.inflate(-8, -8)).size
            canvas.put(canvas.cache.get(_filling, view, size), box.center)
            canvas.box(chrome.outline, box.inflate(-4, -4), palette.INK, 0, 4)
            return
        side = min(box.size) * 0.9 // SIZE_STEP * SIZE_STEP
        if not is_met:
            picture = canvas.sprites.get(drawing.sprite, canvas.pixels(side), drawing.look)
            canvas.put(canvas.cache.get(_silhouette, picture), box.center)
            return
        canvas.shape(chrome.glow, square(box.center, side), palette.VIOLET)
        canvas.sprite(drawing.sprite, box.center, side, drawing.look)
        if drawing.badge:
            badge = 16 + side // 8
            corner = (box.right - badge / 2 - 5, box.top + badge / 2 + 6)
            canvas.sprite(drawing.badge, corner, badge)

    def _view(self, canvas: Canvas, source: PageSource, place: Subject) -> pygame.Surface | None:
        if (source, place) not in self._views and self._may_paint:
            self._views[source, place], self._may_paint = (
                source.paint(canvas, place, self._size),
                False,
            )
        return self._views.get((source, place))


def _silhouette(picture: pygame.Surface) -> pygame.Surface:
    flat = picture.copy()
    flat.fill("black", special_flags=pygame.BLEND_RGB_MULT)
    flat.fill(palette.EDGE, special_flags=pygame.BLEND_RGB_ADD)
    return flat


def _filling(view: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """The middle of a view, in the shape and size wanted."""
    part = pygame.Rect((0, 0), size).fit(view.get_rect())
    return pygame.transform.smoothscale(view.subsurface(part), size)
