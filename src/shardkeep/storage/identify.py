"""Tells what kind of file a path is, even a damaged one, and which mod it belongs to."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.content.files import read_text
from shardkeep.engine.content.media import AUDIO, PICTURES, SUFFIXES
from shardkeep.engine.content.mod_folders import is_archive
from shardkeep.engine.content.mods import MANIFEST
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.replay import MAGIC
from shardkeep.storage.backups import read_if_present
from shardkeep.storage.replay_archive import SUFFIX

Kind = Literal["save", "profile", "replay", "mod", "world"]

# Each kind has two marks, in its header and its body, so that damage to one leaves the other.
_MARKS: dict[Kind, bytes] = {
    "save": rb'"shardkeep"\s*:\s*"save"|"setup":\{"campaign":',
    "profile": rb'"shardkeep"\s*:\s*"profile"|"body":\{"runs":',
}
_PLACES: dict[Kind, str] = {"save": "saves/*/*.json*", "profile": "profile.json*"}
ZIP_MAGIC = b"PK\3\4"
DEEPEST = 3  # as in loop/worlds/den.json
_PARTS = (*SUFFIXES, *CAMPAIGNS)
_MEDIA = [f"{folder}/*{suffix}" for folder, suffixes in SUFFIXES.items() for suffix in suffixes]
_CONTENT = (*_MEDIA, "loop/worlds/*.json", *(f"{name}/*.toml" for name in CAMPAIGNS))


def enclosing_mod(path: Path) -> Path | None:
    """The nearest mod around `path`, unless that is a mod itself or a world."""
    with suppress(OSError, BadFile):
        whole = Path(os.path.normpath(path.absolute()))
        if not (whole.is_dir() or whole.is_file()) or _stands_alone(whole):
            return None
        for folder in whole.parents[:DEEPEST]:
            if _encloses(folder, whole):
                return folder if path.is_absolute() else Path(os.path.relpath(folder))
    return None


def mod_at(path: Path) -> Path:
    """The folder of a mod.toml, or else the path as it is."""
    return path.parent if path.name == MANIFEST else path


def _stands_alone(path: Path) -> bool:
    if is_archive(path):
        return True
    if path.is_dir():
        return (path / MANIFEST).is_file() or _holds_content(path)
    if path.suffix in (".toml", *PICTURES, *AUDIO):
        return False
    return path.suffix.casefold() == ".json" or read_text(path).lstrip().startswith("{")


def _encloses(folder: Path, path: Path) -> bool:
    """Whether `path` is part of a mod in `folder`. With no manifest, only usual places count."""
    top = path.relative_to(folder).parts[0].casefold()
    is_likely = top in _PARTS or top.endswith(".toml")
    return (folder / MANIFEST).is_file() or (is_likely and _holds_content(folder))


def _holds_content(folder: Path) -> bool:
    return any(file for pattern in _CONTENT for file in folder.glob(pattern))


def identify(path: Path) -> Kind:
    """Judge by the contents, or by the path if the JSON is cut short. The default is a world."""
    if os.path.isdir(path) or path.name == MANIFEST:  # noqa: PTH112 (Path raises on a long name)
        return "mod"
    data = _contents(path)
    if is_archive(path) or data.startswith(ZIP_MAGIC):
        return "mod"
    if data.startswith(MAGIC) or path.suffix == SUFFIX:
        return "replay"
    data = data.replace(b"\0", b"")  # without zeros, UTF-16 reads like ASCII
    for kind, mark in _MARKS.items():
        if re.search(mark, data):
            return kind
    if not data.rstrip().endswith(b"}"):
        for kind, pattern in _PLACES.items():
            if path.absolute().match(pattern):
                return kind
    return "world"


def _contents(path: Path) -> bytes:
    with suppress(BadFile, OSError):
        if path.is_file():  # a pipe can be read only once
            return read_if_present(path) or b""
    return b""
