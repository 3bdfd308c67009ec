"""Gathers the files of a mod that is shared, and packs them in a zip."""

import io
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from shardkeep.campaigns import open_mod
from shardkeep.engine.content.files import MEGABYTE, read_bytes, unreadable, without_litter
from shardkeep.engine.content.mod_archive import MOST_BYTES, MOST_FILES, portable, unzip
from shardkeep.engine.content.mod_folders import is_archive
from shardkeep.engine.content.mods import LEADS_OUTSIDE, leads_outside, name_of, storable
from shardkeep.engine.errors import BadFile
from shardkeep.text import tr

UNIX, PLAIN_FILE = 3, 0o100644 << 16  # as a zip records them


def pack(path: Path) -> tuple[str, bytes]:
    """The mod's name and its zip, which has one folder of that name and holds no dates."""
    with open_mod(path) as mod:
        name, files = portable(name_of(mod.folder).lstrip(".")), files_to_share(mod.folder)
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for file, data in files.items():
            if not is_archive(file):  # such as an earlier zip of this mod
                entry = ZipInfo(f"{name}/{storable(file.as_posix())}")
                entry.create_system, entry.external_attr = UNIX, PLAIN_FILE
                archive.writestr(entry, data, ZIP_DEFLATED)
    unzip(packed.getvalue(), path)  # what players could not open is refused now
    return name, packed.getvalue()


def files_to_share(folder: Path) -> dict[Path, bytes]:
    """Each file but hidden ones and those that Windows and macOS add, by its path in the mod."""
    try:
        paths = list(islice(_everything_in(folder, [folder.resolve()]), MOST_FILES + 1))
        files = [path for path in paths if path.is_file() or not path.exists()]  # a broken link
        size = sum(file.stat().st_size for file in files)
    except OSError as error:
        raise unreadable(error.filename or folder, error) from None
    if len(paths) > MOST_FILES or size > MOST_BYTES:
        cause = tr(
            "this folder is too large to be a mod, which has at most {files} files and {size} MB",
            files=MOST_FILES,
            size=MOST_BYTES // MEGABYTE,
        )
        raise BadFile(folder, cause)
    return {file.relative_to(folder): read_bytes(file, MOST_BYTES) for file in files}


def _everything_in(folder: Path, trail: list[Path]) -> Iterator[Path]:
    """Every visible path under `folder`. `trail` lists the real folders from the mod down to it."""
    for path in without_litter(folder.iterdir()):
        if leads_outside(trail[0], path):
            raise BadFile(path, LEADS_OUTSIDE)
        yield path
        if path.is_dir() and path.resolve() not in trail:
            yield from _everything_in(path, [*trail, path.resolve()])
