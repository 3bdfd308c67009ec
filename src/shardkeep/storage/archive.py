"""Where replays are kept: beside their saves while the runs go on, and then within a budget."""

from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from zlib import crc32

from shardkeep.engine.files import MEGABYTE
from shardkeep.storage.folders import data_folder, visible_files

SUFFIX = ".replay"
PART_LIMIT = 25 * MEGABYTE  # a longer recording goes on in a new file
BUDGET = 200 * MEGABYTE  # for finished ones


def replay_of(save: Path) -> Path:
    """The save's lock covers it."""
    return save.with_suffix(SUFFIX)


def archive_folder() -> Path:
    return data_folder() / "replays"


def append(replay: Path, data: bytes) -> None:
    """All of it, or else none of it and an `OSError`."""
    with replay.open("ab", buffering=0) as file:
        whole = file.tell()
        try:
            if file.write(data) != len(data):
                raise OSError("only part of it reached the disk")
        except OSError:
            file.truncate(whole)
            raise


def is_full(replay: Path) -> bool:
    return _size(replay) >= PART_LIMIT


def put_away(replay: Path) -> None:
    """Move a finished replay, if there is one, to the archive, and drop the oldest to make room."""
    with suppress(OSError):
        if not replay.is_file():
            return
        stem = f"{datetime.now():%Y-%m-%d-%H%M}-{replay.stem.rpartition('-')[0]}"
        names = (archive_folder() / _signed(f"{stem}-{number}") for number in count(1))
        archive_folder().mkdir(parents=True, exist_ok=True)
        replay.replace(next(name for name in names if not name.exists()))
        kept = 0
        for file in _newest_first(visible_files(archive_folder(), f"*{SUFFIX}")):
            if file.name == _signed(file.stem.rpartition("-")[0]):
                if (kept := kept + _size(file)) > BUDGET:
                    file.unlink()


def _signed(stem: str) -> str:
    """With a code that any change of the name breaks, which marks a file as one to keep."""
    return f"{stem}-{crc32(stem.encode(errors='replace')) & 0xFFFF:04x}{SUFFIX}"


def list_replays() -> list[Path]:
    """Those of runs under way too. Most recent first."""
    under_way = visible_files(data_folder() / "saves", f"*/*{SUFFIX}")
    return _newest_first(under_way + visible_files(archive_folder(), f"*{SUFFIX}"))


def modified(file: Path) -> float:
    with suppress(OSError):
        return file.stat().st_mtime
    return 0.0


def _newest_first(files: list[Path]) -> list[Path]:
    return sorted(files, key=modified, reverse=True)


def _size(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_size
    return 0
