"""Stands between the game and the disk, to see each step of a write and to make it fail."""

import errno
import io
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

KINDS = {"profile": "profile", "settings": "settings", ".replay": "replay", ".tag": "replay"}
FAULTS = ("full disk", "read-only folder", "short write")


class Step(NamedTuple):
    file: str  # its kind
    action: str


class ShortWrite(Exception):
    """The system takes only part of the data, and reports no error."""


Around = Callable[[Step], AbstractContextManager[object]]


@contextmanager
def watched_disk(around: Around) -> Iterator[None]:
    """Each call that changes the disk runs inside `around`, on whichever thread makes it."""
    last: list[Path] = [Path()]

    def step(path: Any, action: str) -> AbstractContextManager[object]:
        last[0] = Path(path)
        kinds = (kind for mark, kind in KINDS.items() if mark in Path(path).name)
        return around(Step(next(kinds, "save" if Path(path).suffix else "folder"), action))

    class File(io.FileIO):
        def write(self, data: Any) -> int:
            with step(self.name, "write"):
                half = super().write(data[: len(data) // 2])
            try:
                with step(self.name, "finish writing"):
                    return half + super().write(data[half:])
            except ShortWrite:
                return half

    def open_path(path: Path, mode: str = "r", *rest: Any, real: Any = Path.open, **options: Any):
        with nullcontext() if "r" in mode else step(path, "open"):
            return (
                File(path, mode[0]) if mode in ("wb", "ab") else real(path, mode, *rest, **options)
            )

    def watch(name: str, describe: Callable[..., tuple[Any, str] | None]) -> Any:
        real = getattr(os, name)

        def call(*arguments: Any, **options: Any) -> Any:
            described = describe(*arguments)
            with step(*described) if described else nullcontext():
                return real(*arguments, **options)

        return patch.object(os, name, call)

    with ExitStack() as patches:
        for each in (
            patch.object(Path, "open", open_path),
            watch("open", lambda path, flags, *_: (path, "lock") if flags & os.O_RDWR else None),
            watch("mkdir", lambda path, *_: None if Path(path).is_dir() else (path, "make")),
            watch("fsync", lambda _: (last[0], "sync")),
            watch("replace", lambda _, to: (to, f"rename to {Path(to).suffix}")),
        ):
            patches.enter_context(each)
        yield


@contextmanager
def failing_disk(fault: str, first: int = 0, is_lasting: bool = True) -> Iterator[list[Step]]:
    """Fail from the step with that number on, or at it alone. Yields the steps as tried."""
    steps: list[Step] = []

    def around(step: Step) -> AbstractContextManager[object]:
        steps.append(step)
        if len(steps) - 1 == first or (is_lasting and len(steps) > first):
            if fault != "short write":
                code = errno.ENOSPC if fault == "full disk" else errno.EROFS
                raise OSError(code, os.strerror(code))
            if step.action == "finish writing":
                raise ShortWrite
        return nullcontext()

    with watched_disk(around):
        yield steps
