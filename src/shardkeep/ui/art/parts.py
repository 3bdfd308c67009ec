"""Shades each layer of a rig once, a few shapes at a time, and keeps the result."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

import pygame

from shardkeep.ui.art.cache import Generations
from shardkeep.ui.art.disk_cache import DiskCache, Placed
from shardkeep.ui.art.drawing import Shape
from shardkeep.ui.art.shading import MARGIN, SPAN, bounds, paint, silhouette

GENERATION_PIXELS = 2_000_000
BORDER = 2  # clear pixels, since turning a picture loses its outermost
# Work is counted in pixels and not timed, so that the same play shows the same frames on any
# machine. About this many take a millisecond.
MILLISECOND = 40_000
STEP = MILLISECOND // 8  # what any step costs, however small its picture


class Part(NamedTuple):
    ink: pygame.Surface  # drawn behind all the figure's parts, so that they share one outline
    colour: pygame.Surface
    centre: complex  # in the drawing's units
    extent: complex  # its width and height, likewise


class PartCache:
    def __init__(self, disk: DiskCache) -> None:
        self._disk, self._kept = disk, Generations[Part](GENERATION_PIXELS)

    def age(self) -> None:
        self._kept.age()

    def has(self, shapes: Sequence[Shape], size: int) -> bool:
        """Whether it has been shaded before, in this launch or an earlier one."""
        return bool(self._kept.find(key := _key(shapes, size))) or self._disk.has(key)

    def shade(self, shapes: Sequence[Shape], size: int) -> Generator[int, None, Part]:
        """Yields the work that each step did."""
        if part := self._kept.find(key := _key(shapes, size)):
            return part
        if not (placed := self._disk.read(key)):
            placed = yield from _shade(shapes, size)
            self._disk.write(key, *placed)
        both, corner = placed
        width, height, unit = both.width // 2, both.height, SPAN / size
        ink, colour = (both.subsurface(left, 0, width, height) for left in (0, width))
        extent = complex(width, height) * unit
        centre = complex(*corner) * unit + extent / 2 - complex(MARGIN, MARGIN)
        self._kept.keep(key, part := Part(ink, colour, centre, extent), both.width * height)
        yield STEP + width * height // 8
        return part


def _key(shapes: Sequence[Shape], size: int) -> tuple[str, str, int]:
    return "part", "".join(shape.key for shape in shapes), size


def _shade(shapes: Sequence[Shape], size: int) -> Generator[int, None, Placed]:
    """The ink and the colour, side by side."""
    frame = bounds(shapes, size)
    ink, colour = silhouette(shapes, size, frame), pygame.Surface(frame.size, pygame.SRCALPHA)
    yield STEP * (2 + len(shapes) // 2) + frame.w * frame.h // 2
    for pixels in paint(colour, shapes, size, frame):
        yield STEP + pixels
    box = colour.get_bounding_rect()
    box = box.union(ink.get_bounding_rect() or box)
    room = box.inflate(2 * BORDER, 2 * BORDER)
    both = pygame.Surface((2 * room.w, room.h), pygame.SRCALPHA)
    both.blit(ink, (BORDER, BORDER), box)
    both.blit(colour, (room.w + BORDER, BORDER), box)
    return both, room.move(frame.topleft).topleft
