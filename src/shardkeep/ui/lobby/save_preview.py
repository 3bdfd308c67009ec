"""What a campaign says of a saved game, for its card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.toolkit.canvas import Canvas, Point


class Bar(NamedTuple):
    share: float
    label: str
    colour: str = palette.LEAF


class Pip(NamedTuple):
    sprite: str
    is_held: bool


class Progress(NamedTuple):
    title: str
    words: str
    gauge: Bar | Sequence[Pip]
    paint: Callable[[Canvas], None]  # its picture, which fills the canvas


def pose(canvas: Canvas, sprite: str, foot: Point, size: float, look: Look) -> None:
    """Stand a figure on its shadow, in a picture."""
    shadow = FRect(0, 0, size * 0.66, size * 0.15).move_to(center=foot)
    canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.3)
    canvas.sprite(sprite, (foot[0], foot[1] - size * FEET), size, look)


def frame(canvas: Canvas, box: FRect) -> None:
    """Round the corners of a picture that has been drawn in `box`."""
    canvas.box(chrome.outline, box.inflate(6, 6), palette.INK, 0, 5)
