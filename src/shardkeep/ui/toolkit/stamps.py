"""Draws the same few pictures hundreds of times a frame, in a third of a canvas's time.

Each is kept cropped and run-length encoded, for as long as the `Stamps` are, and cannot fade.
"""

from collections.abc import Hashable

import pygame

from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.toolkit.canvas import Canvas, Piece, Point

Stamp = tuple[pygame.Surface, float, float]  # and its top left, in pixels from its centre


class Stamps:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self._scale, self._blit = canvas, canvas.scale, canvas.surface.blit
        self._kept: dict[Hashable, Stamp] = {}

    def sprite(self, name: str, centre: Point, size: float, look: Look = PLAIN) -> None:
        if (stamp := self._kept.get(key := (name, size, look))) is None:
            stamp = self._keep(key, self.canvas.sprites.get(name, self.canvas.pixels(size), look))
        picture, left, top = stamp
        self._blit(picture, (centre[0] * self._scale + left, centre[1] * self._scale + top))

    def shape(self, piece: Piece, centre: Point, size: Point, *details: Hashable) -> None:
        if (stamp := self._kept.get(key := (piece, size, details))) is None:
            stamp = self._keep(key, self.canvas.picture(piece, size, *details))
        picture, left, top = stamp
        self._blit(picture, (centre[0] * self._scale + left, centre[1] * self._scale + top))

    def _keep(self, key: Hashable, whole: pygame.Surface) -> Stamp:
        box = whole.get_bounding_rect()
        picture = whole.subsurface(box).copy()
        picture.set_alpha(255, pygame.RLEACCEL)
        self._kept[key] = picture, box.x + (1 - whole.width) / 2, box.y + (1 - whole.height) / 2
        return self._kept[key]
