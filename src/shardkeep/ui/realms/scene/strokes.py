"""Plain shapes that are drawn straight on the canvas, for effects that change in every frame."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from random import Random

import pygame
from pygame import Vector2

from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import BatchSprite

Spot = Point | Vector2
KINK = 26  # units between one bend of a zigzag and the next
KEPT_OUTLINES = 96


def polygon(canvas: Canvas, colour: str, at: Spot, corners: Iterable[Spot]) -> None:
    """The corners are measured from `at`."""
    scale, (left, top) = canvas.scale, at
    pixels = [((left + x) * scale, (top + y) * scale) for x, y in corners]
    pygame.draw.polygon(canvas.surface, colour, pixels)
    if not canvas.load.is_heavy:
        pygame.draw.aalines(canvas.surface, colour, True, pixels)


def line(canvas: Canvas, colour: str, at: Spot, points: Iterable[Spot], width: float) -> None:
    scale, (left, top) = canvas.scale, at
    pixels = [((left + x) * scale, (top + y) * scale) for x, y in points]
    pygame.draw.lines(canvas.surface, colour, False, pixels, canvas.pixels(width))


def ring(canvas: Canvas, colour: str, at: Spot, radius: float, width: float) -> None:
    centre = (at[0] * canvas.scale, at[1] * canvas.scale)
    pygame.draw.circle(canvas.surface, colour, centre, radius * canvas.scale, canvas.pixels(width))


def outliner() -> Callable[[BatchSprite, str, int], BatchSprite]:
    """`_outlined` with a cache of its own, which goes with the scene whose frames it holds."""
    return lru_cache(KEPT_OUTLINES)(_outlined)


def _outlined(frame: BatchSprite, colour: str, edge: int) -> BatchSprite:
    """A figure's frame with a line round it, `edge` pixels wide."""
    picture, left, top = frame
    brush = pygame.Mask((2 * edge + 1, 2 * edge + 1), fill=True)
    grown = pygame.mask.from_surface(picture).convolve(brush)
    result = grown.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    result.blit(picture, (edge, edge))
    return result, left - edge, top - edge


def sliver(start: Vector2, end: Vector2, width: float, widest_at: float = 0.7) -> list[Vector2]:
    """The corners of a streak that is pointed at both ends."""
    way = end - start
    middle, side = start + way * widest_at, way.rotate(90) * (width / 2 / (way.length() or 1))
    return [start, middle + side, end, middle - side]


def crescent(radius: float, depth: float, first: float, last: float) -> list[Point]:
    """The corners of a blade's path between two angles: thin at the first, thick near the last."""
    count = 4 + round(abs(last - first) / 16)
    outer, inner = [], []
    for step in range(count + 1):
        angle = math.radians(first + (last - first) * step / count)
        x, y = math.cos(angle), math.sin(angle)
        near = radius - depth * math.sin(math.pi * (step / count) ** 1.8)
        outer.append((x * radius, y * radius))
        inner.append((x * near, y * near))
    return outer + inner[::-1]


def zigzag(start: Vector2, end: Vector2, sway: float, chance: Random) -> list[Vector2]:
    way = end - start
    count, side = 2 + int(way.length() / KINK), way.rotate(90) * (sway / (way.length() or 1))
    bends = [
        start + way * (step / count) + side * chance.uniform(0.3, 1) * (-1) ** step
        for step in range(1, count)
    ]
    return [start, *bends, end]


def tapered(points: list[Vector2], width: float) -> list[Vector2]:
    """The corners of a crack that starts this wide, and narrows to nothing."""
    left, right = [], []
    for step, (point, after) in enumerate(pairwise(points)):
        way, half = after - point, width / 2 * (1 - step / len(points))
        side = way.rotate(90) * (half / (way.length() or 1))
        left.append(point + side)
        right.append(point - side)
    return [*left, points[-1], *right[::-1]]
