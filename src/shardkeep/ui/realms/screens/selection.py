"""What a panel's card is about: the thing last clicked, or the one that the focus is on."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Ui

T = TypeVar("T", bound=Hashable)


class Selection(Generic[T]):
    def __init__(self, ui: Ui, at: T) -> None:
        self._ui, self.at = ui, at
        self._things: dict[str, T] = {}  # by the name of its control
        self._focused: str | None = None
        self._shown: T | None = None  # the selection as the focus last knew it
        ui.focus.turn_on()  # so that the very first arrow moves; the mouse turns it off again

    def begin(self) -> None:
        """Start a frame, in which every thing is declared anew."""
        name = self._ui.focus.at.name if self._ui.focus.at else None
        if name != self._focused and name in self._things:
            self.at = self._shown = self._things[name]
        self._focused, self._things = name, {}

    def add(self, thing: T, control: Control) -> bool:
        """Declare it, and return whether the mouse is on it.

        The focus selects by arriving, which leaves Enter and its fellows to the card's buttons.
        """
        focus = self._ui.focus
        self._things[control.name], control.stops = thing, lambda: [control.box]
        if focus.at or (focus.is_on and self._shown is None):
            control.click = control.right_click = control.tip = None
        return self._ui.controls.add(control)

    def select(self, thing: T) -> None:
        if thing != self.at:
            self.at = thing
            self._ui.speaker.play("click")

    def finish(self, canvas: Canvas) -> None:
        """Bring the focus to a selection that has jumped, and outline one that it is not on.

        It stays on a tab that has just been pressed, or a second press might buy or sell.
        """
        focus = self._ui.focus
        name = next((name for name, thing in self._things.items() if thing == self.at), None)
        is_on_a_button = self._focused not in self._things and self._ui.controls.find(self._focused)
        has_jumped = self._shown is None or (self.at != self._shown and not is_on_a_button)
        if name and focus.is_on and has_jumped:
            focus.move_to(name)
            self._focused = name
        elif (control := self._ui.controls.find(name)) and not focus.is_at(control.name):
            canvas.box(chrome.outline, control.box.inflate(4, 4), palette.WHITE, 0, 3)
        self._shown = self.at if focus.is_on else None
