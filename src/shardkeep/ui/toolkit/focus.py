"""Lets keys and gamepads do whatever a mouse can, by moving its pointer from control to control.

So a control that has a box needs nothing more: hovering, clicking and dragging are the same code.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

import pygame
from pygame import FRect

from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import Control, Controls

BACKGROUND = 200_000  # square units; a control larger than this is no place to stop
SIDESTEP = 4  # how much further a thing counts as being for lying off the line of travel
SWERVE = 60  # and the units that any leaving of that line counts for
OVERLAP = 0.45  # the share of their mean size by which neighbours may overlap


class Stop(NamedTuple):
    name: str
    box: FRect


class Focus:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.is_on = False  # keys or a gamepad have the pointer
        self.at: Stop | None = None  # `None` while the right stick moves it freely
        self._is_free = False
        self._wanted: tuple[str, Point | None] | None = None
        self._screen: Callable[[], object] = lambda: None  # weakly, so that a closed one can go
        self._left_at: WeakKeyDictionary[object, Stop] = WeakKeyDictionary()

    def is_at(self, name: str) -> bool:
        return self.at is not None and self.at.name == name

    def takes(self, button: int) -> bool:
        """Whether Enter, or Shift and Enter, would click something."""
        control = self._controls.find(self._controls.hovered) if self.is_on else None
        if control is None or not (self.at or self._is_free):
            return False
        if button == pygame.BUTTON_RIGHT:
            return bool(control.right_click)
        return bool(control.click or control.press or control.refusal)

    def turn_on(self) -> None:
        self.is_on = True

    def drop(self) -> None:
        self.is_on, self.at, self._is_free = False, None, False

    def move_to(self, name: str, near: Point | None = None) -> None:
        """Go to a control when it is next drawn, if the mouse is not in use."""
        self._wanted = (name, near)

    def slide(self, by: Point, area: FRect) -> None:
        start = self._controls.mouse if area.collidepoint(self._controls.mouse) else area.center
        self.is_on, self.at, self._is_free = True, None, True
        self._controls.move_mouse(FRect(start, (1, 1)).move(by).clamp(area).topleft)

    def step(self, way: tuple[int, int]) -> bool:
        """Returns whether anything changed."""
        control = self._controls.find(self.at.name) if self.at else None
        if control and control.nudge and control.nudge(way):
            return True
        here = self.at.box if self.at else FRect(self._controls.mouse, (1, 1))
        ahead = [(c, s) for s in self._stops() if (c := cost(here, s.box, way)) is not None]
        return self._go_first([stop for _, stop in sorted(ahead, key=lambda pair: pair[0])])

    def cycle(self, by: int) -> bool:
        """Move to the next control, in the order in which they were drawn."""
        names = self._controls.names()[::by]
        after = names.index(self.at.name) + 1 if self.at and self.at.name in names else 0
        return any(self._go_to(name) for name in names[after:] + names[:after])

    def settle(self, screen: object, *, is_needed: bool) -> None:
        """After each frame is drawn: stay on the control, or find another if it has gone."""
        wanted, self._wanted = self._wanted, None
        if screen is not self._screen():
            self._enter(screen)
        if not self.is_on or (wanted and is_needed and self._go_to(*wanted)) or self._is_free:
            return
        if not is_needed:
            self.drop()
            self._controls.move_mouse((-1, -1))
        elif not (self.at and self._go_to(self.at.name, self.at.box.center)):
            self._start_over()

    def _enter(self, screen: object) -> None:
        if self.at and (last := self._screen()):
            self._left_at[last] = self.at
        self._screen, self._is_free = ref(screen), False
        self.at = self._left_at.get(screen) if self.is_on else None

    def _start_over(self) -> None:
        """Go to what Enter would press, or else near the last stop, or else to the first button."""
        default, stops = self._controls.wanting(pygame.K_RETURN), list(self._stops())
        if not (default and self._go_to(default.name)):
            if was := self.at:
                stops.sort(key=lambda stop: math.dist(stop.box.center, was.box.center))
            stops.sort(key=lambda stop: not _is_pressable(self._controls.find(stop.name)))
            if not self._go_first(stops):
                self.at = None

    def _go_to(self, name: str, near: Point | None = None) -> bool:
        if (control := self._controls.find(name)) is None:
            return False
        point = near or self._controls.mouse
        boxes = sorted(_boxes(control), key=lambda box: math.dist(box.center, point))
        return self._go_first([Stop(name, box) for box in boxes])

    def _go_first(self, stops: list[Stop]) -> bool:
        """Move to the first stop that nothing covers."""
        for stop in stops:
            if (top := self._controls.at(stop.box.center)) and top.name == stop.name:
                self.at, self._is_free = stop, False
                if self._controls.mouse != stop.box.center:
                    self._controls.move_mouse(stop.box.center)
                return True
        return False

    def _stops(self) -> Iterator[Stop]:
        for control in filter(None, map(self._controls.find, self._controls.names())):
            yield from (Stop(control.name, box) for box in _boxes(control))


def cost(here: FRect, there: FRect, way: tuple[int, int]) -> float | None:
    """How far a step is, or `None` if it does not lead that way."""
    along, across = (0, 1) if way[0] else (1, 0)

    def gap(axis: int) -> float:
        apart = abs(there.center[axis] - here.center[axis])
        return apart - (here.size[axis] + there.size[axis]) / 2

    is_ahead = (there.center[along] - here.center[along]) * way[along] > 0
    if not is_ahead or gap(along) < -OVERLAP * min(here.size[along], there.size[along]):
        return None
    drift = abs(there.center[across] - here.center[across])
    aside = max(0, gap(across) + 1)
    swerve = SIDESTEP * aside + SWERVE if aside else 0
    return gap(along) + swerve + drift / 10


def _is_pressable(control: Control | None) -> bool:
    return bool(control and (control.click or control.press or control.right_click))


def _boxes(control: Control) -> list[FRect]:
    if control.stops:
        return list(control.stops())
    if not 0 < control.box.w * control.box.h <= BACKGROUND:
        return []
    is_useful = _is_pressable(control) or control.drop or (control.tip and control.tip())
    return [control.box] if is_useful else []
