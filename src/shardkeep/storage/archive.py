"""Where replays are kept: beside their saves while the runs go on, and then within a budget."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from zlib import crc32

from shardkeep.engine.files import MEGABYTE
from shardkeep.storage.folders import data_folder, safe_name, visible_files

SUFFIX = ".replay"
PART_LIMIT = 25 * MEGABYTE  # a longer recording goes on in a new file
BUDGET = 200 * MEGABYTE  # for finished ones
_TAG = re.compile(r"[\w-]+-[0-9a-f]{6}", re.ASCII)  # when the run began, its world, and a lot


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


def tag_of(replay: Path) -> str:
    """What the run's replays are called in the archive, if that has been settled."""
    with suppress(OSError, ValueError), _tag_file(replay).open(encoding="ascii") as file:
        if _TAG.fullmatch(tag := file.read(200)):
            return tag
    return ""


def give_tag(replay: Path) -> str:
    """The run's tag, which is made on first need. It is empty while the disk refuses one."""
    if not tag_of(replay):
        with suppress(OSError):
            _tag_file(replay).write_text(_new_tag(replay), encoding="ascii")
    return tag_of(replay)


def _new_tag(replay: Path) -> str:
    world = safe_name(replay.stem.rpartition("-")[0])
    return f"{datetime.now():%Y-%m-%d-%H%M}-{world}-{os.urandom(3).hex()}"


def _tag_file(replay: Path) -> Path:
    return replay.with_suffix(".tag")


def put_away(replay: Path) -> None:
    """Archive the last of a run's replay, and free its name for the next run."""
    put_part_away(replay)
    with suppress(OSError):
        _tag_file(replay).unlink()


def put_part_away(replay: Path) -> None:
    """Move a replay, if there is one, to the archive, and drop the oldest to make room."""
    with suppress(OSError):
        if not replay.is_file():
            return
        tag = tag_of(replay) or _new_tag(replay)
        number = max(parts_of(tag), default=0) + 1
        archive_folder().mkdir(parents=True, exist_ok=True)
        replay.replace(archive_folder() / _signed(f"{tag}-{number}"))
        kept = 0
        for file in _newest_first(visible_files(archive_folder(), f"*{SUFFIX}")):
            if file.name == _signed(file.stem.rpartition("-")[0]):
                if (kept := kept + _size(file)) > BUDGET:
                    file.unlink()


def parts_of(tag: str) -> dict[int, Path]:
    """What the archive still holds of a run, in order, by each part's number from 1."""
    if not _TAG.fullmatch(tag):
        return {}
    files = visible_files(archive_folder(), f"{tag}-*{SUFFIX}")
    numbers = ((re.match(r"-(\d+)", file.name[len(tag) :]), file) for file in files)
    return dict(sorted((int(number[1]), file) for number, file in numbers if number))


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
