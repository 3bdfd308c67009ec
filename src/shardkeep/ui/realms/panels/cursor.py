"""A selection that the arrow keys, or WASD, move among the things on screen."""

from collections.abc import Hashable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Ui

WAYS = {
    "left": ((-1, 0), (pygame.K_LEFT, pygame.K_a)),
    "right": ((1, 0), (pygame.K_RIGHT, pygame.K_d)),
    "up": ((0, -1), (pygame.K_UP, pygame.K_w)),
    "down": ((0, 1), (pygame.K_DOWN, pygame.K_s)),
}
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.07  # seconds
SIDESTEP = 4  # how much further a thing counts as being for lying off the line of travel
Stop = TypeVar("Stop", bound=Hashable)


class _Held(NamedTuple):
    scancode: int
    way: str
    due: float  # when it next repeats


class Cursor(Generic[Stop]):
    def __init__(self, ui: Ui, at: Stop) -> None:
        self._ui, self.at = ui, at
        self._stops: dict[Stop, FRect] = {}
        self._held: _Held | None = None

    def begin(self) -> None:
        """Start a frame, in which every stop is declared anew."""
        self._stops = {}
        for way, (_, keys) in WAYS.items():
            self._ui.controls.shortcut(way, partial(self._strike, way), *keys)

    def add(self, stop: Stop, box: FRect) -> None:
        self._stops[stop] = box

    def select(self, stop: Stop) -> None:
        if stop != self.at:
            self.at = stop
            self._ui.speaker.play("click")

    def draw(self, canvas: Canvas) -> None:
        if box := self._stops.get(self.at):
            canvas.box(chrome.outline, box.inflate(4, 4), palette.WHITE, 0, 3)

    def repeat(self) -> None:
        """Go on while a key is held down."""
        if self._held and self._held.scancode not in self._ui.keyboard.held:
            self._held = None
        elif self._held and self._ui.time >= self._held.due:
            self._held = self._held._replace(due=self._ui.time + REPEAT_EVERY)
            self._step(self._held.way)

    def _strike(self, way: str) -> None:
        if keys := self._ui.keyboard.held:
            self._held = _Held(keys[-1], way, self._ui.time + REPEAT_AFTER)
        self._step(way)

    def _step(self, way: str) -> None:
        if here := self._stops.get(self.at):
            costs = {stop: _cost(here, box, WAYS[way][0]) for stop, box in self._stops.items()}
            ahead = {stop: cost for stop, cost in costs.items() if cost is not None}
            self.select(min(ahead, key=ahead.__getitem__, default=self.at))


def _cost(here: FRect, there: FRect, way: tuple[int, int]) -> float | None:
    """How far a step is, or `None` if it does not lead that way."""
    along, across = (0, 1) if way[0] else (1, 0)

    def gap(axis: int) -> float:
        apart = abs(there.center[axis] - here.center[axis])
        return apart - (here.size[axis] + there.size[axis]) / 2

    if (there.center[along] - here.center[along]) * way[along] <= 0 or gap(along) < 0:
        return None
    drift = abs(there.center[across] - here.center[across])
    return gap(along) + SIDESTEP * max(0, gap(across)) + drift / 10
