"""Draws a subject of the Codex at any size: in full once it is met, and till then as a shadow."""

import pygame
from pygame import FRect

from shardkeep.engine.core.codex import Subject
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.journal.codex.pages import Book
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

SIZE_STEP = 4  # so that few sizes are ever shaded


class Pictures:
    def __init__(self) -> None:
        self._views: dict[tuple[Book, Subject], pygame.Surface] = {}
        self._size: Point = (0, 0)
        self._scale = 0.0
        self._may_paint = True

    def begin(self, canvas: Canvas, size: Point) -> None:
        """Begin a frame. Views are painted at `size`, one a frame, and shrunk for the grid."""
        if (size, canvas.scale) != (self._size, self._scale):
            self._views, self._size, self._scale = {}, size, canvas.scale
        self._may_paint = True

    def draw(self, canvas: Canvas, book: Book, subject: Subject, box: FRect) -> None:
        is_met, drawing = book.is_met(subject), book.drawing(subject)
        if is_met and subject.section == "places" and (view := self._view(canvas, book, subject)):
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

    def _view(self, canvas: Canvas, book: Book, place: Subject) -> pygame.Surface | None:
        if (book, place) not in self._views and self._may_paint:
            self._views[book, place], self._may_paint = book.paint(canvas, place, self._size), False
        return self._views.get((book, place))


def _silhouette(picture: pygame.Surface) -> pygame.Surface:
    flat = picture.copy()
    flat.fill("black", special_flags=pygame.BLEND_RGB_MULT)
    flat.fill(palette.EDGE, special_flags=pygame.BLEND_RGB_ADD)
    return flat


def _filling(view: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """The middle of a view, in the shape and size wanted."""
    part = pygame.Rect((0, 0), size).fit(view.get_rect())
    return pygame.transform.smoothscale(view.subsurface(part), size)
