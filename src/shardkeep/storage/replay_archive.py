"""Where replays are kept: beside their saves while the runs go on, and then within a budget."""

import errno
import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from zlib import crc32

from shardkeep.engine.content.files import MEGABYTE, visible_files
from shardkeep.engine.errors import BadFile
from shardkeep.storage.disk import rename, write_safely, writing
from shardkeep.storage.folders import data_folder, safe_name
from shardkeep.storage.order import note_newest, recency
from shardkeep.text import tr

SUFFIX = ".replay"
PART_LIMIT = 25 * MEGABYTE  # a longer recording goes on in a new file
BUDGET = 200 * MEGABYTE  # for finished ones
_TAG = re.compile(
    r"[\w-]+-[0-9a-f]{6}", re.ASCII
)  # when the run began, its world, and a random code


def replay_of(save: Path) -> Path:
    """The replay that is recorded beside a save, under the save's lock."""
    return save.with_suffix(SUFFIX)


def archive_folder() -> Path:
    return data_folder() / "replays"


def append(replay: Path, data: bytes) -> None:
    """Append all of the data, or else none of it and raise `WriteFailed`."""
    with writing(replay), replay.open("ab", buffering=0) as file:
        whole = file.tell()
        try:
            if file.write(data) != len(data):
                raise OSError(tr("only part of it reached the disk"))
        except OSError:
            file.truncate(whole)
            raise


def is_full(replay: Path) -> bool:
    return _size(replay) >= PART_LIMIT


def tag_of(replay: Path) -> str:
    """The run's tag, which begins its archived replays' names. Empty if it has none yet."""
    with suppress(OSError, ValueError), _tag_file(replay).open(encoding="ascii") as file:
        if _TAG.fullmatch(tag := file.read(200)):
            return tag
    return ""


def ensure_tag(replay: Path) -> str:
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


def archive_replay(replay: Path) -> None:
    """Archive the last of a run's replay, and free its name for the next run.

    After `WriteFailed` the replay and its tag are where they were.
    """
    archive_part(replay)
    if _tag_file(replay).is_file():
        with writing(_tag_file(replay)):
            _tag_file(replay).unlink()


def archive_part(replay: Path) -> None:
    """Move a replay, if there is one, to the archive, and drop the oldest to make room."""
    if not replay.is_file():
        return
    tag = tag_of(replay) or _new_tag(replay)
    with writing(archive_folder()):
        archive_folder().mkdir(parents=True, exist_ok=True)
        target = archive_folder() / _with_check_code(f"{tag}-{max(parts_of(tag), default=0) + 1}")
        _move(replay, target)
    with suppress(BadFile, OSError):  # nothing is deleted unless the order is on record
        note_newest(target)
        _keep_within_budget()
        if (save := replay.with_suffix(".json")).exists():  # its next part will be newer still
            note_newest(save)


def _move(replay: Path, target: Path) -> None:
    try:
        rename(replay, target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        write_safely(target, replay.read_bytes())  # the archive is a link to another drive
        replay.unlink()


def _keep_within_budget() -> None:
    """A replay that the player has renamed is neither counted nor deleted."""
    kept = 0
    for file in sorted(_archived(), key=recency(), reverse=True):
        if file.name == _with_check_code(file.stem.rpartition("-")[0]):
            if (kept := kept + _size(file)) > BUDGET:
                file.unlink()


def unarchived(tag: str) -> Path | None:
    """The replay with this tag that still lies among the saves, if there is one."""
    return next((file for file in _among_saves() if tag and tag_of(file) == tag), None)


def parts_of(tag: str) -> dict[int, Path]:
    """What the archive still holds of a run, in order, by each part's number from 1."""
    if not _TAG.fullmatch(tag):
        return {}
    files = visible_files(archive_folder(), f"{tag}-*{SUFFIX}")
    numbers = ((re.match(r"-(\d+)", file.name[len(tag) :]), file) for file in files)
    return dict(sorted((int(number[1]), file) for number, file in numbers if number))


def _with_check_code(stem: str) -> str:
    """A file name that ends in its own checksum, so that a file renamed by the player is known."""
    return f"{stem}-{crc32(stem.encode(errors='replace')) & 0xFFFF:04x}{SUFFIX}"


def list_replays() -> list[Path]:
    """Every replay, most recent first. One of a run under way ranks as its save does."""
    key = recency()
    places = {file: key(file.with_suffix(".json")) for file in _among_saves()}
    places |= {file: key(file) for file in _archived()}
    return sorted(places, key=places.__getitem__, reverse=True)


def _among_saves() -> list[Path]:
    return visible_files(data_folder() / "saves", f"*/*{SUFFIX}")


def _archived() -> list[Path]:
    return visible_files(archive_folder(), f"*{SUFFIX}")


def _size(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_size
    return 0
