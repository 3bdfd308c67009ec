"""A mod is data only: tables laid over the built-in content, pictures, sounds and worlds."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from shardkeep.engine.content.files import (
    MEGABYTE,
    convert,
    parse_toml,
    read_text,
    unreadable,
    visible_files,
)
from shardkeep.engine.content.media import SUFFIXES, media_files, read_media, split_media
from shardkeep.engine.errors import BadFile, NewerFile
from shardkeep.engine.translation import tr, tr_later

FORMAT = 1
MANIFEST = "mod.toml"
EMBEDDED_LIMIT = 8 * MEGABYTE  # for all of a game's mods: half of what a save may hold
BULK_LIMIT = 4 * EMBEDDED_LIMIT  # for one mod's files, as comments and UTF-16 take room only there
LEADS_OUTSIDE = tr_later(
    "this link leads outside the mod; replace it with a copy of what it leads to"
)
NEWER = tr_later("this mod needs a newer release of Shardkeep")


class Mod(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one mod holds for one campaign. A save embeds it, so the folder may go."""

    name: str
    tables: dict[str, dict[str, Any]] = {}
    sprites: dict[str, str] = {}  # the text of each sprites/*.svg, by name
    worlds: dict[str, str] = {}  # each file's text. Never saved: a save holds the one it plays
    media: dict[str, bytes] = {}  # its other pictures and its sounds, by their paths within it

    @property
    def is_cosmetic(self) -> bool:
        """Whether it changes nothing in this campaign but pictures and sounds."""
        return not (self.tables or self.worlds)

    def media_files(self) -> dict[str, bytes]:
        """The mod's `media` and `sprites` together, by path."""
        return self.media | {f"sprites/{n}.svg": svg.encode() for n, svg in self.sprites.items()}


class _Manifest(msgspec.Struct):
    format: int = FORMAT


def is_removal(value: object) -> bool:
    """Whether a mod wrote `remove = true` in an entry, or in a table within one."""
    return isinstance(value, dict) and value.get("remove") is True


def read_mod(folder: Path, campaign: str) -> Mod:
    """Read one mod's own folder. `mod_order` reads a game's mods, be they folders or zips."""
    try:
        check_links(folder, [campaign])
        _check_format(folder / MANIFEST)
        check_bulk(folder, [campaign])
        tables = visible_files(folder, f"{campaign}/*.toml")
        art = media_files(folder)
        worlds = visible_files(folder, f"{campaign}/worlds/*.json")
        strays = [file for file in visible_files(folder, "*.toml") if file.name != MANIFEST]
    except OSError as error:
        raise unreadable(folder, error) from None
    if strays and not (tables or art or worlds):
        cause = tr("a table belongs in a folder named {name} inside the mod", name=repr(campaign))
        raise BadFile(strays[0], cause)
    sprites, media = split_media({storable(path): read_media(file) for path, file in art.items()})
    return Mod(
        name_of(folder),
        {storable(file.stem): parse_toml(read_text(file), str(file)) for file in tables},
        sprites,
        {storable(file.stem): read_text(file) for file in worlds},
        media,
    )


def name_of(folder: Path) -> str:
    """The mod's name. A link keeps its own name, so a save does not reveal its target."""
    return storable(Path(os.path.normpath(folder.absolute())).name)


def check_links(folder: Path, campaigns: Iterable[str]) -> None:
    """Refuse a mod that would copy a file from elsewhere into the saves that players share."""
    for link in outward_links(folder, campaigns):
        raise BadFile(link, tr(LEADS_OUTSIDE))


def outward_links(folder: Path, campaigns: Iterable[str]) -> Iterator[Path]:
    """The links that lead outside, among the files and folders that these campaigns read."""
    parts = [MANIFEST, *SUFFIXES]
    for name in campaigns:
        parts += [name, f"{name}/*.toml", f"{name}/worlds", f"{name}/worlds/*.json"]
    found: set[Path] = set()
    paths = [path for pattern in parts for path in visible_files(folder, pattern)]
    for path in [*paths, *media_files(folder).values()]:
        if found.isdisjoint(path.parents) and leads_outside(folder, path):
            found.add(path)
            yield path


def leads_outside(folder: Path, path: Path) -> bool:
    """Whether `path` is a link out of the mod, whose `.git` is the player's own and so outside."""
    try:
        path.readlink()  # unlike `is_symlink`, it knows Windows' junctions
    except OSError:
        return False
    root, target = Path(os.path.realpath(folder)), Path(os.path.realpath(path))
    return not target.is_relative_to(root) or target.is_relative_to(root / ".git")


def played_files(folder: Path, campaigns: Iterable[str]) -> list[Path]:
    """The tables and worlds that these campaigns would read, and the pictures and sounds."""
    patterns = [f"{name}/{each}" for name in campaigns for each in ("*.toml", "worlds/*.json")]
    files = [file for pattern in patterns for file in visible_files(folder, pattern)]
    return [*files, *media_files(folder).values()]


def check_bulk(folder: Path, campaigns: Iterable[str]) -> None:
    """Refuse, before reading any of it, a mod that is far too large for a save."""
    files = played_files(folder, campaigns)
    if sum(file.stat().st_size for file in files if file.is_file()) > BULK_LIMIT:
        limit = BULK_LIMIT // MEGABYTE
        raise BadFile(folder, tr("a mod's files may hold at most {limit} MB in all", limit=limit))


def storable(name: str) -> str:
    """Replace the bytes of a file name that are not Unicode, which a save cannot hold."""
    in_any_locale = os.fsencode(name).decode(errors="surrogateescape")
    return in_any_locale.encode(errors="replace").decode()


def _check_format(file: Path) -> None:
    if file.exists():
        manifest = convert(parse_toml(read_text(file), str(file)), _Manifest, str(file))
        if manifest.format > FORMAT:
            raise NewerFile(file, tr(NEWER), "format")
