"""Writes that survive a crash or a full disk."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from shardkeep.engine.errors import BadFile


class WriteFailed(BadFile):
    """The disk refused. What was stored before is still there."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report any refusal by the disk as `WriteFailed`."""
    try:
        yield
    except OSError as error:
        raise WriteFailed(path, f"cannot be written ({error.strerror or error})") from None


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}.{suffix}")


def write_safely(path: Path, data: bytes, *, keep_backup: bool = True) -> None:
    """Replace a file so that, whenever the process dies, it or its backup is whole."""
    temporary = beside(path, "tmp")
    with writing(path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with temporary.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if temporary.stat().st_size != len(data):
                raise OSError("only part of it reached the disk")
            if keep_backup and path.exists():
                path.replace(beside(path, "bak"))
            temporary.replace(path)
        finally:
            with suppress(OSError):
                temporary.unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """Make a rename durable. Windows and some file systems cannot, and do not need it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way. It is never deleted."""
    names = (beside(path, f"damaged-{number}") for number in count(1))
    with writing(path):
        return path.replace(next(name for name in names if not name.exists()))
