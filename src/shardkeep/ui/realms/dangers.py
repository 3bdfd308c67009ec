"""Draws the shapes of attacks on the ground, exactly as they will strike."""

import math
from collections.abc import Iterable
from functools import lru_cache

import pygame

from shardkeep.campaigns.realms.space.shapes import Arc, Circle, Lane
from shardkeep.campaigns.realms.state import Threat
from shardkeep.ui.art import chrome
from shardkeep.ui.realms.camera import TILE, Camera
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.stamps import Stamp, Stamps

WASH, FILLING, EDGE = (226, 48, 62, 72), (244, 52, 58, 138), "#ff5c54"
EDGE_WIDTH = 2.4
SLIM = 0.32  # tiles; the lane of a shot is narrower, and needs less of an edge
SAG = 0.02  # tiles by which a straight side may fall short of a curve


@lru_cache(maxsize=256)
def outline(shape: Arc | Lane) -> list[Point]:
    """The corners, in tiles from the shape's origin. The first half of a lane's are its far end."""
    angle = math.atan2(shape.dy, shape.dx)
    if isinstance(shape, Arc):
        return [(0, 0), *_curve(shape.radius, angle, math.radians(shape.degrees))]
    cap, (x, y) = _curve(shape.radius, angle, math.pi), (shape.dx, shape.dy)
    far = [(left + x * shape.length, top + y * shape.length) for left, top in cap]
    return far + [(-left, -top) for left, top in cap]


def _curve(radius: float, middle: float, spread: float) -> list[Point]:
    count = max(2, math.ceil(spread * math.sqrt(radius / (8 * SAG))))
    angles = [middle + spread * (index / count - 0.5) for index in range(count + 1)]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


class Dangers:
    """Arcs and lanes go on one sheet, so that a fan of them costs little and stays sheer."""

    def __init__(self, stamps: Stamps, radii: Iterable[float] = ()) -> None:
        """`radii` are those of the circles to be ready for."""
        self._stamps, self._canvas = stamps, stamps.canvas
        self._sheet = pygame.Surface(self._canvas.surface.size, pygame.SRCALPHA)
        self._tile = TILE * self._canvas.scale
        for radius in radii:
            self._disc(radius)

    def draw(self, camera: Camera, threats: Iterable[Threat], now: float) -> None:
        """The filling reaches the edge at the moment of the strike."""
        sheet, tile, (left, top) = self._sheet, self._tile, camera.origin
        areas, polygons = [], []
        for threat in threats:
            share = min(1, max(0, (now - threat.since) / (threat.strikes - threat.since)))
            for shape in threat.shapes:
                x, y = shape.x * tile - left, shape.y * tile - top
                if isinstance(shape, Circle):
                    self._stamps.put(self._disc(shape.radius), camera.place(shape.x, shape.y))
                    filling = self._canvas.cache.get(
                        _filling, int(shape.radius * tile * share / 3) * 3
                    )
                    self._canvas.surface.blit(filling, filling.get_rect(center=(x, y)))
                else:
                    corners = [(x + dx * tile, y + dy * tile) for dx, dy in outline(shape)]
                    areas.append(pygame.draw.polygon(sheet, WASH, corners))
                    polygons.append((shape, corners, share))
        for shape, corners, share in polygons:
            pygame.draw.polygon(sheet, FILLING, self._grown(shape, corners, share))
        for shape, corners, _ in polygons:
            width = self._canvas.pixels(EDGE_WIDTH if shape.radius > SLIM else 1)
            pygame.draw.lines(sheet, EDGE, True, corners, width)
        for area in _merged(areas):
            self._canvas.surface.blit(sheet, area, area)
            sheet.fill(0, area)

    def _disc(self, radius: float) -> Stamp:
        side = 2 * radius * TILE
        return self._stamps.of_shape(_washed_ring, (side, side))

    def _grown(self, shape: Arc | Lane, corners: list[Point], share: float) -> list[Point]:
        """The part of a shape that is `share` of the way out from its origin."""
        if isinstance(shape, Arc):
            x, y = corners[0]
            return [(x + (left - x) * share, y + (top - y) * share) for left, top in corners]
        back, half = shape.length * (1 - share) * self._tile, len(corners) // 2
        far = [(x - shape.dx * back, y - shape.dy * back) for x, y in corners[:half]]
        return far + corners[half:]


def _washed_ring(w: float, h: float) -> str:
    wash = chrome.disc(w, h, pygame.Color(WASH).hex[:7], WASH[3] / 255)
    return wash + chrome.ring(w, h, EDGE, EDGE_WIDTH, 0)


def _filling(radius: int) -> pygame.Surface:
    """It lies over the wash, and so needs less of its own colour."""
    picture = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(picture, (*FILLING[:3], FILLING[3] * 2 // 3), (radius, radius), radius)
    return picture


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Boxes that cover these, and do not overlap."""
    merged: list[pygame.Rect] = []
    for area in (area.inflate(10, 10) for area in areas if area):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
