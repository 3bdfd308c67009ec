"""The files that a batch leaves. Their places are tried before anything is played."""

import os
from pathlib import Path
from tempfile import TemporaryFile

from shardkeep.engine.errors import BadFile
from shardkeep.storage.disk import writing


def replay_path(folder: Path, campaign: str, seed: int) -> Path:
    return folder / f"{campaign}-{seed}.replay"


def make_folder(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()


def check_writable(path: Path) -> None:
    """This changes no file, and leaves none."""
    is_new = not os.path.lexists(path)
    with writing(path):
        path.open("ab").close()
        if is_new:
            path.unlink()


def keep_replay(path: Path, replay: bytes) -> None:
    """The same batch may be recorded twice, but no other file is replaced."""
    with writing(path):
        try:
            _create(path, replay)
        except FileExistsError:
            if path.read_bytes() != replay:
                cause = "a different file has this name; move it, or record to another folder"
                raise BadFile(path, cause) from None


def _create(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:  # Ctrl-C too: half a replay would block the next recording
        path.unlink()
        raise
