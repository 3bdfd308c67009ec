"""The worlds that the picker lists: copies of files that were played, and the editor's own."""

import json
import os
import re
import textwrap
import unicodedata
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import Any

import msgspec

from shardkeep.engine.content.files import AUTHORED_FILE_LIMIT, MEGABYTE, read_bytes, visible_files
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.save import Setup
from shardkeep.storage.disk import NUMBERED, WriteFailed, make_way, rename, write_safely, writing
from shardkeep.storage.folders import data_folder, safe_name

LINE = 96
WINDOWS_DEVICES = r"con|prn|aux|nul|(com|lpt)\d"


class Origin(msgspec.Struct, frozen=True):
    """The file that a draft was opened from or last saved to, as it was then."""

    file: str
    world_name: str
    checksum: str

    @property
    def path(self) -> Path:
        return _shelf() / Path(self.file).name

    @property
    def is_intact(self) -> bool:
        """Whether writing there again would replace nothing that the editor has not seen."""
        return origin_of(self.path, self.world_name) == self


def shelved_worlds() -> list[Path]:
    return visible_files(_shelf(), "*.json")


def shelve(setup: Setup) -> Path:
    """Keep a copy of a game's world. An earlier copy may have been edited, so it stays."""
    path = _free_path(safe_name(setup.world_id))
    write_safely(path, json.dumps(setup.world, indent=1).encode())
    return path


def unshelve(path: Path) -> None:
    """Take a world out of the picker. It may be the only copy, so it is renamed, not deleted."""
    removed = path.with_suffix(".removed")
    make_way(removed, NUMBERED)
    with writing(path):
        rename(path, removed)


def origin_of(path: Path, world_name: str) -> Origin | None:
    """A file elsewhere than on the shelf is the player's own, and is never written to."""
    try:
        checksum = sha256(read_bytes(path, AUTHORED_FILE_LIMIT)).hexdigest()
    except BadFile:
        return None
    return Origin(path.name, world_name, checksum) if path.parent == _shelf() else None


def write_world(document: dict[str, Any], over: Origin | None) -> Origin:
    """Replace a file, which stays as a backup, or else take a name that no file has."""
    path = over.path if over else _free_path(_stem(document["name"]))
    data = _laid_out(document).encode()
    if len(data) > AUTHORED_FILE_LIMIT:
        limit = AUTHORED_FILE_LIMIT // MEGABYTE
        raise WriteFailed(path, f"cannot be written (it would pass the limit of {limit} MB)")
    write_safely(path, data)
    return Origin(path.name, document["name"], sha256(data).hexdigest())


def _shelf() -> Path:
    return data_folder() / "worlds"


def _stem(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "_".join(re.findall(r"[a-z0-9]+", letters.replace("'", ""))) or "world"
    return f"{stem}_world" if re.fullmatch(WINDOWS_DEVICES, stem) else stem


def _free_path(stem: str) -> Path:
    stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
    return next(path for stem in stems if not os.path.lexists(path := _shelf() / f"{stem}.json"))


def _laid_out(document: dict[str, Any]) -> str:
    """A key to a line, for people to read. It is ASCII, which any other game decodes."""
    members = []
    for key, value in document.items():
        text = json.dumps(value)
        if key in ("entities", "path", "goal-condition"):  # these hold no text with a space
            text = textwrap.fill(text, LINE, subsequent_indent="    ", break_on_hyphens=False)
        members.append(f"  {json.dumps(key)}: {text}")
    return "{\n" + ",\n".join(members) + "\n}\n"
