"""The mods that the window offers: the player's own, and the example."""

import os
import re
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from shardkeep.campaigns import CAMPAIGNS, open_mod
from shardkeep.engine.content.files import without_litter
from shardkeep.engine.content.manifest import ModIdentity, identify_mod
from shardkeep.engine.content.mod_folders import is_archive, is_mod, no_mod
from shardkeep.engine.content.mod_order import load_order, need_faults, with_needs
from shardkeep.engine.content.mods import name_of, storable
from shardkeep.engine.errors import BadFile, BadSetup, shown
from shardkeep.storage.disk import HIDDEN, create, rename, set_aside, set_aside_if_present, writing
from shardkeep.storage.folders import data_folder

EXAMPLE = Path(__file__).with_name("menagerie")
EXAMPLE_KEY = "built-in/menagerie"  # no folder can have this name


def mods_folder() -> Path:
    return data_folder() / "mods"


def installed() -> dict[str, Path]:
    """Each mod's folder or zip, by the key that the settings know it by."""
    try:
        found = without_litter(mods_folder().iterdir())
        paths = [path for path in found if path.is_dir() or is_archive(path)]
    except OSError:
        paths = []
    return {storable(path.name): path for path in paths} | {EXAMPLE_KEY: EXAMPLE}


def folder_of(key: str) -> Path:
    """The folder or zip of the mod with this key, which may no longer exist."""
    return installed().get(key) or mods_folder() / key


def identity_of(path: Path) -> ModIdentity:
    """A mod's identity, or just its name if it cannot be read. Using it reports the fault."""
    try:
        with open_mod(path) as mod:
            return identify_mod(mod)
    except BadFile:
        return ModIdentity(path, name_of(path))


def with_installed_needs(paths: Iterable[Path]) -> list[Path]:
    """These mods and the installed ones that they need and lack, in the order that they load."""
    mods = [identity_of(path) for path in paths]
    if any(mod.needs for mod in mods):
        mods = with_needs(mods, [identity_of(path) for path in installed().values()])
    return [mods[index].path for index in load_order(mods)]


def key_of(name: str) -> str:
    """The key of the installed mod that a player means, by its folder or else by its name."""
    keys = installed()
    stems = {storable(path.stem): key for key, path in keys.items() if is_archive(path)}
    by_folder = stems | {EXAMPLE.name: EXAMPLE_KEY} | {key: key for key in keys}
    if name in by_folder:
        return by_folder[name]
    called = [key for key, path in keys.items() if identity_of(path).is_called(name)]
    if len(called) > 1:
        raise BadSetup(
            f"several of your mods are called {shown(name)}; choose {' or '.join(called)}"
        )
    return called[0] if called else name


def unmet_needs() -> dict[str, list[str]]:
    """Why each installed mod that lacks another does, by its key."""
    mods = {key: identity_of(path) for key, path in installed().items()}
    causes = {key: [it.cause for it in need_faults(mods[key], [*mods.values()])] for key in mods}
    return {key: found for key, found in causes.items() if found}


def newly_unmet(earlier: dict[str, list[str]]) -> dict[str, str]:
    """The first cause for each mod that had all its needs when `unmet_needs` gave `earlier`."""
    return {key: causes[0] for key, causes in unmet_needs().items() if key not in earlier}


def install(path: Path) -> str:
    """Copy or unpack a mod into the mods folder, and return its key.

    An earlier copy is kept, hidden. Another mod that has its folder's name stays as it is.
    """
    from shardkeep.modding.packing import files_to_share

    with writing(mods_folder()):
        path = path.resolve()
        for key, known in installed().items():
            if known.resolve() == path:
                return key
        with open_mod(path) as mod:
            if not is_mod(mod.folder, CAMPAIGNS) or mods_folder().resolve().is_relative_to(path):
                raise no_mod(mod.folder, CAMPAIGNS)
            files = files_to_share(mod.folder)
            target = _place_for(identity_of(mod.folder), mod.folder.name.lstrip("."))
        _write_folder(target, files)
    return storable(target.name)


def _place_for(mod: ModIdentity, name: str) -> Path:
    """The folder of its earlier copy, or else the first free one of `name`, `name-2` and so on."""
    for path in installed().values():
        if path != EXAMPLE and _is_earlier_copy(path, mod, name):
            return path
    places = (mods_folder() / (name if n == 1 else f"{name}-{n}") for n in count(1))
    return next(place for place in places if not os.path.lexists(place))


def _is_earlier_copy(path: Path, mod: ModIdentity, name: str) -> bool:
    """Whether `path` holds an earlier copy of `mod`. An unreadable one goes by its folder."""
    if path.name.casefold() == name.casefold():
        return not (earlier := identity_of(path)).aliases or mod.is_edition_of(earlier, name)
    is_numbered = re.fullmatch(rf"{re.escape(name)}-\d+", path.name)
    # With no title to tell by, `maps-2` may be the sequel to `maps`.
    return bool(is_numbered and mod.title) and mod.is_edition_of(identity_of(path), path.name)


def _write_folder(target: Path, files: dict[Path, bytes]) -> None:
    """Write a folder of files, whole or not at all."""
    fresh = target.with_name(f".{target.name}.tmp")
    shutil.rmtree(fresh, ignore_errors=True)
    try:
        fresh.mkdir(parents=True)
        for name, data in files.items():
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            create(fresh / name, data)
        set_aside_if_present(target, HIDDEN)
        rename(fresh, target)
    finally:
        shutil.rmtree(fresh, ignore_errors=True)


def uninstall(key: str) -> Path:
    """Take a mod off the list, and return where it is kept: it may be its author's only copy."""
    return set_aside(folder_of(key), HIDDEN)
