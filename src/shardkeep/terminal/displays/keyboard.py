"""Single key presses, on Windows and on POSIX systems, by the names that pages use.

prompt_toolkit is not used: its raw mode turns off the Ctrl-C signal, and it waits for keys through
asyncio, so the timed wait on each system would still be written here.
"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from shardkeep.terminal.displays.display import Leaving

Keyboard = Callable[[float], str | None]  # waits at most this many seconds for a key

GOODBYES = ("\x03", "\x04")  # Ctrl-C and Ctrl-D
CHARACTERS = {
    " ": "space", "\r": "enter", "\n": "enter", "\x1b": "escape", "\x7f": "backspace",
    "\x08": "backspace",
}  # fmt: skip
ESCAPES = {"A": "up", "B": "down", "C": "right", "D": "left", "5~": "page_up", "6~": "page_down"}
VIRTUAL_KEYS = {38: "up", 40: "down", 39: "right", 37: "left", 33: "page_up", 34: "page_down"}
# The Linux console sends F1 as ESC [ [ A.
PRESS = re.compile(r"\x1b(?:\[\[.|\[[0-?]*[ -/]*[@-~]|O.|[^\x1b])?|.", re.DOTALL)
UNFINISHED = re.compile(r"\x1b(?:\[[0-?]*|O)?\Z")
ESCAPE_SECONDS = 0.05  # the rest of a sequence comes sooner than this after its ESC
WINDOWS_POLL_SECONDS = 0.005


def name_of(press: str) -> str:
    if press in GOODBYES:
        raise Leaving
    return CHARACTERS.get(press, press.lower()) if len(press) == 1 else ESCAPES.get(press[2:], "")


def name_of_windows_key(virtual_key: int, character: str) -> str | None:
    """None for a key such as Shift. A letter that is not Latin goes by its key's Latin one."""
    if character == "\0":
        return VIRTUAL_KEYS.get(virtual_key)
    is_letter_key = ord("A") <= virtual_key <= ord("Z")
    return name_of(chr(virtual_key) if is_letter_key and not character.isascii() else character)


if sys.platform == "win32":
    import ctypes
    import msvcrt
    import struct
    import time

    ESCAPE_SEQUENCES = 0x4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING
    KEY_EVENT = 1
    # An INPUT_RECORD: its kind, whether the key is down, its virtual key and its character.
    RECORD = struct.Struct("<H2xi2xH2xH4x")

    @contextmanager
    def keyboard() -> Iterator[Keyboard]:
        """Read keys, and turn on escape sequences, which the classic console starts without."""
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        output = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        kernel.GetConsoleMode(output, ctypes.byref(mode))
        kernel.SetConsoleMode(output, mode.value | ESCAPE_SEQUENCES)
        try:
            yield _read
        finally:
            kernel.SetConsoleMode(output, mode.value)

    def _read(seconds: float) -> str | None:
        """Read a key from the console's records, since `msvcrt` takes an à for an arrow."""
        kernel, deadline = ctypes.windll.kernel32, time.monotonic() + seconds
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        record, count = ctypes.create_string_buffer(RECORD.size), ctypes.c_ulong()
        while kernel.GetNumberOfConsoleInputEvents(console, ctypes.byref(count)):
            if count.value:
                kernel.ReadConsoleInputW(console, record, 1, ctypes.byref(count))
                kind, is_down, virtual_key, character = RECORD.unpack(record.raw)
                if kind == KEY_EVENT and is_down:
                    if (name := name_of_windows_key(virtual_key, chr(character))) is not None:
                        return name
            elif time.monotonic() >= deadline:
                return None
            else:
                time.sleep(WINDOWS_POLL_SECONDS)
        raise Leaving  # the console has gone

else:
    import os
    import select
    import termios

    @contextmanager
    def keyboard() -> Iterator[Keyboard]:
        terminal = sys.stdin.fileno()
        before = termios.tcgetattr(terminal)
        inputs, outputs, controls, local, *speeds, specials = termios.tcgetattr(terminal)
        specials[termios.VMIN], specials[termios.VTIME] = 1, 0
        # Ctrl-Z would hand the shell this screen, and Ctrl-S would freeze the autosave.
        specials[termios.VSUSP] = os.fpathconf(terminal, "PC_VDISABLE")
        inputs &= ~termios.IXON
        local &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        during = [inputs, outputs, controls, local, *speeds, specials]
        termios.tcsetattr(terminal, termios.TCSANOW, during)
        try:
            yield _Presses(terminal).read
        finally:
            with suppress(termios.error):  # a terminal that has hung up has nothing to restore
                termios.tcsetattr(terminal, termios.TCSAFLUSH, before)

    class _Presses:
        def __init__(self, terminal: int) -> None:
            self._terminal = terminal
            self._pending = ""

        def read(self, seconds: float) -> str | None:
            if not self._pending:
                self._receive(seconds)
            if UNFINISHED.match(self._pending):
                self._receive(ESCAPE_SECONDS)
            if not (press := PRESS.match(self._pending)):
                return None
            self._pending = self._pending[press.end() :]
            return name_of(press[0])

        def _receive(self, seconds: float) -> None:
            if select.select([self._terminal], [], [], seconds)[0]:
                data = b""
                with suppress(OSError):
                    data = os.read(self._terminal, 1024)
                if not data:
                    raise Leaving
                self._pending += data.decode(errors="replace")
