"""Short-lived decorations, on the map or in the close-up: numbers, missiles, sparks and dust."""

import math
from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from pygame import FRect, Vector2

from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop.scene.actors import RUN_UP, Actor
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.floating_text import FloatingText
from shardkeep.ui.toolkit.screen import Ui
from shardkeep.ui.toolkit.widgets import square

MOST_EFFECTS = 40
SHAKE, SHAKE_SECONDS = 6, 0.35
FLAME = "M52 4 Q56 32 74 44 Q92 84 50 96 Q8 84 26 46 L38 56 Q34 28 52 4 Z"
CLAWS = "M30 8Q36 50 8 84Q24 48 30 8M60 4Q66 54 32 96Q52 52 60 4M88 14Q92 56 62 90Q80 54 88 14"
PLUS = "M38 10 H62 V38 H90 V62 H62 V90 H38 V62 H10 V38 H38 Z"
Missile = Literal["arrow", "bolt"]
MISSILES = get_args(Missile)
Burst = Literal["spark", "slash", "claw", "dust", "flame", "mend", "shock", "treasure"]
Anchor = Actor | Placed


class Body(NamedTuple):
    """Where a view shows an actor or a building."""

    feet: Vector2
    height: float

    @property
    def chest(self) -> Vector2:
        return self.feet - (0, self.height * 0.5)

    @property
    def box(self) -> FRect:
        return FRect(0, 0, self.height * 0.8, self.height).move_to(midbottom=self.feet)


Locate = Callable[[Anchor], Body | None]


class Effect(NamedTuple):
    kind: Missile | Burst
    born: float  # on the stage's clock for a missile, which must land with its blow
    target: Anchor
    origin: Anchor | None


class Effects:
    def __init__(self, ui: Ui) -> None:
        self.now = 0.0
        self.text = FloatingText[Actor | Placed](ui, seconds=0.8, rise=12, reach=110)
        self._settings = ui.settings
        self._effects: deque[Effect] = deque(maxlen=MOST_EFFECTS)
        self._shaken_at = -math.inf

    @property
    def is_calm(self) -> bool:
        return self._settings.reduced_motion

    def add(self, kind: Burst, target: Anchor, origin: Anchor | None = None) -> None:
        if not self.is_calm:
            self._effects.append(Effect(kind, self.now, target, origin))

    def shoot(self, kind: Missile, target: Actor, origin: Anchor, clock: float) -> None:
        self._effects.append(Effect(kind, clock, target, origin))

    def shake(self) -> None:
        if not self.is_calm:
            self._shaken_at = self.now

    @property
    def jolt(self) -> float:
        """How far a shake has moved the close-up sideways."""
        age = self.now - self._shaken_at
        return SHAKE * (1 - age / SHAKE_SECONDS) * math.sin(age * 70) if age < SHAKE_SECONDS else 0

    def draw(self, canvas: Canvas, locate: Locate, unit: float, clock: float) -> None:
        """Draw the effects whose target is in this view. `unit` is an ordinary figure's size."""
        for effect in list(self._effects):
            seconds, draw = _DRAWINGS[effect.kind]
            age = ((clock if effect.kind in MISSILES else self.now) - effect.born) / seconds
            if age >= 0.999:
                self._effects.remove(effect)
            elif target := locate(effect.target):
                origin = locate(effect.origin) if effect.origin else None
                size = unit if effect.kind in MISSILES else min(unit, target.height * 1.3)
                draw(canvas, target, origin or target, size, age)


def _arrow(canvas: Canvas, target: Body, origin: Body, unit: float, age: float) -> None:
    start, end = origin.chest, target.chest
    arc = start.distance_to(end) * 0.3
    x, y = start.lerp(end, age)
    heading = end - start - (0, arc * (1 - 2 * age))
    look = Look(tilt=round(heading.angle_to((1, 0)) / 15) * 15)
    canvas.sprite("arrow", (x, y - arc * age * (1 - age)), unit * 0.6, look)


