"""Reads standard input on a thread, so that the game can autosave while nobody types.

prompt_toolkit is not used: its prompt redraws the line, and plain mode serves screen readers and
pipes, which need plain lines.
"""

import io
import sys
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread

from shardkeep.terminal.displays.display import Leaving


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
