"""The mods that the window offers: the player's own, and the example."""

import shutil
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.content.files import (
    MEGABYTE,
    read_bytes,
    unreadable,
    visible_files,
    without_hidden,
)
from shardkeep.engine.content.media import SUFFIXES
from shardkeep.engine.content.mods import LEADS_OUTSIDE, MANIFEST, leads_outside, storable
from shardkeep.engine.errors import BadFile
from shardkeep.storage.disk import HIDDEN, create, rename, set_aside_if_present, writing
from shardkeep.storage.folders import data_folder

EXAMPLE = Path(__file__).with_name("menagerie")
EXAMPLE_KEY = "built-in/menagerie"  # no folder can have this name
MOST_FILES, MOST_BYTES = 2000, 64 * MEGABYTE  # of a dropped folder, which may be anything


def mods_folder() -> Path:
    return data_folder() / "mods"


def installed() -> dict[str, Path]:
    """Each mod's folder, by the key that the settings know it by."""
    try:
        folders = [path for path in visible_files(mods_folder(), "*") if path.is_dir()]
    except OSError:
        folders = []
    return {storable(folder.name): folder for folder in folders} | {EXAMPLE_KEY: EXAMPLE}


def folder_of(key: str) -> Path:
    """The folder of the mod with this key, which may no longer exist."""
    return installed().get(key) or mods_folder() / key


def install(folder: Path) -> str:
    """Copy a mod into the mods folder, and return its key. An earlier copy is kept, hidden."""
    with writing(mods_folder()):
        folder = folder.resolve()
        for key, known in installed().items():
            if known.resolve() == folder:
                return key
        files = _read_dropped(folder)
        target, fresh = mods_folder() / folder.name, mods_folder() / f".{folder.name}.tmp"
        shutil.rmtree(fresh, ignore_errors=True)
        fresh.mkdir(parents=True)
        for name, data in files.items():
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            create(fresh / name, data)
        set_aside_if_present(target, HIDDEN)
        rename(fresh, target)
    return storable(target.name)


def _read_dropped(folder: Path) -> dict[Path, bytes]:
    """Each file, by its path within the folder. All are read before anything is written."""
    is_marked = any((folder / name).exists() for name in (MANIFEST, *SUFFIXES, *CAMPAIGNS))
    if not is_marked or mods_folder().resolve().is_relative_to(folder):
        raise BadFile(folder, f"this is not a mod, which holds {MANIFEST} or a campaign's folder")
    try:
        paths = list(islice(_everything_in(folder, [folder]), MOST_FILES + 1))
        files = [path for path in paths if path.is_file() or not path.exists()]  # a broken link
        size = sum(file.stat().st_size for file in files)
    except OSError as error:
        raise unreadable(error.filename or folder, error) from None
    if len(paths) > MOST_FILES or size > MOST_BYTES:
        raise BadFile(folder, "this folder is too large to be a mod")
    return {file.relative_to(folder): read_bytes(file, MOST_BYTES) for file in files}


def _everything_in(folder: Path, trail: list[Path]) -> Iterator[Path]:
    """Every visible path under `folder`. `trail` lists the real folders from the mod down to it."""
    for path in without_hidden(folder.iterdir()):
        if leads_outside(trail[0], path):
            raise BadFile(path, LEADS_OUTSIDE)
        yield path
        if path.is_dir() and path.resolve() not in trail:
            yield from _everything_in(path, [*trail, path.resolve()])
