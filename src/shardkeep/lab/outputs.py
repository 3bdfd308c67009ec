"""The files that a batch leaves. Their places are tried before anything is played."""

import os
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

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


def keep_replay(path: Path, replay: bytes) -> Path | None:
    """A different file of that name is first renamed, and its new path is returned."""
    with writing(path):
        earlier = None
        if path.exists():
            if path.read_bytes() == replay:
                return None
            spares = (path.with_stem(f"{path.stem}.earlier-{number}") for number in count(1))
            earlier = path.rename(next(spare for spare in spares if not os.path.lexists(spare)))
        _create(path, replay)
        return earlier


def _create(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:  # Ctrl-C too: half a replay is of no use
        path.unlink()
        raise
