"""Draws the shapes of attacks on the ground, exactly as they will strike."""

import math
from collections.abc import Iterable

import pygame

from shardkeep.campaigns.realms.space.shapes import Arc, Circle, Lane, Shape
from shardkeep.campaigns.realms.state import Threat
from shardkeep.ui.realms.camera import TILE, Camera
from shardkeep.ui.toolkit.canvas import Canvas, Point

WASH, FILLING, EDGE = (226, 48, 62, 72), (244, 52, 58, 138), (255, 92, 84)
EDGE_WIDTH = 2.4
SLIM = 0.32  # tiles; the lane of a shot is narrower, and needs less of an edge
ARC_STEP = math.radians(12)


def outline(shape: Arc | Lane, share: float = 1) -> list[Point]:
    """The corners of a shape, in tiles, grown `share` of the way from where it starts."""
    angle = math.atan2(shape.dy, shape.dx)
    if isinstance(shape, Arc):
        half = math.radians(shape.degrees) / 2
        return [(shape.x, shape.y), *_curve(shape.x, shape.y, shape.radius * share, angle, half)]
    x, y = shape.x + shape.dx * shape.length * share, shape.y + shape.dy * shape.length * share
    step = math.pi / 4 if shape.radius <= SLIM else math.pi / 8
    tip = _curve(x, y, shape.radius, angle, math.pi / 2, step)
    return tip + _curve(shape.x, shape.y, shape.radius, angle + math.pi, math.pi / 2, step)


def _curve(
    x: float, y: float, radius: float, middle: float, half: float, step: float = ARC_STEP
) -> list[Point]:
    count = max(1, round(2 * half / step))
    angles = [middle - half + 2 * half * index / count for index in range(count + 1)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


class Dangers:
    """All fillings go on one sheet, so that overlapping shapes cost no more and stay sheer."""

    def __init__(self, canvas: Canvas) -> None:
        self._sheet = pygame.Surface(canvas.surface.size, pygame.SRCALPHA)
        self._tile = TILE * canvas.scale
        self._origin = (0, 0)

    def draw(self, canvas: Canvas, camera: Camera, threats: Iterable[Threat], now: float) -> None:
        """The filling reaches the edge at the moment of the strike."""
        self._origin = camera.origin
        shapes = [
            (
                shape,
                self._corners(shape, 1),
                min(1, max(0, (now - t.since) / (t.strikes - t.since))),
            )
            for t in threats
            for shape in t.shapes
        ]
        if not shapes:
            return
        areas = [self._fill(shape, corners, 1, WASH) for shape, corners, _ in shapes]
        for shape, _, share in shapes:
            self._fill(shape, self._corners(shape, share), share, FILLING)
        for area in _merged(areas):
            canvas.surface.blit(self._sheet, area, area)
            self._sheet.fill(0, area)
        width = canvas.pixels(EDGE_WIDTH)
        for shape, corners, _ in shapes:
            if isinstance(shape, Circle):
                pygame.draw.aacircle(
                    canvas.surface, EDGE, corners[0], shape.radius * self._tile, width
                )
            else:
                pygame.draw.aalines(canvas.surface, EDGE, True, corners)
                if shape.radius > SLIM:
                    pygame.draw.lines(canvas.surface, EDGE, True, corners, width)

    def _corners(self, shape: Shape, share: float) -> list[Point]:
        """In pixels. A circle has only its centre."""
        tile, (left, top) = self._tile, self._origin
        points = [(shape.x, shape.y)] if isinstance(shape, Circle) else outline(shape, share)
        return [(x * tile - left, y * tile - top) for x, y in points]

    def _fill(
        self, shape: Shape, corners: list[Point], share: float, colour: tuple[int, int, int, int]
    ) -> pygame.Rect:
        if isinstance(shape, Circle):
            radius = shape.radius * share * self._tile
            return pygame.draw.circle(self._sheet, colour, corners[0], radius)
        return pygame.draw.polygon(self._sheet, colour, corners)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Boxes that cover these, and do not overlap."""
    merged: list[pygame.Rect] = []
    for area in (area.inflate(4, 4) for area in areas if area):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
