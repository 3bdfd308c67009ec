"""The order in which saves and finished replays were written, kept apart from the clock."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from shardkeep.engine.content.files import visible_files
from shardkeep.storage.disk import beside, write_safely
from shardkeep.storage.folders import data_folder
from shardkeep.storage.locks import Lock

PATTERNS = ("saves/*/*.json", "replays/*.replay")
LOCK_WAIT_SECONDS = 1


def note_newest(path: Path) -> None:
    """Put a file that has just been written after all others."""
    if _read()[-1:] == [_name(path)]:
        return
    with Lock(_order_file(), LOCK_WAIT_SECONDS):
        files = {file for pattern in PATTERNS for file in visible_files(data_folder(), pattern)}
        listed = (data_folder() / name for name in _read())
        unplugged = (file for file in listed if not file.parent.is_dir())
        others = sorted({*files, *unplugged} - {path}, key=recency())
        names = [_name(file) for file in (*others, path)]
        write_safely(_order_file(), msgspec.json.encode(names), keep_backup=False)


def recency() -> Callable[[Path], tuple[int, float]]:
    """A sort key, oldest first. Files that are not listed yet come last, by their dates."""
    places = {name: place for place, name in enumerate(_read())}

    def key(path: Path) -> tuple[int, float]:
        place = places.get(_name(path))
        return (len(places), modified(path)) if place is None else (place, 0.0)

    return key


def modified(path: Path) -> float:
    """The date of a file, or of its backup if only that is left."""
    for copy in (path, beside(path, "bak")):
        with suppress(OSError):
            return copy.stat().st_mtime
    return 0.0


def _order_file() -> Path:
    return data_folder() / "order.json"


def _read() -> list[str]:
    """The stored order. Empty if the file is missing or damaged: the next write renews it."""
    try:
        return msgspec.json.decode(_order_file().read_bytes(), type=list[str])
    except (OSError, msgspec.DecodeError, UnicodeError):
        return []


def _name(path: Path) -> str:
    name = path.relative_to(data_folder()) if path.is_relative_to(data_folder()) else path
    return name.as_posix().encode(errors="replace").decode()
