"""A mod is data only: tables laid over the built-in content, and drawings."""

from pathlib import Path
from typing import Any

import msgspec

from shardkeep.engine.errors import BadFile, NewerFile
from shardkeep.engine.files import convert, parse_toml, read_text

FORMAT = 1


class Mod(msgspec.Struct, frozen=True):
    """What one mod holds for one campaign. A save embeds it, so the folder may go."""

    name: str
    tables: dict[str, dict[str, Any]] = {}
    sprites: dict[str, str] = {}


class _Manifest(msgspec.Struct):
    format: int = FORMAT


def read_mod(folder: Path, campaign: str) -> Mod:
    if not folder.is_dir():
        raise BadFile(folder, "there is no such mod folder")
    _check_format(folder / "mod.toml")
    tables = {
        file.stem: parse_toml(read_text(file), str(file))
        for file in sorted(folder.glob(f"{campaign}/*.toml"))
    }
    sprites = {file.stem: read_text(file) for file in sorted(folder.glob("sprites/*.svg"))}
    return Mod(folder.resolve().name, tables, sprites)


def _check_format(file: Path) -> None:
    if file.exists():
        manifest = convert(parse_toml(read_text(file), str(file)), _Manifest, str(file))
        if manifest.format > FORMAT:
            raise NewerFile(file, "this mod needs a newer release of Shardkeep", "format")
