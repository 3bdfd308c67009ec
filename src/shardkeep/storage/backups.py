"""Writes a save or the profile with a backup, and reads the backup if the file is damaged."""

import os
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from shardkeep.engine.content.files import MEGABYTE, unreadable
from shardkeep.engine.errors import BadFile, NewerFile
from shardkeep.engine.formats.envelope import STORED_FILE_LIMIT, Format
from shardkeep.storage.disk import (
    DAMAGED,
    NUMBERED,
    WriteFailed,
    beside,
    rename,
    set_aside,
    set_aside_if_present,
    write_safely,
    writing,
)
from shardkeep.text import tr

T = TypeVar("T")


class Found(NamedTuple, Generic[T]):
    body: T | None  # from the file, or else from its backup
    damage: list[BadFile]  # what was wrong with the copies that were passed over


def write_stored(path: Path, data: bytes, limit: int = STORED_FILE_LIMIT) -> None:
    """Write a file with its backup, unless it is too large to be read back."""
    if len(data) > limit:
        cause = tr(
            "cannot be written (it would pass the limit of {limit} MB)", limit=limit // MEGABYTE
        )
        raise WriteFailed(path, cause)
    write_safely(path, data)


def is_stored(path: Path) -> bool:
    """Whether the file or its backup exists."""
    return any(map(os.path.lexists, (path, beside(path, "bak"))))


def retire(path: Path) -> None:
    """Rename the newest copy of a file to `.old`. An earlier `.old` gets a number."""
    copies = [copy for copy in (beside(path, "bak"), path) if copy.exists()]
    if copies:
        set_aside_if_present(beside(path, "old"), NUMBERED)
    with writing(path):
        for copy in copies:
            rename(copy, beside(path, "old"))


def read_stored(path: Path, file_format: Format[T]) -> Found[T]:
    """Read the newest whole copy of a file, changing nothing.

    A file that cannot be read at all, or is from a newer release, is not damaged: that raises.
    """
    damage: list[BadFile] = []
    for copy in (path, beside(path, "bak")):
        if (data := read_if_present(copy)) is None:
            continue
        try:
            return Found(file_format.unseal(data, str(copy)), damage)
        except NewerFile:
            raise
        except BadFile as fault:
            damage.append(fault)
    return Found(None, damage)


def read_if_present(path: Path) -> bytes | None:
    """Open without looking first: another copy of the game may rename the file at any moment."""
    try:
        with path.open("rb") as file:
            return file.read(STORED_FILE_LIMIT + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise unreadable(path, error) from None


def keep_damaged(path: Path, fault: BadFile) -> str:
    """Set a damaged file aside, and return the note that tells the player."""
    return tr("{fault}. It is kept as {name}.", fault=fault, name=set_aside(path, DAMAGED).name)


def clear_damage(found: Found[T]) -> list[str]:
    """Set the damaged copies aside, and say what was done. Hold the file's lock."""
    notes = [keep_damaged(Path(fault.source), fault) for fault in found.damage]
    if notes and found.body is not None:
        notes.append(tr("Its backup, from the write before, was loaded instead."))
    return notes
