"""Keeps the presses that hurry a battle along from choosing anything on the screen after it."""

import math

from shardkeep.text import tr, tr_later
from shardkeep.ui.toolkit.screen import Ui

SHORTEST, SLOWEST_BEAT = 0.5, 1.5  # seconds; presses further apart than a beat are not tapping
BEATS = 1.6  # a pause of this many beats ends the tapping
PATIENCE = 3  # presses ignored before the player is told why
ADVICE = tr_later("Stop pressing for a moment, then choose.")


class InputGuard:
    """After `wait`, it ignores presses until the tapping pauses or the pointer moves elsewhere."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._pressed_at, self._beat, self._due = -math.inf, 0.0, -math.inf
        self._ignored = 0
        self._advice: object = None  # the toast that it has put up
        self._pointed_at: set[str | None] = set()

    @property
    def is_open(self) -> bool:
        return self._ui.time >= self._due

    def wait(self) -> None:
        self._due = max(self._ui.time + SHORTEST, self._pressed_at + self._beat * BEATS)
        self._ignored, self._pointed_at = 0, set()

    def follow_focus(self) -> None:
        """Note that the screen, and not the player, is about to move the pointer."""
        self._pointed_at.clear()

    def update(self) -> None:
        """Call it only once the screen that waits has been drawn."""
        ui = self._ui
        self._pointed_at.add(ui.controls.hovered)
        if len(self._pointed_at) > 1:
            self._due = -math.inf
        if self.is_open and ui.toast is self._advice:
            ui.toast = None

    def press(self) -> bool:
        """Notes a press, and returns whether it counts."""
        now = self._ui.time
        gap, self._pressed_at = now - self._pressed_at, now
        self._beat = gap if gap <= SLOWEST_BEAT else 0
        if self.is_open:
            return True
        self._due = now + max(SHORTEST, self._beat * BEATS)
        self._ignored += 1
        if self._ignored >= PATIENCE:
            self._ui.say(tr(ADVICE))
            self._advice = self._ui.toast
        return False
