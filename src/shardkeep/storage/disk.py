"""Writes that survive a crash or a full disk, and renames that destroy nothing."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from shardkeep.engine.errors import BadFile, system_reason
from shardkeep.text import tr

RETRY_PAUSES = (0.01, 0.03, 0.06, 0.1, 0.3, 0.5)  # seconds before each further try at a rename

# The names under which `set_aside` keeps a file.
DAMAGED = "{name}.damaged-{number}"
EARLIER = "{stem}.earlier-{number}{suffix}"
HIDDEN = ".{name}.old-{number}"
NUMBERED = "{name}-{number}"


class WriteFailed(BadFile):
    """The disk refused. What was stored before is still there."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report any refusal by the disk as `WriteFailed`."""
    try:
        yield
    except OSError as error:
        raise WriteFailed(
            path, tr("cannot be written ({reason})", reason=system_reason(error))
        ) from None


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
                _sync(file.fileno())
            if temporary.stat().st_size != len(data):
                raise OSError(tr("only part of it reached the disk"))
            if keep_backup and path.exists():
                rename(path, beside(path, "bak"))
            rename(temporary, path)
        finally:
            with suppress(OSError):
                temporary.unlink(missing_ok=True)
    _sync_folder(path.parent)


def create(path: Path, data: bytes) -> None:
    """Write a new file, whole or not at all. It is an error if the name is taken."""
    with writing(path):
        file = path.open("xb")
        try:
            with file:
                file.write(data)
        except BaseException:  # Ctrl-C too
            path.unlink()
            raise


def rename(path: Path, target: Path) -> None:
    """Replaces `target`. A refusal is retried, as a virus scanner may hold a file for a moment."""
    for pause in RETRY_PAUSES:
        try:
            path.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    path.replace(target)


def set_aside(path: Path, pattern: str) -> Path:
    """Rename a file or folder, with the first number that gives a free name, and return that."""
    parts = {"name": path.name, "stem": path.stem, "suffix": path.suffix}
    names = (path.with_name(pattern.format(number=number, **parts)) for number in count(1))
    spare = next(name for name in names if not os.path.lexists(name))
    with writing(path):
        rename(path, spare)
    return spare


def set_aside_if_present(path: Path, pattern: str) -> Path | None:
    """Set aside whatever has this name, if anything has."""
    return set_aside(path, pattern) if os.path.lexists(path) else None


def _sync(descriptor: int) -> None:
    """Flush a file to the disk. On macOS, `fsync` alone leaves data in the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # network drives offer only `fsync`
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make a rename durable. Windows and some file systems cannot, and do not need it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
