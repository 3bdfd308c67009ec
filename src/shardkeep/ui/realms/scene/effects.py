"""Short-lived effects: floating text, sparks, dust and coins."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET
from shardkeep.ui.realms.scene import strokes
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.floating_text import FloatingText
from shardkeep.ui.toolkit.screen import Ui
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

MOST_EFFECTS, MOST_ON_GROUND = 32, 16
CROWD = 4  # fighters, who then share one number
MOST_STAINS, STAIN_SECONDS = 8, 6
OUT_OF_SIGHT = 200  # units
EXCLAMATION = "M34 4 H66 L59 62 H41 Z M38 76 H62 V96 H38 Z"
Paint = Callable[[SpriteBatch, Point, float], None]  # at a point of the canvas, at an age up to 1

Anchor = Point | Callable[[], Point]  # of a text, in tiles: it may follow a fighter


class Effect(NamedTuple):
    paint: Paint
    at: Point  # tiles
    born: float
    seconds: float


class Effects:
    def __init__(self, ui: Ui) -> None:
        self._ui, self.now = ui, 0.0
        self.numbers: FloatingText[Anchor] = FloatingText(ui, seconds=0.75, reach=150, crowd=CROWD)
        self.words: FloatingText[Anchor] = FloatingText(ui, crowd=CROWD)  # may stand further off
        self._in_air: deque[Effect] = deque(maxlen=MOST_EFFECTS)
        self._on_ground: deque[Effect] = deque(maxlen=MOST_ON_GROUND)
        self._stains: deque[Effect] = deque(maxlen=MOST_STAINS)

    @property
    def count(self) -> int:
        return len(self._in_air) + len(self._on_ground)

    def add(
        self, paint: Paint, at: Point, seconds: float, delay: float = 0, *, on_ground: bool = False
    ) -> None:
        layer = self._on_ground if on_ground else self._in_air
        layer.append(Effect(paint, at, self.now + delay, seconds))

    def decorate(
        self, paint: Paint, at: Point, seconds: float, delay: float = 0, *, on_ground: bool = False
    ) -> None:
        """Add an effect that tells the player nothing, so that reduced motion leaves it out."""
        if not self._ui.settings.reduced_motion:
            self.add(paint, at, seconds, delay, on_ground=on_ground)

    def leave_stain(self, radius: float, at: Point, delay: float) -> None:
        self._stains.append(Effect(_stain(radius), at, self.now + delay, STAIN_SECONDS))

    def clear(self) -> None:
        for layer in (self._in_air, self._on_ground, self._stains, self.numbers, self.words):
            layer.clear()

    def draw_on_ground(self, stamps: SpriteBatch, camera: Camera) -> None:
        self._draw(self._stains, stamps, camera)
        self._draw(self._on_ground, stamps, camera)

    def draw(self, stamps: SpriteBatch, camera: Camera) -> None:
        self._draw(self._in_air, stamps, camera)
        for text in (self.numbers, self.words):
            text.draw(stamps.canvas, lambda at: camera.place(*(at() if callable(at) else at)))

    def _draw(self, layer: deque[Effect], stamps: SpriteBatch, camera: Camera) -> None:
        for effect in list(layer):
            if (age := (self.now - effect.born) / effect.seconds) >= 1:
                layer.remove(effect)
            elif age >= 0:
                effect.paint(stamps, camera.place(*effect.at), age)


def preload(stamps: SpriteBatch) -> None:
    """Make the small pictures of a hit and a death, by painting them out of sight."""
    for paint in (sparks(0, palette.WHITE, 1), sparks(0, palette.WHITE, 2), puff(1)):
        for age in (0, 0.2, 0.4, 0.6, 0.8):
            paint(stamps, (-OUT_OF_SIGHT, -OUT_OF_SIGHT), age + 0.01)


def sparks(degrees: float, colour: str, weight: float) -> Paint:
    """A star where a blow lands, and streaks that fly on the way it was going."""
    ways = [Vector2(34 + 14 * weight, 0).rotate(degrees + turn) for turn in (-34, 3, 30)]
    sides = (46, 32) if weight > 1.2 else (34, 24)

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        for way in ways:
            ends = way * (0.3 + age), way * (0.9 + 0.55 * age)
            strokes.polygon(stamps.canvas, colour, at, strokes.sliver(*ends, 7 * (1 - age)))
        if age < 0.4:
            side = sides[int(age * 5)]
            stamps.shape(chrome.glyph, at, (side, side), chrome.SPARK, "#fff2c0", 0)

    return paint


def alarm(above: Callable[[], Point | None]) -> Paint:
    """An exclamation mark that springs up over a mob. `above` is its place, if it shows."""

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        if place := above():
            side = 36 if 0.08 < age < 0.3 else 28
            centre = (place[0], place[1] - 14 * min(1, age * 6))
            stamps.shape(chrome.glyph, centre, (side, side), EXCLAMATION, palette.WHITE, 22)

    return paint


def _stain(radius: float) -> Paint:
    """What a fallen mob leaves on the floor for a while."""
    size = (radius * TILE * 4, radius * TILE * 2)

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        stamps.shape(_blots, at, size, 0.3 if age < 0.85 else 0.15)

    return paint


def _blots(w: float, h: float, opacity: float) -> str:
    return "".join(
        f'<ellipse cx="{w * x}" cy="{h * y}" rx="{w * r}" ry="{h * r}" fill="{palette.INK}" '
        f'fill-opacity="{opacity}"/>'
        for x, y, r in ((0.48, 0.52, 0.28), (0.88, 0.64, 0.1), (0.1, 0.76, 0.08), (0.7, 0.12, 0.07))
    )


def emblem(sprite: str, size: float) -> Paint:
    """A drawing that shows for a moment, and fades."""

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        stamps.canvas.sprite(sprite, at, size, opacity=2 * (1 - age))

    return paint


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


def debris(sprites: list[str], count: int, tiles: float) -> Paint:
    """Drawings that are thrown out as far as `tiles`, and bounce."""
    ways = [Vector2(tiles * TILE * (0.55 + n % 4 * 0.15), 0).rotate(n * 137) for n in range(count)]

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        flown, lift = 1 - (1 - age) ** 2, 90 * (1 - age) * abs(math.sin(age * 7))
        for index, way in enumerate(ways):
            place = (at[0] + way.x * flown, at[1] + way.y * flown * 0.7 - lift)
            stamps.canvas.sprite(sprites[index % len(sprites)], place, 40, opacity=5 * (1 - age))

    return paint


def footstep(stamps: SpriteBatch, at: Point, age: float) -> None:
    side, opacity = ((10, 0.4), (13, 0.26), (15, 0.12))[int(age * 3)]
    stamps.shape(chrome.disc, (at[0], at[1] - 6 * age), (side, side), palette.TEXT, opacity)


def shockwave(radius: float, colour: str) -> Paint:
    """A ring that races out to `radius` tiles, and thins."""

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        reached = radius * TILE * (1 - 0.5 * (1 - age) ** 3)
        strokes.ring(stamps.canvas, colour, at, reached, 10 * (1 - age))

    return paint


def eruption(sprite: str, size: float) -> Paint:
    """A hazard's drawing, standing on the spot for a moment."""

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        middle = (at[0], at[1] - size * FEET / 2)
        stamps.canvas.sprite(sprite, middle, size, opacity=min(1, 3 * (1 - age), 0.3 + age * 12))

    return paint


def coins(count: int, purse: Callable[[], Point]) -> Paint:
    """Coins that scatter, and then fly to the hero."""
    ways = [Vector2(26 + index % 3 * 9, 0).rotate(index * 137 + 40) for index in range(count)]

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        flown, goal = min(1, max(0.0, age * 2.2 - 1.2) ** 2), purse()
        heart = Vector2(at[0], at[1] - 22 * math.sin(math.pi * min(1, age * 3)))
        for way in ways:
            x, y = (heart + way * min(1, age * 4)).lerp(goal, flown)
            stamps.sprite("coin", (x, y), 22)

    return paint
