"""Finds the mod that a file or a folder is part of."""

import os
from contextlib import suppress
from pathlib import Path

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.content.files import read_text
from shardkeep.engine.content.mods import MANIFEST
from shardkeep.engine.errors import BadFile

DEEPEST = 3  # as in loop/worlds/den.json
_PARTS = ("sprites", *CAMPAIGNS)
_CONTENT = ("sprites/*.svg", "loop/worlds/*.json", *(f"{name}/*.toml" for name in CAMPAIGNS))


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


def _stands_alone(path: Path) -> bool:
    if path.is_dir():
        return (path / MANIFEST).is_file() or _holds_content(path)
    if path.suffix in (".toml", ".svg"):
        return False
    return path.suffix.casefold() == ".json" or read_text(path).lstrip().startswith("{")


def _encloses(folder: Path, path: Path) -> bool:
    """Whether `path` is part of a mod in `folder`. With no manifest, only usual places count."""
    top = path.relative_to(folder).parts[0].casefold()
    is_likely = top in _PARTS or top.endswith(".toml")
    return (folder / MANIFEST).is_file() or (is_likely and _holds_content(folder))


def _holds_content(folder: Path) -> bool:
    return any(file for pattern in _CONTENT for file in folder.glob(pattern))
