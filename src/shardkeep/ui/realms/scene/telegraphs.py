"""Draws the shapes of attacks on the ground, exactly as they will strike."""

import math
from collections.abc import Iterable

import pygame

from shardkeep.campaigns.realms.space.shapes import Arc, Circle, Lane, Shape
from shardkeep.campaigns.realms.state import Threat
from shardkeep.ui.art import chrome
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.toolkit.canvas import Canvas, Point

WASH, FILLING, EDGE = (200, 16, 56, 96), (236, 28, 52, 168), "#ffb4a6"  # pale, to show in grey too
LANE_WASH, LANE_FILLING = (200, 16, 56, 64), (236, 28, 52, 128)  # lanes are long, and so fainter
SPENT = 90  # the opacity, of 255, of a lane down which a mob is already charging
EDGE_WIDTH = 2.4
FILL_STEP = 4  # units by which the filling grows at a time
SMALLEST_STEP = 0.04  # and as a share of the whole
NEARLY_FULL = 0.6  # beyond this share, it grows even in a heavy frame
PAINT_MS, UNIT_MS = 0.3, 1e-6  # for a new mark, and for each square unit that is drawn
SLIM = 0.32  # tiles; the lane of a shot is narrower, and needs less of an edge
CURVE_ERROR = 0.02  # tiles by which a straight side may fall short of a curve
BAND = 32  # pixels; a slanting lane is drawn in bands, as most of its box is clear

Piece = tuple[pygame.Surface, int, int]  # of a mark's picture, and its top left on the floor


def outline(shape: Arc | Lane) -> list[Point]:
    """The corners, in tiles from the shape's origin. The first half of a lane's are its far end."""
    angle = math.atan2(shape.dy, shape.dx)
    if isinstance(shape, Arc):
        return [(0, 0), *_curve(shape.radius, angle, math.radians(shape.degrees))]
    cap, (x, y) = _curve(shape.radius, angle, math.pi), (shape.dx, shape.dy)
    far = [(left + x * shape.length, top + y * shape.length) for left, top in cap]
    return far + [(-left, -top) for left, top in cap]


def _curve(radius: float, middle: float, spread: float) -> list[Point]:
    count = max(2, math.ceil(spread * math.sqrt(radius / (8 * CURVE_ERROR))))
    angles = [middle + spread * (index / count - 0.5) for index in range(count + 1)]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


class Telegraphs:
    """Each attack is painted once, on a picture of its own, which then only gains filling."""

    def __init__(self, canvas: Canvas, radii: Iterable[float] = ()) -> None:
        """`radii` are those of the circles to be ready for."""
        self._canvas = canvas
        self._shown: dict[int, tuple[list[Shape], list[Disc | Fan]]] = {}  # by the list's `id`
        self.milliseconds = 0.0  # about what the last frame's cost
        for radius in radii:
            Disc(canvas, Circle(0, 0, radius))

    def draw(self, camera: Camera, threats: Iterable[Threat], now: float) -> None:
        """The filling reaches the edge at the moment of the strike."""
        (left, top), shown, blits, load = camera.origin, {}, [], self._canvas.load
        for threat in threats:
            shapes = threat.shapes
            shown[id(shapes)] = kept = self._shown.get(id(shapes)) or (shapes, self._paint(shapes))
            share = min(1, (now - threat.since) / (threat.strikes - threat.since))
            for mark in kept[1]:
                if share >= mark.due and (share > NEARLY_FULL or not load.is_heavy):
                    mark.fill(share)
                    step = max(FILL_STEP / mark.reach, SMALLEST_STEP)
                    mark.due = min(share + step, 1 if share < 1 else 2)
                for piece, x, y in mark.pieces:
                    if now > threat.strikes:
                        piece.set_alpha(SPENT)
                    blits.append((piece, (x - left, y - top)))
        self._shown, area = shown, sum(mark.area for _, marks in shown.values() for mark in marks)
        self.milliseconds = area / self._canvas.scale**2 * UNIT_MS
        self._canvas.surface.fblits(blits)

    def _paint(self, shapes: list[Shape]) -> "list[Disc | Fan]":
        self._canvas.load.claim(PAINT_MS)
        discs = [Disc(self._canvas, shape) for shape in shapes if isinstance(shape, Circle)]
        others = [shape for shape in shapes if not isinstance(shape, Circle)]
        return [*discs, Fan(self._canvas, others)] if others else [*discs]


