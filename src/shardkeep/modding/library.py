"""The mods that the window offers: the player's own, and the example."""

import os
import shutil
from itertools import count, islice
from pathlib import Path

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.errors import BadFile
from shardkeep.engine.files import MEGABYTE
from shardkeep.engine.mods import MANIFEST, storable
from shardkeep.storage.disk import writing
from shardkeep.storage.folders import data_folder, visible_files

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
    """It may be gone."""
    return installed().get(key) or mods_folder() / key


def install(folder: Path) -> str:
    """Copy a mod into the mods folder, and return its key. An earlier copy is kept, hidden."""
    with writing(mods_folder()):
        folder = folder.resolve()
        for key, known in installed().items():
            if known.resolve() == folder:
                return key
        _check_is_mod(folder)
        target, fresh = mods_folder() / folder.name, mods_folder() / f".{folder.name}.tmp"
        shutil.rmtree(fresh, ignore_errors=True)
        shutil.copytree(folder, fresh, ignore=shutil.ignore_patterns(".*"))
        if os.path.lexists(target):
            spares = (target.with_name(f".{folder.name}.old-{number}") for number in count(1))
            target.rename(next(spare for spare in spares if not os.path.lexists(spare)))
        fresh.rename(target)
    return storable(target.name)


def _check_is_mod(folder: Path) -> None:
    is_marked = any((folder / name).exists() for name in (MANIFEST, "sprites", *CAMPAIGNS))
    if not is_marked or mods_folder().resolve().is_relative_to(folder):
        raise BadFile(folder, f"this is not a mod, which holds {MANIFEST} or a campaign's folder")
    tops = visible_files(folder, "*")
    paths = list(islice((path for top in tops for path in (top, *top.rglob("*"))), MOST_FILES + 1))
    if len(paths) > MOST_FILES or sum(path.lstat().st_size for path in paths) > MOST_BYTES:
        raise BadFile(folder, "this folder is too large to be a mod")
