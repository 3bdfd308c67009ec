"""Shows statuses on a figure's body: a tint, and small marks that drip, rise or circle."""

import math
from collections.abc import Callable, Collection
from typing import NamedTuple

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Tint
from shardkeep.ui.toolkit.canvas import Canvas, Point

DROP = "M50 10 Q82 52 78 66 Q72 90 50 90 Q28 90 22 66 Q18 52 50 10 Z"
BOLT = "M62 8 L22 56 H46 L36 92 L80 40 H54 Z"
STAR = "M50 10 L62 37 L91 40 L69 60 L75 88 L50 74 L25 88 L31 60 L9 40 L38 37 Z"
FLAME = "M52 8 Q56 32 72 44 Q90 80 50 91 Q12 82 26 46 L38 56 Q34 28 52 8 Z"
DIAMOND = "M50 8 Q56 44 92 50 Q56 56 50 92 Q44 56 8 50 Q44 44 50 8 Z"
BUBBLE = "M50 16 A34 34 0 1 0 50.1 16 Z"
MARKS_EACH = 3
SMALLEST, LARGEST = 11, 26  # units


# Each path gives a mark's place, in figure heights from the feet, and its scale, as it ages to 1.
def _dripping(age: float, mark: int) -> tuple[float, float, float]:
    return 0.17 * (mark - 1), -0.5 + 0.46 * age * age + 0.06 * (mark % 2), min(1, 0.5 + 2 * age)


def _rising(age: float, mark: int) -> tuple[float, float, float]:
    return 0.24 * (mark - 1) + 0.04 * math.sin(age * 7), -0.25 - 0.6 * age, 1.25 - 0.75 * age


def _crackling(age: float, mark: int) -> tuple[float, float, float]:
    angle = mark * 2.1 + int(age * 3) * 0.7
    return 0.36 * math.cos(angle), -0.48 + 0.34 * math.sin(angle), 1.25 - age * 3 % 1 / 2


def _circling(age: float, _: int) -> tuple[float, float, float]:
    across, near = math.cos(age * math.tau), math.sin(age * math.tau)
    return 0.28 * across, -0.96 + 0.07 * near, 1 + near / 4


class Mark(NamedTuple):
    tint: Tint | None
    glyph: str
    colour: str
    path: Callable[[float, int], tuple[float, float, float]]
    seconds: float


MARKS = {  # the first that a figure has gives it its tint
    "trance": Mark("trance", DIAMOND, palette.VIOLET, _circling, 2.2),
    "burning": Mark("burning", FLAME, palette.FIRE, _rising, 0.7),
    "element": Mark("element", BOLT, palette.SKY, _crackling, 0.8),
    "poison": Mark("poison", BUBBLE, palette.LIME, _rising, 1.6),
    "bleeding": Mark("bleeding", DROP, palette.RED, _dripping, 0.9),
    "stagger": Mark(None, STAR, palette.GOLD, _circling, 0.9),
}


def status_tint(statuses: Collection[str]) -> Tint | None:
    return next((mark.tint for status, mark in MARKS.items() if status in statuses), None)


def draw_marks(
    canvas: Canvas, feet: Point, height: float, statuses: Collection[str], time: float
) -> None:
    usual = min(max(height * 0.2, SMALLEST), LARGEST)
    for status in statuses:
        if mark := MARKS.get(status):
            for index in range(MARKS_EACH):
                x, y, scale = mark.path((time / mark.seconds + index / MARKS_EACH) % 1, index)
                side = 2 * round(usual * scale / 2)
                glyph = (chrome.glyph, (side, side), mark.glyph, mark.colour)
                if canvas.can_afford(*glyph):
                    canvas.put(canvas.picture(*glyph), (feet[0] + x * height, feet[1] + y * height))
