"""Routes the mouse and keys to whatever was last drawn.

A screen declares each control as it draws it, so what is clicked is always what was seen.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import NamedTuple, Protocol

import msgspec
import pygame
from pygame import FRect

from shardkeep.ui.art.palette import INK
from shardkeep.ui.toolkit.canvas import Point

DRAG_DISTANCE = 8
JITTER = 4  # units; a mouse that has moved less is still
CTRL, SHIFT = 1 << 28, 1 << 27  # added to a key to make a chord; no key code uses these bits
WAYS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
Action = Callable[[], object]
Key = int | str  # a key that is fixed, or a verb that the player may bind, such as "loop.drink"


class Line(NamedTuple):
    text: str
    colour: str = INK


class Tip(NamedTuple):
    title: str
    lines: list[Line]
    left_of: float | None = None  # an edge that it stays beyond, to leave a column readable
    stands_on: FRect | None = None  # in place of its control
    column: FRect | None = None  # that it is wrapped to fit, and by default stands in


class Control(msgspec.Struct):
    name: str
    box: FRect
    click: Action | None = None  # pressed and released in place, or its key struck
    keys: tuple[Key, ...] = ()
    refusal: str | None = None  # why it is disabled
    tip: Callable[[], Tip | None] | None = None
    right_click: Action | None = None
    press: Action | None = None
    drag: Action | None = None  # the mouse has moved since it was pressed here
    drag_end: Action | None = None  # after any `drop` of a drag that began here
    drop: Action | None = None  # a drag that began elsewhere has ended here
    right_drag: Action | None = None  # the mouse has moved since a `right_click` here
    scroll: Callable[[float], object] | None = None  # in notches of the wheel, upward
    stops: Callable[[], Iterable[FRect]] | None = None  # where the focus may rest, if not on all
    is_playfield: bool = False  # on it, the mouse's buttons are the verbs that they are bound to
    nudge: Callable[[tuple[int, int]], bool] | None = None  # uses up an arrow while it has focus


class TextInput(Protocol):
    """Whatever is being typed into. It hears each key first."""

    @property
    def name(self) -> str | None: ...

    @property
    def box(self) -> FRect: ...

    def write(self, text: str) -> None: ...

    def compose(self, text: str, start: int, length: int) -> None:
        """Show what an input method has so far, which is not yet part of the text."""

    def press_key(self, key: int) -> bool:
        """Returns whether the key is used up."""

    def finish(self) -> None: ...


class Controls:
    def __init__(self, refuse: Callable[[str], None]) -> None:
        self.mouse: Point = (-1.0, -1.0)
        self.hovered: str | None = None
        self.sought: str | None = None  # what the mouse last moved over, not what came under it
        self.pressed: str | None = None
        self.right_pressed: str | None = None
        self.text_input: TextInput | None = None
        self.key_capture: Callable[[int], None] | None = None  # takes every key, for rebinding
        self.is_dragging = False
        self._refuse = refuse
        self._pressed_at: Point = self.mouse
        self._sought_at: Point = self.mouse
        self._drawn: dict[str, Control] = {}

    @property
    def is_held(self) -> bool:
        """Whether either button is down on a control."""
        return bool(self.pressed or self.right_pressed)

    @property
    def is_exclusive(self) -> bool:
        """Whether one thing takes all the keys."""
        return bool(self.text_input or self.key_capture)

    def clear(self) -> None:
        """Forget all controls: a new frame begins, or a window covers them."""
        self._drawn, self.text_input, self.key_capture = {}, None, None

    def add(self, control: Control) -> bool:
        """Declare a control above the earlier ones. Returns whether the mouse is on it."""
        self._drawn[control.name] = control
        return control.name == self.hovered

    def add_all(self, controls: Mapping[str, Control]) -> None:
        self._drawn.update(controls)

    def declared_by(self, draw: Callable[[], None]) -> dict[str, Control]:
        """Call `draw`, and return the controls that it adds, by name."""
        earlier = len(self._drawn)
        draw()
        return dict(islice(self._drawn.items(), earlier, None))

    def lift(self, control: Control) -> None:
        """Put a control that is already declared above all the others."""
        self._drawn[control.name] = self._drawn.pop(control.name)

    def pass_over(self, name: str) -> None:
        """Keep the focus off a control that has a key of its own, or would only be in the way."""
        if control := self.find(name):
            control.stops = list

    def shortcut(self, name: str, action: Action, *keys: Key) -> None:
        self.add(Control(name, FRect(), action, keys))

    def find(self, name: str | None) -> Control | None:
        return self._drawn.get(name or "")

    def names(self) -> list[str]:
        return list(self._drawn)

    def boxes(self, tallest: float) -> list[FRect]:
        return [c.box for c in self._drawn.values() if 0 < c.box.h <= tallest]

    def wanting(self, key: Key | None) -> Control | None:
        return next((c for c in reversed(self._drawn.values()) if key in c.keys), None)

    def at(self, point: Point) -> Control | None:
        return next((c for c in reversed(self._drawn.values()) if c.box.collidepoint(point)), None)

    def under_mouse(self) -> Control | None:
        found = self.at(self.mouse)
        self.hovered = found.name if found else None
        return found

    def move_mouse(self, to: Point) -> None:
        self.mouse, was_over = to, self.hovered
        self.under_mouse()
        if self.hovered != was_over or math.dist(to, self._sought_at) >= JITTER:
            self.sought, self._sought_at = self.hovered, to
        if held := self.find(self.pressed):
            self.is_dragging |= pygame.Vector2(to).distance_to(self._pressed_at) > DRAG_DISTANCE
            _call(held.drag)
        if held := self.find(self.right_pressed):
            _call(held.right_drag)

    def turn_wheel(self, notches: float, *, is_anywhere: bool = False) -> None:
        """Scroll the list under the mouse, or else, if `is_anywhere`, the topmost."""
        above_first = reversed(self._drawn.values())
        for control in sorted(above_first, key=lambda c: not c.box.collidepoint(self.mouse)):
            if control.scroll and (is_anywhere or control.box.collidepoint(self.mouse)):
                control.scroll(notches)
                return

    def press_mouse(self, button: int) -> None:
        control = self.under_mouse()
        if self.text_input and self.text_input.name != self.hovered:
            self.text_input.finish()
        if control and button == pygame.BUTTON_RIGHT:
            self.right_pressed = control.name
            _call(control.right_click)
        elif control and button == pygame.BUTTON_LEFT:
            self.pressed, self._pressed_at, self.is_dragging = control.name, self.mouse, False
            _call(control.press)

    def release_mouse(self, button: int) -> None:
        if button != pygame.BUTTON_LEFT:
            self.right_pressed = None
            return
        held, control, was_dragging = self.find(self.pressed), self.under_mouse(), self.is_dragging
        self.pressed, self.is_dragging = None, False
        if held and held is control:
            self._click(held)
        elif held and was_dragging and held.drag_end:
            _call(control.drop if control else None)
            held.drag_end()

    def let_go(self) -> None:
        """Forget the buttons that are down, with no click."""
        self.pressed, self.right_pressed, self.is_dragging = None, None, False

    def press_key(self, *meanings: Key | None) -> bool:
        """Take one key for the first of its meanings that a control wants, if any is."""
        if control := next(filter(None, map(self.wanting, meanings)), None):
            self._click(control)
        return control is not None

    def _click(self, control: Control) -> None:
        if control.refusal:
            self._refuse(control.refusal)
        else:
            _call(control.click)


def _call(action: Action | None) -> None:
    if action:
        action()
