"""Short-lived decorations: rising numbers, sparks, swings, dust and coins."""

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
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import Stamps

MOST_EFFECTS, MOST_WORDS = 40, 20
WORD_SECONDS, LINE = 0.85, 0.42  # words that would overlap stack up by this many tiles
WORD_SIZES = (14, 15, 17, 22, 27, 30)  # those that an ordinary fight writes in
Paint = Callable[[Stamps, Point, float], None]  # at a point of the canvas, at an age from 0 to 1


class Effect(NamedTuple):
    paint: Paint
    at: Point  # tiles
    born: float
    seconds: float


class Effects:
    def __init__(self) -> None:
        self.now = 0.0
        self._shapes: deque[Effect] = deque(maxlen=MOST_EFFECTS)
        self._words: deque[Effect] = deque(maxlen=MOST_WORDS)

    def add(self, paint: Paint, at: Point, seconds: float, delay: float = 0) -> None:
        self._shapes.append(Effect(paint, at, self.now + delay, seconds))

    def say(
        self,
        text: str,
        at: Point,
        colour: str,
        size: int,
        seconds: float = WORD_SECONDS,
        *,
        stacks_down: bool = False,
    ) -> None:
        (x, y), line = at, LINE if stacks_down else -LINE
        recent = [e.at for e in self._words if self.now - e.born < 0.4 and abs(e.at[0] - x) < 1]
        for _ in range(3):
            y += line * any(abs(other - y) < LINE * 0.99 for _, other in recent)

        def paint(stamps: Stamps, at: Point, age: float) -> None:
            risen = (at[0], at[1] - 26 * math.sqrt(age))
            stamps.canvas.heading(text, risen, size, colour, opacity=min(1, 4 * (1 - age)))

        self._words.append(Effect(paint, (x, y), self.now, seconds))

    def clear(self) -> None:
        self._shapes.clear()
        self._words.clear()

    def draw(self, stamps: Stamps, camera: Camera) -> None:
        for effects in (self._shapes, self._words):
            for effect in list(effects):
                if (age := (self.now - effect.born) / effect.seconds) >= 1:
                    effects.remove(effect)
                elif age >= 0:
                    effect.paint(stamps, camera.place(*effect.at), age)


def rehearse(canvas: Canvas) -> None:
    """A letter is slow to outline the first time, so do that before the fight."""
    for size in WORD_SIZES:
        letters = string.ascii_letters + string.digits + "+-"
        canvas.lettering(letters, size, palette.WHITE, "heading", is_outlined=True)


def spark(stamps: Stamps, at: Point, age: float) -> None:
    side = (30, 44, 24)[int(age * 3)]
    stamps.shape(chrome.glyph, at, (side, side), chrome.SPARK, "#ffe28a", 0)


def puff(radius: float, colour: str = palette.WHITE, count: int = 6) -> Paint:
    """A ring of dust that spreads to `radius` tiles, and dwindles."""
    ways = [(*Vector2(radius * TILE, 0).rotate(n * 360 / count + 15),) for n in range(count)]

    def paint(stamps: Stamps, at: Point, age: float) -> None:
        spread, left = 0.35 + 0.65 * math.sqrt(age), 5 - int(age * 5)
        centres = [(at[0] + x * spread, at[1] + y * spread) for x, y in ways]
        for first, side in ((0, left * 2.6), (1, left * 4)):
            stamps.scatter(
                stamps.of_shape(chrome.disc, (side, side), colour, 0.7), centres[first::2]
            )

    return paint


def footstep(stamps: Stamps, at: Point, age: float) -> None:
    side, opacity = ((10, 0.4), (13, 0.26), (15, 0.12))[int(age * 3)]
    stamps.shape(chrome.disc, (at[0], at[1] - 6 * age), (side, side), palette.TEXT, opacity)


def shockwave(circle: Circle) -> Paint:
    dust = puff(circle.radius, palette.CREAM, 6 + round(circle.radius * 3))

    def paint(stamps: Stamps, at: Point, age: float) -> None:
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

    def paint(stamps: Stamps, at: Point, age: float) -> None:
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

    def paint(stamps: Stamps, at: Point, age: float) -> None:
        middle = (at[0], at[1] - size * FEET / 2)
        stamps.canvas.sprite(sprite, middle, size, opacity=min(1, 3 * (1 - age)))

    return paint


def coins(count: int, purse: Callable[[], Point]) -> Paint:
    """They scatter, and then fly to wherever the hero has got to."""
    ways = [Vector2(26 + index % 3 * 9, 0).rotate(index * 137 + 40) for index in range(count)]

    def paint(stamps: Stamps, at: Point, age: float) -> None:
        flown, goal = min(1, max(0.0, age * 2.2 - 1.2) ** 2), purse()
        heart = Vector2(at[0], at[1] - 22 * math.sin(math.pi * min(1, age * 3)))
        for way in ways:
            x, y = (heart + way * min(1, age * 4)).lerp(goal, flown)
            stamps.sprite("coin", (x, y), 22)

    return paint
