"""Hands jobs to the child process, and holds each to a limit of processor time and memory.

A decoder cannot be interrupted, and what a file will cost cannot be told from reading it. The
time is the processor's, so load on the machine never refuses a file.
"""

import atexit
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Event, Lock, Thread
from typing import IO, cast

import msgspec
import psutil

from shardkeep.engine.content.files import LONGEST_QUOTE, MEGABYTE
from shardkeep.text import tr_later
from shardkeep.ui.decoding import FLAG
from shardkeep.ui.decoding.refusal import Refused
from shardkeep.ui.decoding.worker import REPLY

MOST_MEMORY = 400 * MEGABYTE
WATCH_SECONDS = 0.02
TOO_COSTLY = tr_later("it takes too much time or memory")

Job = Callable[[], bytes]  # a `partial` of a function that the child can import


class TooCostly(Refused):
    def __init__(self) -> None:
        super().__init__(TOO_COSTLY)


class Decoder:
    """The process starts with the first job, and again after one that ended it."""

    def __init__(self) -> None:
        self._child: _Child | None = None
        self._lock = Lock()
        atexit.register(self.close)

    def run(self, job: Job, seconds: float) -> tuple[bytes, float]:
        """The job's result and its processor time. Raises `ValueError` with the cause."""
        with self._lock:
            if self._child is None or not self._child.is_alive:
                self.close()
                self._child = _Child()
            try:
                is_done, spent, data = self._child.run(job, seconds)
            except BaseException:
                self.close()
                raise
        if not is_done:
            message, values = msgspec.json.decode(data)  # a library's own words have no values
            if values is None:
                raise ValueError(message[:LONGEST_QUOTE])
            raise Refused(message, **values)
        return data, spent

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.end()


def decoder(purpose: str) -> Decoder:
    """The decoder for a purpose. Each has its own, so that no picture waits for music."""
    return _decoder(purpose, os.getpid())


@cache
def _decoder(purpose: str, owner: int) -> Decoder:
    """One decoder for each purpose and process: a fork must not share its parent's."""
    return Decoder()


class _Child:
    def __init__(self) -> None:
        # Not `multiprocessing`, which runs the caller's script again, and which the daemon
        # processes of a vector environment may not use.
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "shardkeep"]
        paths = os.pathsep.join(filter(None, sys.path))
        self._launched = subprocess.Popen(
            [sys.executable, *module, FLAG],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._jobs = cast("IO[bytes]", self._launched.stdin)
        self._replies = cast("IO[bytes]", self._launched.stdout)
        try:
            self._process = psutil.Process(int(self._reply()[2]))
        except TooCostly:
            raise Refused("the decoder does not start") from None
        self._busy, self._deadline = Event(), 0.0
        Thread(target=self._watch, name="decoder_watch", daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._launched.poll() is None

    def run(self, job: Job, seconds: float) -> tuple[bool, float, bytes]:
        try:
            self._deadline = self._seconds_used() + seconds
            self._busy.set()
            pickle.dump(job, self._jobs)
            self._jobs.flush()
            return self._reply()
        except (OSError, psutil.Error):
            raise TooCostly from None
        finally:
            self._busy.clear()

    def end(self) -> None:
        with suppress(psutil.Error):
            self._process.kill()
        with suppress(OSError), self._launched:  # closes the pipes, and waits
            pass
        self._busy.set()  # the watch finds the process gone

    def _reply(self) -> tuple[bool, float, bytes]:
        """A process that ends without one was killed, or ran out of memory or of stack."""
        if len(head := self._replies.read(REPLY.size)) == REPLY.size:
            is_done, seconds, length = REPLY.unpack(head)
            if len(data := self._replies.read(length)) == length:
                return is_done, seconds, data
        raise TooCostly

    def _seconds_used(self) -> float:
        times = self._process.cpu_times()
        return float(times.user + times.system)

    def _watch(self) -> None:
        with suppress(psutil.Error):
            while self._busy.wait():
                time.sleep(WATCH_SECONDS)
                is_late = self._seconds_used() > self._deadline
                is_large = self._process.memory_info().rss > MOST_MEMORY
                if self._busy.is_set() and (is_late or is_large):
                    self._process.kill()
