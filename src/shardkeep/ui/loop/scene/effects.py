"""Short-lived decorations on the map: rising numbers, sparks, arrows and dust."""

from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

from pygame import Vector2

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop.scene.actors import Spot
from shardkeep.ui.play.floating_text import FloatingText, Label, TextStyle
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

MOST_EFFECTS = 48
LIFETIMES = {"spark": 0.16, "slash": 0.16, "arrow": 0.16, "dust": 0.4}
NEAR = 1.3  # cells; texts this close stack up
Kind = Literal["spark", "slash", "arrow", "dust"]


def _overlap(one: Label[Spot], other: Label[Spot]) -> bool:
    a, b = one.anchor, other.anchor
    return one.row == other.row and (a.cell + a.offset).distance_to(b.cell + b.offset) < NEAR


TEXT = TextStyle(0.8, rise=10, row_height=22, overlap=_overlap, stack_seconds=0.7, merges=True)
TEXT_LEFT = 50
TEXT_TOP = 66 + TEXT.rise + (TEXT.rows - 1) * TEXT.row_height  # a stack stays below the top bar


class Effect(NamedTuple):
    kind: Kind
    born: float
    spot: Spot
    origin: Spot | None = None  # where an arrow or a slash comes from


class Effects:
    def __init__(self) -> None:
        self.now = 0.0
        self._effects: deque[Effect] = deque(maxlen=MOST_EFFECTS)
        self._text = FloatingText(TEXT)

    def add(self, kind: Kind, spot: Spot, origin: Spot | None = None) -> None:
        self._effects.append(Effect(kind, self.now, spot, origin))

    def words(
        self, text: str, spot: Spot, colour: str, size: int = 20, amount: float | None = None
    ) -> None:
        """With an `amount`, the text is a template, and a quick run of them adds up in one."""
        self._text.add(text, spot, colour, size, self.now, amount=amount)

    def draw(
        self, canvas: Canvas, locate: Callable[[Spot], Vector2], figure: float, is_calm: bool
    ) -> None:
        """`locate` gives the point on screen where a spot's feet are."""
        for effect in list(self._effects):
            age = (self.now - effect.born) / LIFETIMES[effect.kind]
            if age >= 1:
                self._effects.remove(effect)
                continue
            chest = locate(effect.spot) - (0, figure * 0.4)
            origin = locate(effect.origin) - (0, figure * 0.45) if effect.origin else chest
            if effect.kind == "arrow":
                turn = round((chest - origin).angle_to((1, 0)) / 15) * 15
                x, y = origin.lerp(chest, age)
                canvas.sprite("arrow", (x, y), figure * 0.6, Look(tilt=turn))
            elif not is_calm:
                _BURSTS[effect.kind](canvas, chest, origin, figure, age)

        def head(spot: Spot) -> Point:
            x, y = locate(spot)
            return max(TEXT_LEFT, x), max(TEXT_TOP, y - figure * 1.02)

        self._text.draw(canvas, head, self.now, rises=not is_calm)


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