class Disc:
    def __init__(self, canvas: Canvas, circle: Circle) -> None:
        self.reach, self.due = max(1, circle.radius * TILE), 0.0  # the share that next shows
        self.picture = canvas.cache.get(_washed_ring, canvas, 2 * self.reach).copy()
        self._radius = self.picture.width / 2
        self._inside = self._radius - EDGE_WIDTH * canvas.scale
        left, top = (round(at * TILE * canvas.scale - self._radius) for at in (circle.x, circle.y))
        self.pieces: list[Piece] = [(self.picture, left, top)]
        self.area = self.picture.width**2

    def fill(self, share: float) -> None:
        middle = (self._radius, self._radius)
        pygame.draw.circle(self.picture, FILLING, middle, self._inside * share)


class Fan:
    """Arcs and lanes share a picture, so that where they cross it stays sheer."""

    def __init__(self, canvas: Canvas, shapes: list[Arc | Lane]) -> None:
        self._tile = tile = TILE * canvas.scale
        self.reach = max(1, TILE * max(getattr(it, "length", it.radius) for it in shapes))
        self.due = self._filled = 0.0
        outlines = [
            [((shape.x + x) * tile, (shape.y + y) * tile) for x, y in outline(shape)]
            for shape in shapes
        ]
        across, down = zip(*(corner for corners in outlines for corner in corners), strict=True)
        margin = canvas.pixels(EDGE_WIDTH)
        self.left, self.top = int(min(across)) - margin, int(min(down)) - margin
        size = (max(across) - self.left + margin, max(down) - self.top + margin)
        self.picture = pygame.Surface(size, pygame.SRCALPHA)
        self._parts = [
            (
                shape,
                [(x - self.left, y - self.top) for x, y in corners],
                canvas.pixels(EDGE_WIDTH if shape.radius > SLIM else 1),
            )
            for shape, corners in zip(shapes, outlines, strict=True)
        ]
        for shape, corners, _ in self._parts:
            pygame.draw.polygon(
                self.picture, LANE_WASH if isinstance(shape, Lane) else WASH, corners
            )
        self._draw_edges()
        whole = self.picture.get_rect(topleft=(self.left, self.top))
        lanes = [shape for shape in shapes if isinstance(shape, Lane)]
        boxes = _bands(lanes, whole, tile, margin) if lanes == shapes else [whole]
        self.pieces: list[Piece] = [
            (self.picture.subsurface(box.move(-self.left, -self.top)), box.x, box.y)
            for box in boxes
        ]
        self.area = sum(box.w * box.h for box in boxes)

    def fill(self, share: float) -> None:
        for shape, corners, _ in self._parts:
            colour = LANE_FILLING if isinstance(shape, Lane) else FILLING
            pygame.draw.polygon(self.picture, colour, self._grown(shape, corners, share))
        self._filled = share
        self._draw_edges()

    def _draw_edges(self) -> None:
        for _, corners, width in self._parts:
            pygame.draw.lines(self.picture, EDGE, True, corners, width)

    def _grown(self, shape: Arc | Lane, corners: list[Point], share: float) -> list[Point]:
        """The part of a shape that is `share` of the way out; of a lane, only what is new."""
        if isinstance(shape, Arc):
            x, y = corners[0]
            return [(x + (left - x) * share, y + (top - y) * share) for left, top in corners]
        back, half = shape.length * (1 - share) * self._tile, len(corners) // 2
        far = [(x - shape.dx * back, y - shape.dy * back) for x, y in corners[:half]]
        on = shape.length * self._filled * self._tile
        return far + [(x + shape.dx * on, y + shape.dy * on) for x, y in corners[half:]]


def _bands(lanes: list[Lane], whole: pygame.Rect, tile: float, margin: int) -> list[pygame.Rect]:
    """Boxes within `whole` that hold all of the lanes, one under another."""
    reach = round(max(lane.radius for lane in lanes) * tile) + margin + 2
    lines = [
        [tile * at for at in (it.x, it.y, it.x + it.dx * it.length, it.y + it.dy * it.length)]
        for it in lanes
    ]
    bands = []
    for top in range(whole.top, whole.bottom, BAND):
        near = pygame.Rect(whole.left, top - reach, whole.w, BAND + 2 * reach)
        if across := [x for line in lines for x, _ in near.clipline(line)]:
            left, right = min(across) - reach, max(across) + reach
            bands.append(whole.clip(left, top, right - left, BAND))
    return bands


def _washed_ring(canvas: Canvas, across: float) -> pygame.Surface:
    side = (pixels := canvas.pixels(across)) / canvas.scale
    wash = chrome.disc(side, side, pygame.Color(WASH).hex[:7], WASH[3] / 255)
    body = wash + chrome.ring(side, side, EDGE, EDGE_WIDTH, 0)
    return canvas.sprites.disk.rasterised(body, (pixels, pixels), f"scale({canvas.scale})")
