"""The `Host` of a playing screen decides what pausing, leaving and the game's end do."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from shardkeep.playthrough.session import Session
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.play.context import PlayContext
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.screen import Ui


class Host:
    """The base host, which does nothing: all that a still picture needs."""

    takes_keys = False  # it has its own use for the campaign's keys, and sets the pace

    def __init__(self, ui: Ui, session: Session) -> None:
        self.ui, self.session = ui, session

    @property
    def speed(self) -> float:
        """Seconds of play for each second that the screen is given."""
        return self.ui.settings.game_speed / 100

    def pass_time(self, seconds: float) -> None:
        """Real time, which passes under menus too."""

    def open_menu(self, topics: Sequence[Topic]) -> None:
        """The player asks for a pause. `topics` are the screen's page of help."""

    def leave(self) -> None:
        """The player asks to stop playing."""

    def show_ending(self, context: PlayContext[Any]) -> bool:
        """Called in each frame once the game's last blow has been seen.

        Returns whether it has just covered the screen.
        """
        return False

    def draw_status(self, canvas: Canvas, corner: Point) -> None:
        """Draw in the corner that the screen leaves free."""

    def unsaved(self) -> str | None:
        """Store whatever would be lost by closing, and return why that failed, if it did."""
        return None

    def closed(self) -> None:
        """The screen has gone."""


def draw_badge(
    canvas: Canvas, corner: Point, icon: str, text: str, colour: str = palette.TRIM
) -> FRect:
    """A host's status, in a word or two."""
    box = FRect(corner, (196, 46))
    canvas.box(chrome.panel, box, colour, False)
    canvas.sprite(icon, (box.left + 28, box.centery - 2), 30)
    canvas.heading(
        text, (box.left + 48, box.centery - 2), 20, palette.CREAM, "midleft", fit=box.w - 60
    )
    return box
