"""The plain display: it prints lines and reads lines, for screen readers and pipes."""

import io
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import reduce
from queue import Empty, Queue
from threading import Thread
from typing import TextIO

from shardkeep.terminal.displays.display import Display, Leaving, money_in_words, showable
from shardkeep.terminal.displays.page import ANY_KEY, Page
from shardkeep.text import in_context, one_of, tr
from shardkeep.text.punctuation import COMMA, SEMICOLON, joined, labelled, with_stop

LineReader = Callable[[float], str | None]  # waits at most this many seconds for a line

LOOK = ("look", "?", "help")
SYNONYMS = {"": "enter", "back": "escape", "yes": "y", "no": "n", "quit": "q"}
INITIALS = {"l": "left", "u": "up", "d": "down", "r": "right"}
KEY_NAMES: dict[str, str] = {
    "escape": "back",
    "enter": in_context("a key or button", "Enter"),
    "space": in_context("a key or button", "Enter"),
    ANY_KEY: in_context("a key or button", "any key"),
}


class StandardInput:
    def __init__(self) -> None:
        self._lines: Queue[bytes | None] = Queue(maxsize=1)
        self._thread = Thread(target=self._listen, name="typist", daemon=True)

    def read(self, seconds: float) -> str | None:
        if self._thread.ident is None:
            self._thread.start()
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        if line is None:
            raise Leaving
        return line.decode("utf-8-sig", errors="replace")

    def _listen(self) -> None:
        # Unbuffered: a thread blocked in `sys.stdin` holds a lock that Python needs to exit.
        if sys.stdin:
            with suppress(OSError), io.FileIO(sys.stdin.fileno(), closefd=False) as lines:
                for line in lines:
                    self._lines.put(line)
        self._lines.put(None)


class Lines(Display):
    is_plain = True

    def __init__(self, output: TextIO, read_line: LineReader) -> None:
        super().__init__()
        self._output, self._read_line = output, read_line
        self._last: Page | None = None
        self._warning: str | None = None

    def show(self, page: Page) -> None:
        """Print the page, or only its changed lines if it was just printed."""
        last, self._last = self._last, page
        if last and (last.title, last.status) == (page.title, page.status):
            self._print(*(line for line in page.words if line not in last.words))
        else:
            self.present(page)
        self._print(_prompt(page))

    def present(self, page: Page) -> None:
        self._print("", with_stop(page.title, page.status), *page.words)

    def linger(self, page: Page, seconds: float) -> str | None:
        """Skip the page, since the log says the same, and read no input."""
        self._keep_up()
        if self._output.isatty():
            time.sleep(seconds)
        return None

    def tell(self, message: str) -> None:
        self._print(*message.splitlines())

    def warn(self, warning: str | None) -> None:
        if warning != self._warning:
            self._warning = warning
            self._print(warning or tr("Saving works again."))

    def spell(self, text: str) -> str:
        return money_in_words(text)

    def _take_key(self, page: Page, seconds: float) -> str | None:
        if (line := self._read_line(seconds)) is None:
            return None
        typed = " ".join(line.casefold().split())
        if key := _key_meant(page, typed):
            return key
        if typed in LOOK:
            self.present(page)
        elif typed:
            self._print(tr("That is not one of the choices. {advice}", advice=_advice(page, typed)))
        self._print(_prompt(page))
        return None

    def _print(self, *lines: str) -> None:
        encoding = self._output.encoding or "utf-8"
        spoken = (joined(COMMA, re.split(" +· +", self.spell(line))) for line in lines)
        spoken = (line.replace(" × ", " x ") for line in spoken)
        try:
            self._output.writelines(f"{showable(line, encoding)}\n" for line in spoken)
            self._output.flush()
        except OSError:  # the terminal has hung up, or the pipe has closed
            raise Leaving from None


def _prompt(page: Page) -> str:
    entries = []
    for key, label in page.legend():
        first, _, last = key.partition("-")
        name = tr(KEY_NAMES.get(key, key))
        if last:
            name = tr("{first} to {last}", first=first, last=last)
        entries.append(name if name == label.casefold() else labelled(name, label))
    return tr("Choose. {choices}.", choices=joined(SEMICOLON, entries))


def _advice(page: Page, typed: str) -> str:
    labels = [label.casefold() for label in page.keys.values()]
    if not (nearest := get_close_matches(typed.split()[0], labels, n=1)):
        return tr("Type look to hear everything again.")
    keys = [key for key, label in page.keys.items() if label.casefold() == nearest[0]]
    choices = reduce(lambda others, last: one_of([others, last]), keys)
    return tr("To {action}, type {keys}.", action=nearest[0], keys=choices)


def _key_meant(page: Page, typed: str) -> str | None:
    """The key that a typed line means: a key, its label, or both, as in "attack 2"."""
    labels = {key: label.casefold() for key, label in page.keys.items()}
    named = [key for key, label in labels.items() if typed in (key, label, f"{label} {key}")]
    if len(named) == 1:
        return named[0]
    return page.offered(SYNONYMS.get(typed) or INITIALS.get(typed, typed))
