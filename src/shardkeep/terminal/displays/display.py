"""The base of both displays, and stand-ins for the characters that a terminal cannot show.

The game autosaves, and may stop, while a display waits for input.
"""

import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from shardkeep.campaigns.keeper.text.names import COIN, TOKEN
from shardkeep.terminal.displays.page import Page
from shardkeep.text import Plural, tr

POLL_SECONDS = 0.1
CURRENCIES = {
    COIN: Plural("{count} coin", "{count} coins"),
    TOKEN: Plural("{count} token", "{count} tokens"),
}
AMOUNT = re.compile(rf"(\d+(?:[,.\xa0\u202f]\d{{3}})*) ?([{COIN}{TOKEN}])")  # in any language
# Each stand-in is as wide as what it replaces, so a finished layout survives the swap.
STAND_INS = {
    glyph: stand_in
    for glyphs, stand_in in [
        ("█■", "#"), ("━≡", "="), ("─·–—", "-"), ("│", "|"), ("┌┐└┘╭╮╰╯", "+"), ("●◆", "*"),
        ("○◇", "o"), ("←", "<"), ("↑", "^"), ("↓", "v"), ("→", ">"), ("░…", "."), ("×", "x"),
        ("“”„«»", '"'), ("’", "'"), ("\xa0\u202f", " "),
    ]
    for glyph in glyphs
}  # fmt: skip


def can_encode(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def money_in_words(text: str) -> str:
    return AMOUNT.sub(_amount_in_words, text)


def _amount_in_words(amount: re.Match[str]) -> str:
    return tr(CURRENCIES[amount[2]], count=int(re.sub(r"\D", "", amount[1])))


def showable(text: str, encoding: str) -> str:
    """Replace what the terminal cannot show, and control characters, which a mod could abuse."""
    if text.isprintable() and can_encode(text, encoding):
        return text
    return "".join(
        char if char.isprintable() and can_encode(char, encoding) else STAND_INS.get(char, "?")
        for char in text
    )


class Leaving(Exception):
    """The player has quit or input has ended. It is raised while waiting, never in a command."""


class Display(ABC):
    is_plain: bool

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.on_wait: Callable[[float], None] = lambda seconds: None
        self._waited_until = clock()
        self._is_stopping = False

    def stop(self) -> None:
        """Leave at the next wait. A signal handler may call this."""
        self._is_stopping = True

    def ask(self, page: Page) -> str:
        """Show a page until one of its keys is chosen."""
        self.show(page)
        while (key := self.poll(page, POLL_SECONDS)) is None:
            pass
        return key

    def poll(self, page: Page, seconds: float) -> str | None:
        """Wait at most this long for a key of the page on show."""
        self._keep_up()
        return self._take_key(page, seconds)

    def _keep_up(self) -> None:
        if self._is_stopping:
            raise Leaving
        since, self._waited_until = self._waited_until, self.clock()
        self.on_wait(self._waited_until - since)

    @abstractmethod
    def show(self, page: Page) -> None: ...

    @abstractmethod
    def present(self, page: Page) -> None:
        """Let the player read a page that asks nothing."""

    @abstractmethod
    def linger(self, page: Page, seconds: float) -> str | None:
        """Show a page for a while, or until one of its keys is pressed."""

    @abstractmethod
    def tell(self, message: str) -> None:
        """Say something once, such as why a command was refused."""

    @abstractmethod
    def warn(self, warning: str | None) -> None:
        """Say something that holds until it is withdrawn with `None`."""

    @abstractmethod
    def spell(self, text: str) -> str:
        """The text, with its coins and tokens in a form that this display can show."""

    @abstractmethod
    def _take_key(self, page: Page, seconds: float) -> str | None: ...
