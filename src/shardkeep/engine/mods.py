"""A mod is data only: tables laid over the built-in content, drawings and worlds."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from shardkeep.engine.errors import BadFile, NewerFile
from shardkeep.engine.files import MEGABYTE, convert, parse_toml, read_text

FORMAT = 1
MANIFEST = "mod.toml"
EMBEDDED_LIMIT = 8 * MEGABYTE  # for all of a game's mods: half of what a save may hold
BULK_LIMIT = 4 * EMBEDDED_LIMIT  # for one mod's files, as comments and UTF-16 take room only there


class Mod(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one mod holds for one campaign. A save embeds it, so the folder may go."""

    name: str
    tables: dict[str, dict[str, Any]] = {}
    sprites: dict[str, str] = {}
    worlds: dict[str, str] = {}  # each file's text. Never saved: a save holds the one it plays

    @property
    def is_cosmetic(self) -> bool:
        """Whether it brings this campaign drawings at most."""
        return not (self.tables or self.worlds)


class _Manifest(msgspec.Struct):
    format: int = FORMAT


def read_mods(folders: Iterable[Path], campaign: str) -> list[Mod]:
    """The mods of one game, which must fit in its save."""
    mods = []
    for folder in folders:
        mods.append(read_mod(folder, campaign))
        if len(msgspec.json.encode(mods)) > EMBEDDED_LIMIT:
            limit = EMBEDDED_LIMIT // MEGABYTE
            raise BadFile(folder, f"a game's mods may hold at most {limit} MB in all")
    return mods


def read_mod(folder: Path, campaign: str) -> Mod:
    try:
        if not folder.is_dir():
            raise BadFile(folder, "there is no such mod folder")
        _check_format(folder / MANIFEST)
        check_bulk(folder, [campaign])
        tables, sprites = _files(folder, f"{campaign}/*.toml"), _files(folder, "sprites/*.svg")
        worlds = _files(folder, f"{campaign}/worlds/*.json")
        strays = [file for file in _files(folder, "*.toml") if file.name != MANIFEST]
    except OSError as error:
        raise BadFile(folder, f"cannot be read ({error.strerror})") from None
    if strays and not (tables or sprites or worlds):
        raise BadFile(strays[0], f"a table belongs in a folder named {campaign!r} inside the mod")
    return Mod(
        storable(folder.resolve().name),
        {storable(file.stem): parse_toml(read_text(file), str(file)) for file in tables},
        {storable(file.stem): read_text(file) for file in sprites},
        {storable(file.stem): read_text(file) for file in worlds},
    )


def check_bulk(folder: Path, campaigns: Iterable[str]) -> None:
    """Refuse, before reading any of it, a mod that is far too large for a save."""
    read = [f"{name}/{each}" for name in campaigns for each in ("*.toml", "worlds/*.json")]
    files = (file for pattern in ("sprites/*.svg", *read) for file in _files(folder, pattern))
    if sum(file.stat().st_size for file in files if file.is_file()) > BULK_LIMIT:
        raise BadFile(folder, f"a mod's files may hold at most {BULK_LIMIT // MEGABYTE} MB in all")


def _files(folder: Path, pattern: str) -> list[Path]:
    """Hidden files are left out: macOS and editors put them beside the real ones."""
    return sorted(file for file in folder.glob(pattern) if not file.name.startswith("."))


def storable(name: str) -> str:
    """A file name may hold bytes that are not Unicode, and a save may not."""
    in_any_locale = os.fsencode(name).decode(errors="surrogateescape")
    return in_any_locale.encode(errors="replace").decode()


def _check_format(file: Path) -> None:
    if file.exists():
        manifest = convert(parse_toml(read_text(file), str(file)), _Manifest, str(file))
        if manifest.format > FORMAT:
            raise NewerFile(file, "this mod needs a newer release of Shardkeep", "format")
