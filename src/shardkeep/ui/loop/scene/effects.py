"""Short-lived decorations on the map: rising numbers, sparks, arrows and dust."""

import math
from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

from pygame import Vector2

from shardkeep.text import number
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop.scene.actors import Spot
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square

MOST_EFFECTS = 48
HIGHEST, RISE, LANE = 66, 10, 22  # words stay below the top bar
LIFETIMES = {"words": 0.8, "spark": 0.16, "slash": 0.16, "arrow": 0.16, "dust": 0.4}
CROWDING_SECONDS, NEAR, LANES = 0.7, 1.3, 3  # words this close in time and place stack up
Kind = Literal["words", "spark", "slash", "arrow", "dust"]


class Effect(NamedTuple):
    kind: Kind
    born: float
    spot: Spot
    origin: Spot | None = None  # where an arrow or a slash comes from
    text: str = ""
    colour: str = palette.WHITE
    size: int = 20
    lane: int = 0
    amount: float = 0


class Effects:
    def __init__(self) -> None:
        self.now = 0.0
        self._effects: deque[Effect] = deque(maxlen=MOST_EFFECTS)

    def add(self, kind: Kind, spot: Spot, origin: Spot | None = None) -> None:
        self._effects.append(Effect(kind, self.now, spot, origin))

    def words(self, text: str, spot: Spot, colour: str, size: int = 20, amount: float = 0) -> None:
        """With an `amount`, the text is a template, and a quick run of them adds up in one."""
        near = [
            effect
            for effect in self._effects
            if effect.kind == "words" and self.now - effect.born < CROWDING_SECONDS
            if (effect.spot.cell + effect.spot.offset).distance_to(spot.cell + spot.offset) < NEAR
        ]
        alike = [e for e in near if (e.text, e.colour) == (text, colour) and e.spot == spot]
        old = alike[0] if alike else near[0] if len(near) >= LANES else None
        if old:
            self._effects.remove(old)
            amount += old.amount if alike else 0
        lane = old.lane if old else min({*range(LANES)} - {effect.lane for effect in near})
        self._effects.append(
            Effect("words", self.now, spot, None, text, colour, size, lane, amount)
        )

    def draw(
        self, canvas: Canvas, locate: Callable[[Spot], Vector2], figure: float, is_calm: bool
    ) -> None:
        """`locate` gives the point on screen where a spot's feet are."""
        for effect in sorted(self._effects, key=lambda effect: effect.kind == "words"):
            age = (self.now - effect.born) / LIFETIMES[effect.kind]
            if age >= 1:
                self._effects.remove(effect)
                continue
            chest = locate(effect.spot) - (0, figure * 0.4)
            origin = locate(effect.origin) - (0, figure * 0.45) if effect.origin else chest
            if effect.kind == "words":
                _draw_words(canvas, effect, chest - (0, figure * 0.62), 0 if is_calm else age, age)
            elif effect.kind == "arrow":
                turn = round((chest - origin).angle_to((1, 0)) / 15) * 15
                x, y = origin.lerp(chest, age)
                canvas.sprite("arrow", (x, y), figure * 0.6, Look(tilt=turn))
            elif not is_calm:
                _BURSTS[effect.kind](canvas, chest, origin, figure, age)


def _draw_words(canvas: Canvas, effect: Effect, head: Vector2, rise: float, age: float) -> None:
    lowest = max(head.y, HIGHEST + RISE + (LANES - 1) * LANE)
    at = (max(50, head.x), lowest - RISE * math.sqrt(rise) - effect.lane * LANE)
    text = effect.text.replace("{}", number(effect.amount))
    canvas.heading(text, at, effect.size, effect.colour, opacity=min(1, 4 * (1 - age)))


def _draw_spark(canvas: Canvas, at: Vector2, origin: Vector2, figure: float, age: float) -> None:
    box = square((at.x, at.y), figure * (0.38 if age < 0.4 else 0.55))
    canvas.shape(chrome.glyph, box, chrome.SPARK, "#ffe28a", 0, opacity=1.4 - age)


def _draw_slash(canvas: Canvas, at: Vector2, origin: Vector2, figure: float, age: float) -> None:
    x, y = origin.lerp(at, 0.72)
    path = chrome.SLASH if at.x >= origin.x else chrome.BACKSLASH
    canvas.shape(chrome.glyph, square((x, y), figure), path, palette.WHITE, 0, opacity=1.3 - age)


def _draw_dust(canvas: Canvas, at: Vector2, origin: Vector2, figure: float, age: float) -> None:
    for puff in range(6):
        x, y = at + Vector2(figure * (0.15 + 0.35 * age), 0).rotate(puff * 60 + 15)
        box = square((x, y + figure * 0.15), figure * (0.3 if puff % 2 else 0.22))
        canvas.shape(chrome.disc, box, palette.WHITE, opacity=0.8 * (1 - age))


_BURSTS = {"spark": _draw_spark, "slash": _draw_slash, "dust": _draw_dust}
