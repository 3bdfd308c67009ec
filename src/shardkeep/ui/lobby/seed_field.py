"""Where the player may type the seed of a new game."""

from pygame import FRect

from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.fields import Field, Fields
from shardkeep.ui.toolkit.keypad import NUMBERS
from shardkeep.ui.toolkit.screen import Ui

DIGITS = 20
ABOUT = "The same seed gives the same game."


class SeedField:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._fields, self._text = ui, Fields(ui), ""

    @property
    def refusal(self) -> str | None:
        """Why no game can start from what is typed."""
        if self._text.strip() and self.seed is None:
            return f"A seed is a whole number, 0 or more, not “{self._text}”."
        return None

    @property
    def seed(self) -> int | None:
        text = self._text.strip()
        return int(text) if text.isdecimal() else None

    def draw(self, row: FRect, *, has_tip: bool = True) -> None:
        left = self._ui.canvas.heading("Seed", row.midleft, 18, anchor="midleft").right + 8
        box = FRect(left, row.top, row.right - left, row.h)
        tip = widgets.plain_tip("", ABOUT, "Leave it empty for a random one.") if has_tip else None
        self._fields.draw(
            Field("seed", box, self._text, self._commit, DIGITS, "Random", tip, NUMBERS)
        )

    def _commit(self, text: str) -> None:
        self._text = text
        if self.refusal:
            self._ui.refuse(self.refusal)
