"""Draws the same few pictures hundreds of times a frame, in a third of a canvas's time.

Each is kept cropped, for as long as its `SpriteBatch` is, and cannot fade.
"""

from collections.abc import Hashable, Iterable

import pygame

from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.toolkit.canvas import Canvas, Piece, Point

MOSTLY_CRISP = 0.1  # run-length encoding pays only if no more of a picture than this is translucent
SOLID = 250  # scaling leaves what was opaque a little short of 255
BatchSprite = tuple[pygame.Surface, float, float]  # and its top left, in pixels from its centre


class SpriteBatch:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self._scale = canvas, canvas.scale
        self._kept: dict[Hashable, BatchSprite] = {}

    def sprite(self, name: str, centre: Point, size: float, look: Look = PLAIN) -> None:
        """This and `shape` leave out a new picture, in a frame that has no time to make it."""
        if (key := (name, size, look)) in self._kept or self.canvas.load.allows_picture(key):
            self.put(self.of_sprite(name, size, look), centre)

    def shape(self, piece: Piece, centre: Point, size: Point, *details: Hashable) -> None:
        if stamp := self._kept.get(key := (piece, size, details)):
            self.put(stamp, centre)
        elif self.canvas.load.allows_picture(key):
            self.put(self.of_shape(piece, size, *details), centre)

    def put(self, stamp: BatchSprite, centre: Point) -> None:
        (picture, left, top), scale = stamp, self._scale
        self.canvas.surface.blit(picture, (centre[0] * scale + left, centre[1] * scale + top))

    def scatter(self, stamp: BatchSprite, centres: Iterable[Point]) -> None:
        (picture, left, top), scale = stamp, self._scale
        self.canvas.surface.fblits(
            [(picture, (x * scale + left, y * scale + top)) for x, y in centres]
        )

    def of_sprite(self, name: str, size: float, look: Look = PLAIN) -> BatchSprite:
        return self._kept.get(key := (name, size, look)) or self._keep(
            key, self.canvas.sprites.get_uncached(name, self.canvas.pixels(size), look)
        )

    def of_shape(self, piece: Piece, size: Point, *details: Hashable) -> BatchSprite:
        return self._kept.get(key := (piece, size, details)) or self._keep(
            key, self.canvas.picture(piece, size, *details)
        )

    def lowered(self, stamp: BatchSprite, units: float) -> BatchSprite:
        return stamp[0], stamp[1], stamp[2] + units * self._scale

    def _keep(self, key: Hashable, whole: pygame.Surface) -> BatchSprite:
        self._kept[key] = stamp = cropped(whole)
        speed_up_blits(stamp[0])
        return stamp


def cropped(whole: pygame.Surface) -> BatchSprite:
    box = whole.get_bounding_rect()
    return (
        whole.subsurface(box).copy(),
        box.x + (1 - whole.width) / 2,
        box.y + (1 - whole.height) / 2,
    )


def speed_up_blits(picture: pygame.Surface) -> None:
    """Run-length encode a picture, if that pays. It is then slow to change or to fade."""
    seen, solid = (pygame.mask.from_surface(picture, level) for level in (0, SOLID))
    if seen.count() - solid.count() <= MOSTLY_CRISP * picture.width * picture.height:
        opaque = solid.to_surface(setcolor=(0, 0, 0, 255), unsetcolor=(0, 0, 0, 0))
        picture.blit(opaque, special_flags=pygame.BLEND_RGBA_MAX)
        picture.set_alpha(255, pygame.RLEACCEL)
