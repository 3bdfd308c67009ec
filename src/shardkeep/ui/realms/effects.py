"""Short-lived decorations: rising numbers, sparks, swings, dust and coins."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from shardkeep.campaigns.realms.space.shapes import Arc, Circle
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET
from shardkeep.ui.realms.camera import TILE, Camera
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

MOST_EFFECTS, MOST_WORDS = 70, 30
WORD_SECONDS, LINE = 0.85, 0.42  # words that would overlap stack up by this many tiles
Paint = Callable[[Canvas, Point, float], None]  # at a point of the canvas, at an age from 0 to 1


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

    def add(self, paint: Paint, at: Point, seconds: float) -> None:
        self._shapes.append(Effect(paint, at, self.now, seconds))

    def say(
        self, text: str, at: Point, colour: str, size: int, seconds: float = WORD_SECONDS
    ) -> None:
        x, y = at
        recent = [e.at for e in self._words if self.now - e.born < 0.4 and abs(e.at[0] - x) < 1]
        for _ in range(3):
            y -= LINE * any(abs(other - y) < LINE * 0.99 for _, other in recent)

        def paint(canvas: Canvas, at: Point, age: float) -> None:
            risen = (at[0], at[1] - 26 * math.sqrt(age))
            canvas.heading(text, risen, size, colour, opacity=min(1, 4 * (1 - age)))

        self._words.append(Effect(paint, (x, y), self.now, seconds))

    def clear(self) -> None:
        self._shapes.clear()
        self._words.clear()

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for effects in (self._shapes, self._words):
            for effect in list(effects):
                if (age := (self.now - effect.born) / effect.seconds) >= 1:
                    effects.remove(effect)
                else:
                    effect.paint(canvas, camera.place(*effect.at), age)


def spark(canvas: Canvas, at: Point, age: float) -> None:
    box = square(at, 30 if age < 0.35 else 44)
    canvas.shape(chrome.glyph, box, chrome.SPARK, "#ffe28a", 0, opacity=1.5 - age)


def puff(radius: float, colour: str = palette.WHITE, count: int = 6) -> Paint:
    """A ring of dust that spreads to `radius` tiles."""

    def paint(canvas: Canvas, at: Point, age: float) -> None:
        spread = Vector2(radius * TILE * (0.35 + 0.65 * math.sqrt(age)), 0)
        for index in range(count):
            x, y = spread.rotate(index * 360 / count + 15) + at
            box = square((x, y), 20 if index % 2 else 13)
            canvas.shape(chrome.disc, box, colour, opacity=0.8 * (1 - age))

    return paint


def footstep(canvas: Canvas, at: Point, age: float) -> None:
    box = square((at[0], at[1] - 6 * age), 10 if age < 0.4 else 14)
    canvas.shape(chrome.disc, box, palette.TEXT, opacity=0.4 * (1 - age))


def shockwave(circle: Circle) -> Paint:
    dust = puff(circle.radius, palette.CREAM, 6 + round(circle.radius * 4))

    def paint(canvas: Canvas, at: Point, age: float) -> None:
        if age < 0.3:
            box = square(at, 2 * circle.radius * TILE)
            canvas.shape(chrome.ring, box, palette.CREAM, 5, 0.4)
        dust(canvas, at, age)

    return paint


def swoosh(arc: Arc, colour: str, is_backhand: bool = False) -> Paint:
    """A crescent whose outer edge is that of the arc."""
    turn = round(math.degrees(math.atan2(arc.dy, arc.dx)) / 7.5) * 7.5

    def paint(canvas: Canvas, at: Point, age: float) -> None:
        box = square(at, 2 * arc.radius * TILE)
        canvas.shape(
            _crescent, box, colour, arc.degrees, turn, is_backhand, opacity=1.6 - 1.6 * age
        )

    return paint


def _crescent(
    w: float, h: float, colour: str, degrees: float, turn: float, is_backhand: bool
) -> str:
    """Thin where the blow begins, and thick near its end."""
    centre, outer, inner = Vector2(w, h) / 2, [], []
    for step in range(25):
        along = step / 24
        way = Vector2(w / 2, 0).rotate(
            turn + degrees * (0.5 - along if is_backhand else along - 0.5)
        )
        outer.append(centre + way)
        inner.append(centre + way * (1 - 0.36 * math.sin(math.pi * along**1.7)))
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in outer + inner[::-1])
    return f'<polygon points="{points}" fill="{colour}" opacity=".92"/>'


def eruption(sprite: str, size: float) -> Paint:
    """A hazard's drawing, standing on the spot for a moment."""

    def paint(canvas: Canvas, at: Point, age: float) -> None:
        canvas.sprite(sprite, (at[0], at[1] - size * FEET / 2), size, opacity=min(1, 3 * (1 - age)))

    return paint


def coins(count: int, purse: Callable[[], Point]) -> Paint:
    """They scatter, and then fly to wherever the hero has got to."""

    def paint(canvas: Canvas, at: Point, age: float) -> None:
        flown = max(0.0, age * 2.2 - 1.2) ** 2
        for index in range(count):
            scatter = Vector2(26 + index % 3 * 9, 0).rotate(index * 137 + 40) * min(1, age * 4)
            hop = 22 * math.sin(math.pi * min(1, age * 3))
            x, y = (scatter + Vector2(at[0], at[1] - hop)).lerp(purse(), min(1, flown))
            canvas.sprite("coin", (x, y), 22)

    return paint
