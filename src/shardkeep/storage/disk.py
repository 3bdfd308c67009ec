"""Writes that survive a crash, a full disk or a damaged file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from shardkeep.engine.envelope import STORED_FILE_LIMIT, Format
from shardkeep.engine.errors import BadFile, NewerFile
from shardkeep.engine.files import read_bytes

T = TypeVar("T")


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


class Found(NamedTuple, Generic[T]):
    body: T | None  # from the file, or else from its backup
    damage: list[BadFile]  # what was wrong with the copies that were passed over


def read_stored(path: Path, file_format: Format[T]) -> Found[T]:
    """Read the newest whole copy of a file, changing nothing.

    A file that cannot be read at all, or is from a newer release, is not damaged: that raises.
    """
    damage: list[BadFile] = []
    for copy in (path, beside(path, "bak")):
        if os.path.lexists(copy):
            data = read_bytes(copy, STORED_FILE_LIMIT)
            try:
                return Found(file_format.unseal(data, str(copy)), damage)
            except NewerFile:
                raise
            except BadFile as fault:
                damage.append(fault)
    return Found(None, damage)


def clear_damage(found: Found[T]) -> list[str]:
    """Set the damaged copies aside, and say what was done. Hold the file's lock."""
    notes = [
        f"{fault}. It is kept as {set_aside(Path(fault.source)).name}." for fault in found.damage
    ]
    if notes and found.body is not None:
        notes.append("Its backup, from a moment earlier, was loaded instead.")
    return notes
