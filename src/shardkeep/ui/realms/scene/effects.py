"""Short-lived effects: floating text, sparks, swings, dust and coins."""

import math
import string
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Vector2

from shardkeep.campaigns.realms.space.shapes import Arc, Circle
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET
from shardkeep.ui.play.floating_text import FloatingText, Label, TextStyle
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

MOST_EFFECTS = 40
ROW = 0.42  # tiles; texts that would overlap stack up by this much
WORD_SIZES = (14, 15, 17, 22, 27, 30)  # those that an ordinary fight writes in
Paint = Callable[
    [SpriteBatch, Point, float], None
]  # at a point of the canvas, at an age from 0 to 1


def _overlap(one: Label[Point], other: Label[Point]) -> bool:
    (x, y), (other_x, other_y) = one.anchor, other.anchor
    return abs(x - other_x) < 1 and abs((y - other_y) / ROW - one.row + other.row) < 0.99


TEXT = TextStyle(
    0.85, rise=26, row_height=ROW * TILE, overlap=_overlap, rows=4, stack_seconds=0.4, most=20
)


class Effect(NamedTuple):
    paint: Paint
    at: Point  # tiles
    born: float
    seconds: float


class Effects:
    def __init__(self) -> None:
        self.now = 0.0
        self._shapes: deque[Effect] = deque(maxlen=MOST_EFFECTS)
        self._text = FloatingText(TEXT)

    def add(self, paint: Paint, at: Point, seconds: float, delay: float = 0) -> None:
        self._shapes.append(Effect(paint, at, self.now + delay, seconds))

    def say(
        self,
        text: str,
        at: Point,
        colour: str,
        size: int,
        seconds: float | None = None,
        *,
        stacks_down: bool = False,
    ) -> None:
        self._text.add(text, at, colour, size, self.now, seconds=seconds, stacks_down=stacks_down)

    def clear(self) -> None:
        self._shapes.clear()
        self._text.clear()

    def draw(self, stamps: SpriteBatch, camera: Camera) -> None:
        for effect in list(self._shapes):
            if (age := (self.now - effect.born) / effect.seconds) >= 1:
                self._shapes.remove(effect)
            elif age >= 0:
                effect.paint(stamps, camera.place(*effect.at), age)
        self._text.draw(stamps.canvas, lambda at: camera.place(*at), self.now)


def preload(canvas: Canvas) -> None:
    """A letter is slow to outline the first time, so do that before the fight."""
    for size in WORD_SIZES:
        letters = string.ascii_letters + string.digits + "+-"
        canvas.lettering(letters, size, palette.WHITE, "heading", is_outlined=True)


def spark(stamps: SpriteBatch, at: Point, age: float) -> None:
    side = (30, 44, 24)[int(age * 3)]
    stamps.shape(chrome.glyph, at, (side, side), chrome.SPARK, "#ffe28a", 0)


def puff(radius: float, colour: str = palette.WHITE, count: int = 6) -> Paint:
    """A ring of dust that spreads to `radius` tiles, and dwindles."""
    ways = [(*Vector2(radius * TILE, 0).rotate(n * 360 / count + 15),) for n in range(count)]

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        spread, left = 0.35 + 0.65 * math.sqrt(age), 5 - int(age * 5)
        centres = [(at[0] + x * spread, at[1] + y * spread) for x, y in ways]
        for first, side in ((0, left * 2.6), (1, left * 4)):
            stamps.scatter(
                stamps.of_shape(chrome.disc, (side, side), colour, 0.7), centres[first::2]
            )

    return paint


def footstep(stamps: SpriteBatch, at: Point, age: float) -> None:
    side, opacity = ((10, 0.4), (13, 0.26), (15, 0.12))[int(age * 3)]
    stamps.shape(chrome.disc, (at[0], at[1] - 6 * age), (side, side), palette.TEXT, opacity)


def shockwave(circle: Circle) -> Paint:
    dust = puff(circle.radius, palette.CREAM, 6 + round(circle.radius * 3))

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        if age < 0.4:
            scale, width = stamps.canvas.scale, stamps.canvas.pixels(12 * (1 - 2 * age))
            centre, radius = (at[0] * scale, at[1] * scale), circle.radius * TILE * scale
            pygame.draw.circle(stamps.canvas.surface, palette.CREAM, centre, radius, width)
        dust(stamps, at, age)

    return paint


def swoosh(arc: Arc, colour: str, is_backhand: bool = False) -> Paint:
    """A crescent on the arc's outer edge: thin where the blow begins, and thick near its end."""
    spread = math.radians(arc.degrees) * (-1 if is_backhand else 1)
    angles = [math.atan2(arc.dy, arc.dx) + spread * (step / 14 - 0.5) for step in range(15)]
    edge = [(math.cos(angle), math.sin(angle)) for angle in angles]
    depths = [0.38 * math.sin(math.pi * (step / 14) ** 1.7) for step in range(15)]

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        surface, scale, left = stamps.canvas.surface, stamps.canvas.scale, 1 - age * age
        x, y, radius = at[0] * scale, at[1] * scale, arc.radius * TILE * scale
        radii = [radius * (1 - depth * left) for depth in depths]
        outer = [(x + dx * radius, y + dy * radius) for dx, dy in edge]
        inner = [(x + dx * r, y + dy * r) for (dx, dy), r in zip(edge, radii, strict=True)]
        pygame.draw.polygon(surface, colour, outer + inner[::-1])
        pygame.draw.aalines(surface, colour, True, outer + inner[::-1])

    return paint


def eruption(sprite: str, size: float) -> Paint:
    """A hazard's drawing, standing on the spot for a moment."""

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        middle = (at[0], at[1] - size * FEET / 2)
        stamps.canvas.sprite(sprite, middle, size, opacity=min(1, 3 * (1 - age)))

    return paint


def coins(count: int, purse: Callable[[], Point]) -> Paint:
    """They scatter, and then fly to wherever the hero has got to."""
    ways = [Vector2(26 + index % 3 * 9, 0).rotate(index * 137 + 40) for index in range(count)]

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        flown, goal = min(1, max(0.0, age * 2.2 - 1.2) ** 2), purse()
        heart = Vector2(at[0], at[1] - 22 * math.sin(math.pi * min(1, age * 3)))
        for way in ways:
            x, y = (heart + way * min(1, age * 4)).lerp(goal, flown)
            stamps.sprite("coin", (x, y), 22)

    return paint
