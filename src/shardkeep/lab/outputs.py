"""Writes a batch's replays and report, and checks their paths before anything is played."""

import os
from pathlib import Path
from tempfile import TemporaryFile

from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.replay import MAGIC
from shardkeep.storage.disk import EARLIER, create, set_aside_if_present, writing

PAGE_START = b"<!doctype html"


def replay_path(folder: Path, campaign: str, seed: int) -> Path:
    return folder / f"{campaign}-{seed}.replay"


def make_folder(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()


def check_report_path(path: Path) -> None:
    _check_path(path, PAGE_START, "a report")


def check_replay_path(path: Path) -> None:
    make_folder(path.parent)
    _check_path(path, MAGIC.lower(), "a replay")


def _check_path(path: Path, start: bytes, kind: str) -> None:
    """Refuse a path that cannot be written, or holds a file of another kind. Writes nothing."""
    with writing(path):
        if _holds_data(path):
            with path.open("rb") as file:
                if not file.read(1024).lstrip().lower().startswith(start):
                    raise BadFile(path, f"this file exists and is not {kind}; choose another name")
        if path.exists():
            path.open("ab").close()
        if _holds_data(path) or not path.exists():
            TemporaryFile(dir=_target(path).parent).close()


def write_output(path: Path, data: bytes) -> Path | None:
    """A different file of that name is first renamed, and its new path is returned."""
    with writing(path):
        if path.exists() and not _holds_data(path):  # a pipe, a device or an empty file
            path.write_bytes(data)
            return None
        if path.exists() and path.read_bytes() == data:
            return None
    earlier = set_aside_if_present(_target(path), EARLIER)
    create(_target(path), data)
    return earlier


def _holds_data(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _target(path: Path) -> Path:
    """Where to write so that a link stays a link."""
    return Path(os.path.realpath(path)) if path.is_symlink() else path