def _bolt(canvas: Canvas, target: Body, origin: Body, unit: float, age: float) -> None:
    for lag, size in ((0.2, 0.1), (0.1, 0.15), (0, 0.24)):
        x, y = origin.chest.lerp(target.chest, max(0, age - lag))
        canvas.shape(chrome.disc, square((x, y), unit * size), palette.RED, 1, 2)


def _spark(canvas: Canvas, target: Body, origin: Body, unit: float, age: float) -> None:
    box = square((target.chest.x, target.chest.y), unit * (0.34 if age < 0.4 else 0.5))
    canvas.shape(chrome.glyph, box, chrome.SPARK, "#ffe28a", 0, opacity=1.4 - age)


def _slash(canvas: Canvas, target: Body, origin: Body, unit: float, age: float) -> None:
    path = chrome.SLASH if target.feet.x >= origin.feet.x else chrome.BACKSLASH
    box = square((target.chest.x, target.chest.y), unit * 0.9)
    canvas.shape(chrome.glyph, box, path, palette.WHITE, 0, opacity=1.3 - age)


def _claw(canvas: Canvas, target: Body, origin: Body, unit: float, age: float) -> None:
    box = square((target.chest.x, target.chest.y), unit * 0.55)
    canvas.shape(chrome.glyph, box, CLAWS, palette.WOUND, 5, opacity=1.5 - age)


def _dust(canvas: Canvas, target: Body, origin: Body, unit: float, age: float) -> None:
    for puff in range(6):
        x, y = target.feet + Vector2(unit * (0.15 + 0.35 * age), 0).rotate(puff * 60 + 15)
        box = square((x, y - unit * 0.25), unit * (0.26 if puff % 2 else 0.18))
        canvas.shape(chrome.disc, box, palette.WHITE, opacity=0.7 * (1 - age))


def _rising(glyph: str, colour: str) -> Callable[[Canvas, Body, Body, float, float], None]:
    def draw(canvas: Canvas, target: Body, origin: Body, unit: float, age: float) -> None:
        for across, up in ((-0.22, 0.1), (0.2, 0.2), (0, -0.1)):
            x, y = target.chest + Vector2(across, up - 0.45 * age) * unit
            box = square((x, y), unit * (0.24 if across else 0.34))
            canvas.shape(chrome.glyph, box, glyph, colour, 9, opacity=2 - 2 * age)

    return draw


def _shock(canvas: Canvas, target: Body, origin: Body, unit: float, age: float) -> None:
    """Dust that races out along the ground."""
    radius = target.height * (0.3 + 0.8 * math.sqrt(age))
    for puff in range(14):
        x, y = Vector2(radius, 0).rotate(puff * 360 / 14)
        box = square((target.feet.x + x, target.feet.y + y * 0.25), unit * (0.2 + puff % 2 * 0.1))
        canvas.shape(chrome.disc, box, palette.CREAM, opacity=0.9 * (1 - age))


def _treasure(canvas: Canvas, target: Body, origin: Body, unit: float, age: float) -> None:
    """A fountain of coins and experience."""
    for piece in range(18):
        thrown = Vector2(0, -(1.7 + piece * 0.618 % 1)).rotate((piece - 8.5) * 5.5)
        x, y = target.chest + (thrown * age + Vector2(0, 2.5 * age * age)) * target.height
        sprite = "coin" if piece % 2 else "experience"
        canvas.sprite(sprite, (x, min(y, target.feet.y)), unit * 0.3, opacity=5 - 5 * age)


_DRAWINGS = {  # the seconds that each lasts, and what draws it
    "arrow": (RUN_UP, _arrow),
    "bolt": (RUN_UP, _bolt),
    "spark": (0.16, _spark),
    "slash": (0.16, _slash),
    "claw": (0.2, _claw),
    "dust": (0.4, _dust),
    "flame": (0.45, _rising(FLAME, palette.FIRE)),
    "mend": (0.6, _rising(PLUS, palette.LIME)),
    "shock": (0.55, _shock),
    "treasure": (1.2, _treasure),
}
