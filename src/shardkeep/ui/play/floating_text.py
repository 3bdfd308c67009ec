"""Floating text: the numbers and words that rise from a fighter and fade."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from shardkeep.text import tr
from shardkeep.ui.toolkit.canvas import Canvas, Point

T = TypeVar("T")  # an anchor: where a text starts, in the campaign's own coordinates


@dataclass(slots=True, eq=False)
class Label(Generic[T]):
    template: str
    anchor: T
    colour: str
    size: int
    born: float
    seconds: float
    amount: float | None
    text: str = ""
    row: int = 0  # how many rows above its anchor it starts; below it if negative


@dataclass(frozen=True)
class TextStyle(Generic[T]):
    """How one campaign's floating text behaves. Lengths are in layout units."""

    seconds: float  # how long a text lasts, unless it asks for another time
    rise: float
    row_height: float
    overlap: Callable[[Label[T], Label[T]], bool]
    rows: int = 3  # in one stack; when they are all taken, the oldest text gives way
    stack_seconds: float = math.inf  # a text older than this is in no newer one's way
    most: int = 48
    merges: bool = False  # a repeat replaces the text that it repeats, and their amounts add up
    pushes_up: bool = False  # a new text takes the lowest row, rather than the first free one


class FloatingText(Generic[T]):
    def __init__(self, style: TextStyle[T]) -> None:
        self._style = style
        self._labels: deque[Label[T]] = deque(maxlen=style.most)

    def add(
        self,
        text: str,
        anchor: T,
        colour: str,
        size: int,
        now: float,
        *,
        amount: float | None = None,
        seconds: float | None = None,
        stacks_down: bool = False,
    ) -> None:
        """With an `amount`, the text is an untranslated template such as "+{amount} gold"."""
        style = self._style
        label = Label(text, anchor, colour, size, now, seconds or style.seconds, amount)
        recent = [old for old in self._labels if now - old.born < style.stack_seconds]
        if style.merges and (repeated := _repeated(label, recent)):
            self._replace(repeated, label)
            if amount is not None:
                label.amount = amount + (repeated.amount or 0)
        elif style.pushes_up:
            self._push_up([old for old in recent if style.overlap(label, old)])
        else:
            self._find_row(label, recent, -1 if stacks_down else 1)
        label.text = text if amount is None else tr(text, amount=label.amount)
        self._labels.append(label)

    def clear(self) -> None:
        self._labels.clear()

    def draw(
        self, canvas: Canvas, locate: Callable[[T], Point], now: float, *, rises: bool = True
    ) -> None:
        """`locate` gives an anchor's point on the canvas."""
        rise, row_height = self._style.rise if rises else 0, self._style.row_height
        for label in list(self._labels):
            if (age := (now - label.born) / label.seconds) >= 1:
                self._labels.remove(label)
                continue
            x, y = locate(label.anchor)
            at = (x, y - label.row * row_height - rise * math.sqrt(age))
            canvas.heading(label.text, at, label.size, label.colour, opacity=min(1, 4 * (1 - age)))

    def _replace(self, old: Label[T], new: Label[T]) -> None:
        self._labels.remove(old)
        new.row = old.row

    def _push_up(self, labels: list[Label[T]]) -> None:
        for label in labels:
            label.row += 1
            if label.row >= self._style.rows:
                self._labels.remove(label)

    def _find_row(self, label: Label[T], recent: list[Label[T]], step: int) -> None:
        oldest_by_row: dict[int, Label[T]] = {}
        for row in range(0, self._style.rows * step, step):
            label.row = row
            in_the_way = next((old for old in recent if self._style.overlap(label, old)), None)
            if in_the_way is None:
                return
            oldest_by_row[row] = in_the_way
        label.row = min(oldest_by_row, key=lambda row: oldest_by_row[row].born)
        self._labels.remove(oldest_by_row[label.row])


def _repeated(label: Label[T], recent: list[Label[T]]) -> Label[T] | None:
    same = (label.template, label.colour, label.anchor)
    return next((old for old in recent if (old.template, old.colour, old.anchor) == same), None)
