"""The full-screen display: colour, single keys, and scrolling for whatever does not fit."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rich.console import Console
from rich.control import Control
from rich.segment import Segment, Segments
from rich.text import Text

from shardkeep.campaigns.keeper.text.names import COIN, TOKEN
from shardkeep.terminal.displays.display import (
    POLL_SECONDS,
    Display,
    Leaving,
    can_encode,
    money_in_words,
    showable,
)
from shardkeep.terminal.displays.keyboard import Keyboard, keyboard
from shardkeep.terminal.displays.page import Frame, Page, Row, lay_out


class Screen(Display):
    is_plain = False

    def __init__(
        self, console: Console, keys: Keyboard, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(clock)
        self._console, self._keys = console, keys
        self._size = console.size
        self._frame = Frame([], 0, 0)
        self._title = ""
        self._messages: list[str] = []
        self._warning: str | None = None
        self._is_stale = False

    def show(self, page: Page) -> None:
        is_new, self._title = page.title != self._title, page.title
        first_scroll = sys.maxsize if page.opens_at_end else 0
        self._draw(page, first_scroll if is_new else self._frame.scroll)

    def present(self, page: Page) -> None:
        self.ask(page)

    def linger(self, page: Page, seconds: float) -> str | None:
        self.show(page)
        self._messages.clear()
        deadline = self.clock() + seconds
        while (left := deadline - self.clock()) > 0:
            if key := self.poll(page, min(left, POLL_SECONDS)):
                return key
        return None

    def tell(self, message: str) -> None:
        self._messages.append(self.spell(message))

    def warn(self, warning: str | None) -> None:
        self._is_stale |= warning != self._warning
        self._warning = warning

    def spell(self, text: str) -> str:
        return text if can_encode(COIN + TOKEN, self._console.encoding) else money_in_words(text)

    def _take_key(self, page: Page, seconds: float) -> str | None:
        if self._is_stale or self._console.size != self._size:
            self.show(page)
        if not (pressed := self._keys(seconds)):
            return None
        if key := page.offered(pressed):
            self._messages.clear()
            return key
        room = self._frame.room
        if step := {"up": -1, "down": 1, "page_up": -room, "page_down": room}.get(pressed):
            self._draw(page, self._frame.scroll + step)
        return None

    def _draw(self, page: Page, scroll: int) -> None:
        """Draw a page. Only the rows that changed are sent, so nothing flickers."""
        console, size = self._console, self._console.size
        messages = [Text(message, "bold yellow") for message in self._messages]
        messages += [Text(self._warning, "bold red")] if self._warning else []
        before = self._frame.rows if size == self._size else []
        self._frame = lay_out(console, page, messages, scroll)
        self._size, self._is_stale = size, False
        try:
            with console:
                for number, row in enumerate(self._frame.rows):
                    if before[number : number + 1] != [row]:
                        self._send(number, row)
        except OSError:  # the terminal has hung up
            raise Leaving from None

    def _send(self, number: int, row: Row) -> None:
        console = self._console
        segments = [Segment(showable(text, console.encoding), style) for text, style, _ in row]
        console.control(Control.move_to(0, number))
        console.print(Segments(segments), end="", crop=False)


def new_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


@contextmanager
def full_screen() -> Iterator[Screen]:
    """Take the terminal over, and give it back as it was."""
    with keyboard() as keys:
        console = new_console()
        console.set_alt_screen(True)
        console.show_cursor(False)
        try:
            yield Screen(console, keys)
        finally:
            with suppress(OSError):
                console.show_cursor(True)
                console.set_alt_screen(False)
